package main

import (
	"fmt"
	"log"
	"os"
	"time"

	"kibitz/tutor"
	"kibitz/tutor/focus"
)

// weeks asks for the report at the end of each week in which a student played. The patterns are those of
// the whole history.
func weeks(students []student) {
	for _, s := range students {
		if err := replay(s); err != nil {
			log.Fatal(err)
		}
	}
}

func replay(s student) error {
	home, err := os.MkdirTemp("", "kibitz-study")
	if err != nil || len(s.Games) == 0 {
		return err
	}
	defer os.RemoveAll(home) //nolint:errcheck // scratch
	now := s.Games[0].Time
	t, err := tutor.New(tutor.Options{Home: home, Now: func() time.Time { return now }})
	if err != nil {
		return err
	}
	var (
		last      focus.Report
		standings = map[string]int{}
	)
	for played := 0; played < len(s.Games); {
		now = now.AddDate(0, 0, 7)
		p := s.Until(now)
		if len(p.Games) == played {
			continue
		}
		played = len(p.Games)
		if _, err := t.Focuses.Advance(p); err != nil {
			return err
		}
		if last, err = t.Focuses.Weekly(p); err != nil {
			return err
		}
		if last.Focus == nil {
			standings["no focus"]++
		} else {
			standings[last.Focus.Standing()]++
		}
	}
	fmt.Printf("%s: reports %v\n", s.name, standings)
	if last.Focus != nil {
		last.Past = append(last.Past, *last.Focus)
	}
	for _, f := range last.Past {
		fmt.Printf("  %s: %v; then %v: %s\n", f.Key, f.Proof.Before, f.Proof.After, f.Standing())
	}
	return nil
}
