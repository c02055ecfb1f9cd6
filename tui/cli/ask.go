package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor"
	"kibitz/tutor/ask"
	"kibitz/tutor/coach"
	"kibitz/tutor/llm/gate"
	"kibitz/tutor/query"
	"kibitz/tutor/study"
)

func askCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "ask QUESTION",
		Short: "Ask the coach about a position, a game, your play, the rules or kibitz",
		Long: "Ask the coach. It answers from the engine, your games and the lessons. When it is not sure what you mean, it lists the nearest questions.\n" +
			"With a language model set, it waits for the model's reply and prints that if the gate accepts it.",
		Example: "  kibitz ask \"what is a skewer?\"\n  kibitz ask \"and as Black?\" --after \"what is my best opening?\"\n" +
			"  kibitz ask \"why not Bc3?\" --fen \"4k3/7p/8/q7/8/8/3B1PP1/4K3 w\"\n  kibitz ask \"why was that bad?\" --moves \"e4 e5 Nf3 Nc6 Ng5\"",
	}
	fen := cmd.Flags().String("fen", "", "the `position` that the question is about")
	moves := cmd.Flags().String("moves", "", "the `moves` to play first, in UCI or SAN")
	after := cmd.Flags().String("after", "", "the `question` that this one follows up")
	var asker store.Seat
	choiceFlag(cmd, &asker, "color", "the side that you play, if not the side to move", store.SeatOf(rules.White), store.SeatOf(rules.Black))
	asJSON := cmd.Flags().Bool("json", false, "write JSON")
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, args []string) (err error) {
		var scene query.Scene
		if side, named := asker.Color(); named {
			scene.Asker = coach.SeatOf(side)
		}
		if *fen != "" || *moves != "" {
			if scene.Position, err = study.At(*fen, *moves); err != nil {
				return err
			}
		}
		var answer ask.Answer
		if *after != "" {
			if answer, err = t.Coach.Reply(ctx, scene, answer, *after); err != nil {
				return err
			}
		}
		defer saveViews(t)
		answer, err = t.Coach.Reply(ctx, scene, answer, strings.Join(args, " "))
		if err != nil {
			return err
		}
		if answer, err = t.Coach.Consult(ctx, answer); ctx.Err() != nil {
			return ctx.Err()
		} else if rejection, rejected := errors.AsType[*gate.Rejection](err); rejected {
			// Its words may be false, so they are not repeated.
			p.notef("kibitz: the gate rejected the language model's reply (%s), so this answer is the coach's own", rejection.Reason)
		} else if err != nil {
			p.notef("kibitz: the language model is not used: %s", pgn.Clean(err.Error()))
		}
		if *asJSON {
			return p.printJSON(newAnswerJSON(answer))
		}
		return p.printAnswer(answer)
	})
	return cmd
}

type answerJSON struct {
	Answer   string         `json:"answer"`
	From     string         `json:"from"`
	Model    string         `json:"model,omitempty"`
	Passages []gate.Passage `json:"passages,omitempty"`
	Query    *query.Call    `json:"query,omitempty"`
	Nearest  []string       `json:"nearest,omitempty"`
	Lesson   string         `json:"lesson,omitempty"`
	Game     store.GameID   `json:"game,omitempty"`
	Ply      int            `json:"ply,omitempty"`
}

func newAnswerJSON(a ask.Answer) answerJSON {
	out := answerJSON{Answer: answerText(a), From: "rules", Model: a.Model, Passages: a.Passages, Nearest: a.Nearest, Game: a.Game, Ply: a.Ply}
	if a.Model != "" {
		out.From = "model"
	}
	if _, isQuery := query.Named(a.Name); isQuery {
		out.Query = &a.Call
	}
	if a.Lesson != nil {
		out.Lesson = a.Lesson.Key
	}
	return out
}

func answerText(a ask.Answer) string {
	return strings.Join(append([]string{a.Prose()}, a.Nearest...), "\n  ")
}

// pageCommands opens each screen that an answer about the student leads to, and takes its key.
var pageCommands = map[string][2]string{
	query.DrillPage: {"drill", "--blindspot"}, query.EndgamesPage: {"endgames"}, query.BlindspotsPage: {"blindspots"},
	query.ProgressPage: {"progress"}, query.OpeningsPage: {"openings"},
}

func (p *program) printAnswer(a ask.Answer) error {
	text, more := answerText(a), ""
	if isTerminal(p.out) && !p.screenReader {
		text = screen.Wrap(text, screen.MinWidth)
	}
	if a.Model != "" {
		more += "\n(Arranged by a language model, " + pgn.Clean(a.Model) + ".)"
	}
	if a.Lesson != nil {
		more += "\nLesson: kibitz lessons " + a.Lesson.Key
	}
	if a.Game != 0 {
		more += fmt.Sprint("\nGame: kibitz review ", a.Game)
	}
	if command, opens := pageCommands[a.Page.Name]; opens && a.Name != "help" {
		more += "\nMore: kibitz " + command[0]
		if a.Page.Key != "" && a.Page.Name != query.BlindspotsPage {
			more += " " + coach.Joined(" ", command[1], a.Page.Key)
		}
	}
	_, err := fmt.Fprintln(p.out, p.plain(strings.TrimSpace(text+"\n"+more)))
	return err
}
