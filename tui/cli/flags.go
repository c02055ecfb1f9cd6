package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"
)

// choice is a flag that takes one of some words.
type choice[T ~string] struct {
	value *T
	words []T
}

func (c choice[T]) String() string { return string(*c.value) }

func (c choice[T]) Type() string { return "word" }

func (c choice[T]) Set(word string) error {
	*c.value = T(word)
	if !slices.Contains(c.words, *c.value) {
		return fmt.Errorf("it is one of %v", c.words)
	}
	return nil
}

func choiceFlag[T ~string](cmd *cobra.Command, value *T, name, usage string, words ...T) {
	cmd.Flags().Var(choice[T]{value, words}, name, fmt.Sprint(usage, ": ", words))
	_ = cmd.RegisterFlagCompletionFunc(name, oneOf(words...)) // the flag exists, and is new
}

// jobsFlag lets a command that reviews games say how many engines to run.
func (p *program) jobsFlag(cmd *cobra.Command) {
	cmd.Flags().IntVar(&p.options.Jobs, "jobs", 0, "how many engines to run (default one for each core)")
}
