package coach

// SettingLessons returns the key of the lesson that each pawn structure and type of ending links.
func SettingLessons() (keys []string) {
	for _, s := range settings {
		keys = append(keys, s.lesson)
	}
	return keys
}
