package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"kibitz/engine/pgn"
	"kibitz/tui/screen"
	"kibitz/tutor"
	"kibitz/tutor/ask"
	"kibitz/tutor/llm/gate"
	"kibitz/tutor/study"
)

func askCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "ask QUESTION",
		Short: "Ask the coach about a position, a move, a chess term or your own play",
		Long: "Ask the coach. It answers from the engine's facts, the lessons and your games, and says so when it cannot.\n" +
			"With a language model set, it waits for the model's reply and prints that if the gate accepts it.",
		Example: "  kibitz ask \"what is a skewer?\"\n  kibitz ask \"what should I work on?\"\n" +
			"  kibitz ask \"why not Bc3?\" --fen \"4k3/7p/8/q7/8/8/3B1PP1/4K3 w\"\n  kibitz ask \"why was that bad?\" --moves \"e4 e5 Nf3 Nc6 Ng5\"",
	}
	fen := cmd.Flags().String("fen", "", "the `position` that the question is about")
	moves := cmd.Flags().String("moves", "", "the `moves` to play first, in UCI or SAN")
	asJSON := cmd.Flags().Bool("json", false, "write JSON")
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, args []string) (err error) {
		var scene ask.Scene
		if *fen != "" || *moves != "" {
			if scene.Position, err = study.At(*fen, *moves); err != nil {
				return err
			}
		}
		answer, err := t.Coach.Reply(ctx, scene, strings.Join(args, " "))
		if err != nil {
			return err
		}
		if answer, err = t.Coach.Reword(ctx, answer); ctx.Err() != nil {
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
	Answer string `json:"answer"`
	From   string `json:"from"`
	Model  string `json:"model,omitempty"`
	Lesson string `json:"lesson,omitempty"`
}

func newAnswerJSON(a ask.Answer) answerJSON {
	out := answerJSON{Answer: a.Text, From: "rules", Model: a.Model}
	if a.Model != "" {
		out.From = "model"
	}
	if a.Lesson != nil {
		out.Lesson = a.Lesson.Key
	}
	return out
}

func (p *program) printAnswer(a ask.Answer) error {
	text := a.Text
	if isTerminal(p.out) {
		text = screen.Wrap(text, screen.MinWidth)
	}
	if a.Model != "" {
		text += "\n\n(In the words of a language model, " + pgn.Clean(a.Model) + ", checked against the facts.)"
	}
	if a.Lesson != nil {
		text += "\n\nLesson: kibitz lessons " + a.Lesson.Key
	}
	_, err := fmt.Fprintln(p.out, text)
	return err
}
