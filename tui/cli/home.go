package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"kibitz/tui"
	"kibitz/tui/screen"
	"kibitz/tutor"
)

// home is the bare command: the home screen, or with no terminal the help.
func (p *program) home(cmd *cobra.Command, args []string) error {
	if !p.interactive() {
		return p.uciOrHelp(cmd)
	}
	return p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) error {
		if !t.Settings.Choices().Welcomed {
			return p.show(ctx, t, screen.Welcome{})
		}
		return p.show(ctx, t, screen.Home{})
	})(cmd, args)
}

// show opens the program on a screen, and returns when the user quits.
func (p *program) show(ctx context.Context, t *tutor.Tutor, to screen.Destination) error {
	if !p.interactive() {
		return errors.New("this command needs a terminal")
	}
	return tui.Run(ctx, t, to, p.ascii)
}
