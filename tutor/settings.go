package tutor

import "kibitz/store"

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
