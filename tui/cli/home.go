package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"kibitz/tui"
	"kibitz/tui/screen"
	"kibitz/tutor"
	"kibitz/tutor/bot/server"
)

// home is the bare command: the home screen, or with no terminal the help.
func (p *program) home(cmd *cobra.Command, args []string) error {
	switch {
	case !p.canShow():
		return p.uciOrHelp(cmd)
	case !isTerminal(p.in) && !cmd.Flags().Changed(screenReaderFlag): // a chess GUI inherits the variable
		var greeted bool
		p.in, greeted = server.Greeting(p.in)
		if greeted {
			return p.serveUCI(cmd.Context(), p.in)
		}
	}
	return p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) error {
		if !t.Settings.Choices().Welcomed {
			return p.show(ctx, t, screen.Welcome{})
		}
		return p.show(ctx, t, screen.Home{})
	})(cmd, args)
}

// show opens the program on a screen, or in the line mode that stands for it, and returns when the user quits.
func (p *program) show(ctx context.Context, t *tutor.Tutor, to screen.Destination) error {
	if p.screenReader {
		return p.speak(ctx, t, to)
	}
	if !p.interactive() {
		return errors.New("this command needs a terminal")
	}
	return tui.Run(ctx, t, to, p.ascii)
}
