package store

// Endgames holds how far the student is with each topic of the endgame course, by its key.
var Endgames = NewTable[string, Endgame]("endgames")

// Endgame is the student's record in one topic.
type Endgame struct {
	Dealt  int    `json:"dealt,omitempty"`  // positions, each new to the student
	Streak int    `json:"streak,omitempty"` // of those, how many of the last were solved with no help
	Last   Day    `json:"last,omitempty"`   // on which one was solved or failed
	Memory Memory `json:"memory,omitzero"`  // set once the topic is passed
	// Known is what the placement test found, or nil if there has been none.
	Known *bool `json:"known,omitempty"`
}
