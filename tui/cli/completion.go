package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"kibitz/analysis/motif"
	"kibitz/engine/pgn"
	"kibitz/tutor"
	"kibitz/tutor/drill"
	"kibitz/tutor/lesson"
	"kibitz/tutor/profile"
)

// gamesOffered is how many of the latest games are completed; more would not fit a screen.
const gamesOffered = 20

// completions says what the shell offers, by a command's name and flag. A [choiceFlag] needs no line.
func (p *program) completions() map[string]cobra.CompletionFunc {
	files := cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	return map[string]cobra.CompletionFunc{
		"kibitz --engine": files, "kibitz --model": files,
		"backup": files, "restore": files, "import": files, "review": files, "analyse": files, "guess": files, "scout": files, "calibrate": files, "tag": files,
		"export": p.stored(gameNumbers), "enter": p.stored(gameNumbers), "lessons": listed(lessonKeys),

		"play --color":          oneOf("white", "black", "random"),
		"play --clock":          oneOf("3+2", "5+0", "10+5", "15+10", "30+0", "none"),
		"play --opponent":       oneOf("novice", "maia"),
		"review --effort":       oneOf("quick", "standard", "deep"),
		"review --scale":        oneOf("rating", "lichess"),
		"openings --color":      oneOf("white", "black"),
		"openings --repertoire": files,
		"drill --kind":          listed(drill.Kinds),
		"blindspots --focus":    p.stored(blindspotKeys),
		"drill --blindspot":     p.stored(blindspotKeys),
		"generate --motif":      listed(motif.Kinds),
	}
}

// complete gives a command and all below it their completions.
func complete(cmd *cobra.Command, offers map[string]cobra.CompletionFunc) {
	if offer, ok := offers[cmd.Name()]; ok {
		cmd.ValidArgsFunction = offer
	}
	register := func(flag *pflag.Flag) {
		if offer, ok := offers[cmd.Name()+" --"+flag.Name]; ok {
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, offer) // fails only if the flag has its own
		}
	}
	cmd.Flags().VisitAll(register)
	cmd.PersistentFlags().VisitAll(register)
	for _, below := range cmd.Commands() {
		complete(below, offers)
	}
}

func oneOf[T ~string](words ...T) cobra.CompletionFunc {
	return listed(func() []T { return words })
}

// listed offers words, each with any description after a tab.
func listed[T ~string](list func() []T) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (offers []cobra.Completion, _ cobra.ShellCompDirective) {
		for _, word := range list() {
			if strings.HasPrefix(string(word), typed) {
				offers = append(offers, string(word))
			}
		}
		return offers, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
	}
}

// stored offers words from the student's records, or none if they cannot be read.
func (p *program) stored(list func(*tutor.Tutor) []string) cobra.CompletionFunc {
	return listed(func() []string {
		t, err := tutor.Open(context.Background(), tutor.Options{Options: p.options.Options})
		if err != nil {
			return nil
		}
		return list(t)
	})
}

func gameNumbers(t *tutor.Tutor) (offers []string) {
	entries, _ := t.Library.Entries()
	for _, e := range entries[:min(len(entries), gamesOffered)] {
		offers = append(offers, fmt.Sprintf("%d\t%s - %s", e.ID, pgn.Clean(e.Players[0]), pgn.Clean(e.Players[1])))
	}
	return offers
}

func blindspotKeys(t *tutor.Tutor) (offers []string) {
	found, _ := t.Profiles.Open()
	for _, s := range found.Skills {
		offers = append(offers, s.Key+"\t"+s.Name)
	}
	for _, b := range found.Blindspots {
		offers = append(offers, b.Key+"\t"+profile.Name(b.Key))
	}
	return offers
}

func lessonKeys() (offers []string) {
	for _, l := range lesson.All() {
		offers = append(offers, l.Key+"\t"+l.Title)
	}
	return offers
}
