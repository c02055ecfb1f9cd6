package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"kibitz/tui/screen"
	"kibitz/tui/spoken"
	"kibitz/tutor/lesson"
)

// mostLessonsFound is as far down as a search's results are worth reading.
const mostLessonsFound = 5

func lessonsCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "lessons [KEY | WORDS...]",
		Short:   "List the lessons, read one, or search them",
		Example: "  kibitz lessons\n  kibitz lessons skewer\n  kibitz lessons my king is stuck behind its pawns",
		ValidArgsFunction: func(*cobra.Command, []string, string) (keys []string, _ cobra.ShellCompDirective) {
			for _, l := range lesson.All() {
				keys = append(keys, l.Key+"\t"+l.Title)
			}
			return keys, cobra.ShellCompDirectiveNoFileComp
		},
	}
	asJSON := cmd.Flags().Bool("json", false, "write JSON")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		words, lessons := strings.Join(args, " "), lesson.All()
		one, named := lesson.ByKey(strings.ToLower(words))
		if named {
			lessons = []*lesson.Lesson{one}
		} else if words != "" {
			lessons = lesson.Search(words, mostLessonsFound)
		}
		switch {
		case len(lessons) == 0:
			return fmt.Errorf("no lesson matches %.60q; `kibitz lessons` lists them", words)
		case *asJSON:
			return p.printJSON(map[string]any{"lessons": lessonsJSON(lessons)})
		case named:
			return p.print(p.lessonText(one))
		}
		return p.print(lessonList(lessons))
	}
	return cmd
}

type lessonJSON struct {
	Key   string `json:"key"`
	Topic string `json:"topic"`
	Title string `json:"title"`
	Text  string `json:"text"`
	FEN   string `json:"fen"`
	Line  string `json:"line"` // in SAN
	Note  string `json:"note"`
}

func lessonsJSON(lessons []*lesson.Lesson) (out []lessonJSON) {
	for _, l := range lessons {
		e := l.Example
		out = append(out, lessonJSON{l.Key, l.Topic, l.Title, l.Text, e.Position.FEN(), e.Position.LineSAN(e.Moves...), e.Note})
	}
	return out
}

func (p *program) lessonText(l *lesson.Lesson) string {
	e := l.Example
	example := fmt.Sprintf("%s to move: %s. %s", e.Position.Turn(), e.Position.LineSAN(e.Moves...), e.Note)
	if p.screenReader {
		return strings.Join([]string{l.Title, l.Text, spoken.Pieces(e.Position), example}, "\n\n")
	}
	return strings.Join([]string{l.Title, screen.Wrap(l.Text, screen.MinWidth), diagram(e.Position) + e.Position.FEN(), screen.Wrap(example, screen.MinWidth)}, "\n\n")
}

func lessonList(lessons []*lesson.Lesson) string {
	var rows []string
	for i, l := range lessons {
		if i == 0 || l.Topic != lessons[i-1].Topic {
			rows = append(rows, l.Topic)
		}
		rows = append(rows, fmt.Sprintf("  %-21s %s", l.Key, l.Title))
	}
	return strings.Join(rows, "\n")
}
