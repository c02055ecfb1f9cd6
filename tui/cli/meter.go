package cli

import (
	"fmt"
	"io"
	"sync"
	"time"

	"charm.land/bubbles/v2/progress"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// How often progress is shown: redrawn on a terminal, and as lines in a log or for a screen reader.
const (
	redrawEvery = 100 * time.Millisecond
	logEvery    = 10 * time.Second
)

// meter shows a long job's progress on standard error. It is safe for concurrent use.
type meter struct {
	out         io.Writer
	redraws     bool
	bar         progress.Model
	mu          sync.Mutex
	began, last time.Time
}

func (p *program) meter() *meter {
	now := time.Now()
	return &meter{out: p.err, redraws: isTerminal(p.err) && !p.screenReader, bar: progress.New(progress.WithWidth(30), progress.WithDefaultBlend()), began: now, last: now}
}

// show reports that a share of the job, from 0 to 1, is done. A negative share is unknown.
func (m *meter) show(label string, share float64) {
	var left time.Duration
	if spent := time.Since(m.began); share > 0 && spent > time.Second {
		left = time.Duration(float64(spent) * (1 - share) / share)
	}
	m.showLeft(label, share, left)
}

// showLeft is show for a job that knows its own time left, or 0.
func (m *meter) showLeft(label string, share float64, left time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if since := time.Since(m.last); since < redrawEvery || !m.redraws && since < logEvery {
		return
	}
	m.last = time.Now()
	if left > 0 {
		label += fmt.Sprintf(", %v left", left.Round(time.Second))
	}
	switch {
	case !m.redraws:
		fmt.Fprintln(m.out, label)
	case share < 0:
		fmt.Fprint(m.out, "\r"+label+ansi.EraseLineRight)
	default:
		_, _ = lipgloss.Fprint(m.out, "\r"+m.bar.ViewAs(share)+" "+label+ansi.EraseLineRight)
	}
}

// clear removes the bar, to make way for other output.
func (m *meter) clear() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.redraws {
		fmt.Fprint(m.out, "\r"+ansi.EraseLineRight)
	}
}
