package tutor

import (
	"kibitz/analysis/rating"
	"kibitz/store"
)

// Settings returns the student's settings as last read or changed. It does no I/O.
func (t *Tutor) Settings() store.Settings {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.settings
}

// Reload reads the settings from the database.
func (t *Tutor) Reload() error {
	t.loading.Lock()
	defer t.loading.Unlock()
	return t.keep(store.SettingsTable.Load(t.DB, store.SettingsKey))
}

// ChangeSettings edits the stored settings, keeping what another kibitz may have changed meanwhile.
func (t *Tutor) ChangeSettings(edit func(*store.Settings)) error {
	t.loading.Lock()
	defer t.loading.Unlock()
	return t.keep(store.SettingsTable.Change(t.DB, store.SettingsKey, edit))
}

func (t *Tutor) keep(settings store.Settings, err error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err == nil {
		t.settings = settings
	}
	return err
}

// Rating returns the student's rating on Lichess's scale, which all analysis uses.
func (t *Tutor) Rating() int {
	s := t.Settings()
	if s.Rating == 0 {
		return rating.Unknown
	}
	return rating.ToLichess(s.Site, s.Rating)
}

// Shown returns a rating from Lichess's scale on the one that the student knows.
func (t *Tutor) Shown(lichess int) int { return rating.FromLichess(t.Settings().Site, lichess) }
