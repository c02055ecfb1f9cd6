// Package fetch is the offer to download Stockfish, with its progress bar, for the screens that need an engine.
package fetch

import (
	"context"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"kibitz/tui/chart"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/install"
)

// Key starts the download. It is safe where moves are typed.
var Key = screen.Key("get Stockfish", "f2")

// Stockfish is a download. The zero Stockfish has not begun.
type Stockfish struct {
	work    screen.Request
	arrived progress
	failure error
}

type progress struct{ done, total int64 }

type ended struct{ err error }

// Offered reports whether there is an official build for this platform.
func Offered() bool { return install.StockfishSize() > 0 }

// Size returns how much there is to download, in words.
func Size() string { return megabytes(install.StockfishSize()) }

func megabytes(bytes int64) string { return fmt.Sprintf("%.0f MB", float64(bytes)/1e6) }

// Start begins the download into the data folder, unless it is running.
func (s *Stockfish) Start(f *screen.Frame, home string) tea.Cmd {
	if s.Running() {
		return nil
	}
	s.arrived, s.failure = progress{0, install.StockfishSize()}, nil
	return f.Stream(&s.work, func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		_, err := install.Stockfish(ctx, home, func(done, total int64) { report(progress{done, total}) })
		return ended{err}
	})
}

// Cancel stops the download, which leaves nothing behind.
func (s *Stockfish) Cancel() { s.work.Cancel() }

// Running reports whether the download is under way.
func (s *Stockfish) Running() bool { return s.work.Pending() }

// Update takes the download's messages, and reports whether this one says that Stockfish is installed.
func (s *Stockfish) Update(msg tea.Msg) (installed bool) {
	switch msg := msg.(type) {
	case progress:
		s.arrived = msg
	case ended:
		s.failure = msg.err
		return msg.err == nil
	}
	return false
}

// View returns the progress bar at a width, why the download failed, or nothing.
func (s *Stockfish) View(width int, t *theme.Theme) string {
	switch {
	case s.Running():
		share := float64(s.arrived.done) / float64(max(s.arrived.total, 1))
		return chart.Meter(share, width, t.Accent, t) + "\n" +
			t.Muted.Render("Stockfish: "+megabytes(s.arrived.done)+" of "+megabytes(s.arrived.total))
	case s.failure != nil:
		return screen.Paint(t.Warning, screen.Wrap(screen.Sentence(s.failure), width))
	}
	return ""
}
