package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"kibitz/assets"
)

// entry is a fit's part of fitted.json.
type entry struct {
	Values   json.RawMessage `json:"values,omitempty"` // unless they have a file of their own
	FittedOn string          `json:"fitted_on"`
	LastRun  trial           `json:"last_run"`
}

// trial is how new values did against the embedded ones.
type trial struct {
	HeldOut      int    `json:"held_out"` // the size of that part of the sample
	Measure      string `json:"measure"`
	Embedded     string `json:"embedded"`
	New          string `json:"new"`
	KeptEmbedded string `json:"kept_embedded,omitempty"` // why, if the new values were not adopted

	// An entry keeps these only of values that were not adopted.
	Values   json.RawMessage `json:"rejected,omitempty"`
	FittedOn string          `json:"rejected_fitted_on,omitempty"`

	file string // that the values go to, if not fitted.json
}

func (t trial) print(w io.Writer, embedded json.RawMessage) {
	fmt.Fprintf(w, "Fitted on %s.\nOn %d held out: %s embedded, %s new (%s).\n", t.FittedOn, t.HeldOut, t.Embedded, t.New, t.Measure)
	if t.KeptEmbedded != "" {
		fmt.Fprintf(w, "The embedded values stay: %s.\n", t.KeptEmbedded)
	}
	if t.file == "" {
		fmt.Fprintf(w, "\n    embedded: %s\n    new:      %s\n", embedded, t.Values)
	}
	fmt.Fprintln(w)
}

// writeAssets writes the embedded fitted.json as some trials change it, and the other files that change.
func writeAssets(folder string, trials map[string]*trial, files map[string][]byte) error {
	var entries map[string]entry
	if err := json.Unmarshal(assets.Fitted, &entries); err != nil {
		return err
	}
	for name, t := range trials {
		e, adopted := entries[name], t.KeptEmbedded == ""
		e.LastRun = *t
		if adopted {
			e.Values, e.FittedOn, e.LastRun.Values, e.LastRun.FittedOn = t.Values, t.FittedOn, nil, ""
		}
		if t.file != "" {
			e.Values, e.LastRun.Values = nil, nil
		}
		if t.file != "" && adopted {
			files[t.file] = append(t.Values, '\n')
		}
		entries[name] = e
	}
	text, err := json.MarshalIndent(entries, "", "  ")
	if err != nil {
		return err
	}
	files["fitted.json"] = append(text, '\n')
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
