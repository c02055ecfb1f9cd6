// Package fetch is a download with its progress bar, for the screens that need an engine or the endgame tables.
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

// Key starts the download of Stockfish. It is safe where moves are typed.
var Key = screen.Key("get Stockfish", "f2")

// Download is one at a time. The zero Download has not begun.
type Download struct {
	name    string
	work    screen.Request
	arrived progress
	failure error
}

type progress struct{ done, total int64 }

type ended struct{ err error }

// Offered reports whether there is an official Stockfish for this platform.
func Offered() bool { return install.StockfishSize() > 0 }

// Size returns how much of Stockfish there is to download, in words.
func Size() string { return Megabytes(install.StockfishSize()) }

// Megabytes writes a size.
func Megabytes(bytes int64) string {
	return fmt.Sprintf("%.0f MB", max(float64(bytes)/1e6, float64(min(bytes, 1))))
}

// Start begins a download under a name, unless one is running.
func (d *Download) Start(f *screen.Frame, name string, fetch func(context.Context, install.Progress) error) tea.Cmd {
	if d.Running() {
		return nil
	}
	d.name, d.arrived, d.failure = name, progress{}, nil
	return f.Stream(&d.work, func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		return ended{fetch(ctx, func(done, total int64) { report(progress{done, total}) })}
	})
}

// StartStockfish begins the download of Stockfish into the data folder.
func (d *Download) StartStockfish(f *screen.Frame, home string) tea.Cmd {
	return d.Start(f, "Stockfish", func(ctx context.Context, progress install.Progress) error {
		_, err := install.Stockfish(ctx, home, progress)
		return err
	})
}

// Cancel stops the download.
func (d *Download) Cancel() { d.work.Cancel() }

// Running reports whether the download is under way.
func (d *Download) Running() bool { return d.work.Pending() }

// Update takes the download's messages, and reports whether this one says that it is installed.
func (d *Download) Update(msg tea.Msg) (installed bool) {
	switch msg := msg.(type) {
	case progress:
		d.arrived = msg
	case ended:
		d.failure = msg.err
		return msg.err == nil
	}
	return false
}

// View returns the progress bar at a width, why the download failed, or nothing.
func (d *Download) View(width int, t *theme.Theme) string {
	switch at := d.arrived; {
	case d.Running():
		count := map[bool]string{true: "connecting", false: Megabytes(at.done) + " of " + Megabytes(at.total)}[at.total == 0]
		return chart.Meter(float64(at.done)/float64(max(at.total, 1)), width, t.Accent, t) + "\n" + t.Muted.Render(d.name+": "+count)
	case d.failure != nil:
		return screen.Paint(t.Warning, screen.Wrap(screen.Sentence(d.failure), width))
	}
	return ""
}
