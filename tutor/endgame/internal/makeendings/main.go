// Command makeendings writes the positions of the endgame course, for some topics or for all.
//
//	go run ./tutor/endgame/internal/makeendings -syzygy FOLDER [TOPIC...] > assets/endings.tsv
//
// It wanders from each topic's lesson among the positions that are recognised as that topic, and keeps those in
// which people's natural moves give the result away.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"

	"golang.org/x/sync/errgroup"

	"kibitz/analysis/ending"
	"kibitz/tutor/endgame"
	"kibitz/tutor/engines"
)

// rating is that of the people whose moves are natural.
const rating = 1500

func main() {
	folder := flag.String("syzygy", "", "the `folder` of the endgame tables")
	flag.Parse()
	topics := ending.Topics()
	if flag.NArg() > 0 {
		topics = nil
		for _, name := range flag.Args() {
			topics = append(topics, ending.Topic(name))
		}
	}
	if err := run(context.Background(), *folder, topics); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, folder string, topics []ending.Topic) error {
	var referees [2]endgame.Referee
	for i, tables := range []string{folder, os.DevNull} {
		judges, err := engines.New(engines.Options{Syzygy: tables}, "", nil, nil)
		if err != nil {
			return err
		}
		defer judges.Close()
		referees[i] = endgame.Referee{Engines: judges, Rating: rating}
	}
	chosen := make([][]candidate, len(topics))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(referees[0].Engines.Jobs())
	for i, topic := range topics {
		group.Go(func() error {
			m := maker{topic: topic, withTables: referees[0], without: referees[1]}
			found, err := m.explore(ctx)
			if err == nil {
				chosen[i], err = m.choose(ctx, found)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for _, exercises := range chosen {
		for _, c := range exercises {
			fmt.Printf("%s\t%s\t%s\n", c.Topic, endgame.GoalNames[c.Goal], c.Position.FEN())
		}
	}
	return nil
}
