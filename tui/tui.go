// Package tui is the full-screen program. Each screen is a package below this one, built on package
// screen, and one line in the table of routes.
package tui

import (
	"cmp"
	"context"
	"errors"
	"os"
	"runtime/debug"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"

	"kibitz/engine/crash"
	"kibitz/tui/activity"
	"kibitz/tui/picture"
	"kibitz/tui/screen"
	"kibitz/tui/settings"
	"kibitz/tutor"
)

// Run shows a screen on the process's terminal, and returns when the user quits or the context ends.
// It leaves the terminal as it found it. With ascii set it draws no other characters.
func Run(ctx context.Context, t *tutor.Tutor, to screen.Destination, ascii bool) error {
	terminal := Terminal(ascii)
	terminal.Gallery = picture.NewGallery()
	shell, err := screen.NewShell(ctx, routes(t), to, settings.Look(t.Settings.Choices()), terminal)
	if err != nil {
		return err
	}
	shell.Report(func(f *screen.Frame) screen.Activity { return activity.New(t.Queue, f) })
	debug.SetGCPercent(gcPercent)
	defer t.Queue.Start(ctx)()
	defer time.AfterFunc(afterFirstFrames, func() { t.Engines.Model() }).Stop()
	program := tea.NewProgram(shell, tea.WithOutput(output{os.Stdout, terminal.Gallery}), tea.WithColorProfile(terminal.Profile), tea.WithoutSignalHandler())
	defer crash.Before(func() { _ = program.ReleaseTerminal() })()
	defer context.AfterFunc(ctx, program.Quit)()
	_, err = program.Run()
	return errors.Join(cmp.Or(err, ctx.Err()), shell.Close())
}

// gcPercent is under half of Go's default: the screens stay open for hours, and a long history is most of their heap.
const gcPercent = 40

// output is a terminal whose frames are written with their pictures.
type output struct {
	term.File
	gallery *picture.Gallery
}

func (o output) Write(frame []byte) (int, error) { return o.gallery.WriteFrame(o.File, frame) }

// afterFirstFrames is when the network is decoded, so that neither the first screen nor the next waits for it.
const afterFirstFrames = 300 * time.Millisecond

// Terminal returns what the process's terminal can show. With ascii set, that is no other characters.
func Terminal(ascii bool) screen.Terminal {
	terminal := screen.Terminal{Profile: colorprofile.Detect(os.Stdout, os.Environ()), ASCII: ascii || asciiOnly(os.Getenv)}
	if os.Getenv("NO_COLOR") != "" {
		// The convention asks for no colour at any value; the library, only at a true one.
		terminal.Profile = min(terminal.Profile, colorprofile.ASCII)
	}
	return terminal
}

// asciiOnly reports whether the environment says that the terminal cannot show chess glyphs. A
// locale that is not set at all, as in most containers, says nothing.
func asciiOnly(getenv func(string) string) bool {
	if term := getenv("TERM"); term == "linux" || term == "dumb" || strings.HasPrefix(term, "vt1") || strings.HasPrefix(term, "vt2") {
		return true
	}
	locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG")))
	_, encoding, named := strings.Cut(locale, ".")
	return locale == "c" || locale == "posix" || named && !strings.HasPrefix(encoding, "utf")
}
