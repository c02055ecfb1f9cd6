// Study measures the blindspots of students' data folders, for docs/internals/blindspots.md. It writes to them.
//
//	study skills HOME...           how far skills repeat and predict; each two folders are halves of one player
//	study features HOME...         how stable the groups are with each feature
//	study weeks HOME...            the weekly report, replayed over each history
package main

import (
	"context"
	"errors"
	"log"
	"os"
	"path/filepath"

	"kibitz/tutor"
	"kibitz/tutor/jobs"
	"kibitz/tutor/profile"
)

// student is a data folder's profile.
type student struct {
	name  string
	tutor *tutor.Tutor
	profile.Profile
}

func main() {
	if err := run(context.Background(), os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, args []string) error {
	studies := map[string]func([]student){"skills": skills, "features": features, "weeks": weeks}
	if len(args) < 2 || studies[args[0]] == nil {
		return errors.New("usage: study skills|features|weeks HOME [HOME ...]")
	}
	var students []student
	for _, home := range args[1:] {
		t, err := tutor.Open(ctx, tutor.Options{Home: home})
		if err != nil {
			return err
		}
		p, err := t.Worker.Refresh(ctx, func(jobs.Progress) {})
		t.Close()
		if err != nil {
			return err
		}
		students = append(students, student{filepath.Base(home), t, p})
	}
	studies[args[0]](students)
	return nil
}
