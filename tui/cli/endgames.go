package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"kibitz/analysis/ending"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor"
	"kibitz/tutor/coach"
	"kibitz/tutor/endgame"
	"kibitz/tutor/install"
)

func endgamesCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{Use: "endgames [TOPIC]", Short: "Take the endgame course, or list it", Args: cobra.MaximumNArgs(1)}
	for _, topic := range ending.Topics() {
		cmd.ValidArgs = append(cmd.ValidArgs, string(topic))
	}
	asJSON := cmd.Flags().Bool("json", false, "list the topics and their positions as JSON")
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, args []string) error {
		syllabus, err := t.Course.Open()
		if err != nil {
			return err
		}
		key := strings.Join(args, "")
		if i := syllabus.Index(ending.Topic(key)); i >= 0 {
			syllabus = syllabus[i : i+1]
		} else if key != "" {
			return fmt.Errorf("no topic has the key %.60q; `kibitz endgames --json` lists them", key)
		}
		switch {
		case *asJSON:
			return p.printJSON(map[string]any{"topics": topicsJSON(syllabus)})
		case p.screenReader && key != "", !p.screenReader && p.interactive():
			return p.show(ctx, t, screen.Endgames{Topic: key})
		}
		var lines []string
		for _, topic := range syllabus {
			passed := map[bool]string{true: "Passed."}[topic.IsPassed()]
			lines = append(lines, fmt.Sprintf("%-26s %s", topic.Key, coach.Joined(" ", topic.Lesson.Title+".", passed, topic.Experience())))
		}
		if p.screenReader {
			lines = append(lines, "", "To play a topic, add its first word to this command.")
		}
		return p.print(coach.Paragraphs(strings.Join(lines, "\n"), screen.Clean(install.AboutTables(t.Engines.Tables()))))
	})
	return cmd
}

type topicJSON struct {
	Key       ending.Topic   `json:"key"`
	Name      string         `json:"name"`
	Positions []exerciseJSON `json:"positions"`
	Passed    bool           `json:"passed"`
	Due       store.Day      `json:"due,omitempty"`
	Games     int            `json:"games"`
	Lost      int            `json:"half_points_lost"`
	Peers     float64        `json:"peer_half_points_lost"`
}

type exerciseJSON struct {
	FEN  string `json:"fen"`
	Goal string `json:"goal"`
}

func topicsJSON(syllabus endgame.Syllabus) (topics []topicJSON) {
	for _, t := range syllabus {
		var positions []exerciseJSON
		for _, e := range endgame.Exercises(t.Key) {
			positions = append(positions, exerciseJSON{e.Position.FEN(), endgame.GoalNames[e.Goal]})
		}
		topics = append(topics, topicJSON{t.Key, t.Lesson.Title, positions, t.IsPassed(), t.Memory.Due, t.Games, t.Lost, t.Peers})
	}
	return topics
}
