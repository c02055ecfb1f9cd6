package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"kibitz/assets"
)

// results is what is to be written to the assets.
type results struct {
	entries map[string]entry  // of fitted.json, by the name of the fit
	files   map[string][]byte // the other files that change, by name
}

// entry is a fit's part of fitted.json.
type entry struct {
	Values   json.RawMessage `json:"values,omitempty"` // unless they have a file of their own
	FittedOn string          `json:"fitted_on"`
	LastRun  *trial          `json:"last_run,omitempty"`
}

// trial is how new values did against the embedded ones.
type trial struct {
	HeldOut  int    `json:"held_out"` // the size of that part of the sample
	Measure  string `json:"measure"`
	Embedded string `json:"embedded"`
	New      string `json:"new"`

	// These are recorded if the new values were not adopted.
	KeptEmbedded string          `json:"kept_embedded,omitempty"` // why
	Rejected     json.RawMessage `json:"rejected,omitempty"`
	FittedOn     string          `json:"rejected_fitted_on,omitempty"`
}

func (t trial) print(w io.Writer) {
	fmt.Fprintf(w, "Fitted on %s.\nOn %d held out: %s embedded, %s new (%s).\n", t.FittedOn, t.HeldOut, t.Embedded, t.New, t.Measure)
	if t.KeptEmbedded != "" {
		fmt.Fprintf(w, "The embedded values stay: %s.\n", t.KeptEmbedded)
	}
	fmt.Fprintln(w)
}

func embeddedResults() (results, error) {
	r := results{files: map[string][]byte{}}
	err := json.Unmarshal(assets.Fitted, &r.entries)
	return r, err
}

// record notes a fit's trial, and takes its values if they were adopted. They go to a file, if one is named.
func (r results) record(name, file string, values json.RawMessage, t trial) {
	e := r.entries[name]
	switch {
	case t.KeptEmbedded == "" && file == "":
		e.Values = values
	case t.KeptEmbedded == "":
		r.files[file] = append(values, '\n')
	case file == "":
		t.Rejected = values
	}
	if t.KeptEmbedded == "" {
		e.FittedOn, t.FittedOn = t.FittedOn, ""
	}
	e.LastRun = &t
	r.entries[name] = e
}

func (r results) write(folder string) error {
	text, err := json.MarshalIndent(r.entries, "", "  ")
	if err != nil {
		return err
	}
	r.files["fitted.json"] = append(text, '\n')
	for name, content := range r.files {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
