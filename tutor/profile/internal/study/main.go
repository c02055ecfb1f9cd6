// Study measures the blindspots of students' data folders, for docs/blindspots.md. It writes to them.
//
//	study bots RATING GAMES HOME   fills a folder with the bot's games against itself, from both seats
//	study peers HOME...            the size of the groups, and the counts against peers'
//	study features HOME...         how stable the groups are with each feature
//	study weeks HOME...            the weekly report, replayed over each history
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"kibitz/analysis/blindspot"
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
	if len(args) == 4 && args[0] == "bots" {
		return bots(ctx, args[1], args[2], args[3])
	}
	studies := map[string]func([]student){"peers": peers, "features": features, "weeks": weeks}
	if len(args) < 2 || studies[args[0]] == nil {
		return errors.New("usage: study bots RATING GAMES HOME, or study peers|features|weeks HOME [HOME ...]")
	}
	var students []student
	for _, home := range args[1:] {
		t, err := tutor.Open(ctx, tutor.Options{Home: home})
		if err != nil {
			return err
		}
		p, err := t.Worker.Refresh(ctx, func(jobs.Progress) {})
		if t.Close(); err != nil {
			return err
		}
		students = append(students, student{filepath.Base(home), t, p})
	}
	studies[args[0]](students)
	return nil
}

func peers(students []student) {
	fmt.Println("| Student | Games | Mistakes | Unexplained | Blindspots | Largest | Explained, to peers' | Worse than peers |")
	for _, s := range students {
		var (
			all     blindspot.Tally
			largest int
			worse   []string
		)
		s.Blindspots = slices.DeleteFunc(s.Blindspots, func(b profile.Blindspot) bool { return b.Pattern.Causes == nil }) // the clock's
		for _, b := range s.Blindspots {
			all, largest = all.Plus(b.Tally), max(largest, b.Misses)
			if b.WorseThanPeers {
				worse = append(worse, fmt.Sprintf("%s %d to %.0f", b.Key, b.Misses, b.Peers))
			}
		}
		slices.Sort(worse)
		percent := func(n int) float64 { return 100 * float64(n) / float64(s.Mistakes) }
		fmt.Printf("| %s | %d | %d | %.0f%% | %d | %.0f%% | %d to %.0f | %v |\n",
			s.name, len(s.Games), s.Mistakes, percent(s.Unexplained), len(s.Blindspots), percent(largest), all.Misses, all.Peers, worse)
	}
}
