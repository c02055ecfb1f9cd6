package blindspots

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/profile"
)

// mapView draws every mistake near those like it, picks out the chosen skill's, and names the groups.
func (s *Screen) mapView() string {
	f, t, chosen := s.frame, s.frame.Theme, s.skill()
	width, height := f.Width-theme.PanelFrameWidth, f.Height-theme.PanelFrameHeight
	body := screen.Empty(t, width, height, "No map yet", "It takes a few more games.")
	if !s.profile.Early {
		c := newCanvas(s.profile.Blindspots, width, height)
		for _, b := range s.profile.Blindspots {
			c.plot(b.Events, t.Faint.Render(t.Ring))
		}
		c.plot(chosen.Events, t.Accent.Render(t.Dot))
		for _, b := range chosen.Patterns() {
			c.name(b, t.Title.Render)
		}
		for _, other := range s.profile.Skills {
			for _, b := range other.Patterns() {
				c.name(b, t.Muted.Render)
			}
		}
		body = c.String()
	}
	return t.Panel("Map of your mistakes "+t.Separator+" "+chosen.Name, body, f.Width, f.Height)
}

// canvas is the map in cells. A name takes the first of its cells, and leaves the others "".
type canvas struct {
	cells     [][]string
	low, high [2]float32
	named     map[string]bool
}

func newCanvas(all []profile.Blindspot, width, height int) *canvas {
	c := &canvas{cells: make([][]string, height), named: map[string]bool{}}
	for y := range c.cells {
		c.cells[y] = slices.Repeat([]string{" "}, width)
	}
	const far = math.MaxFloat32
	c.low, c.high = [2]float32{far, far}, [2]float32{-far, -far}
	for _, b := range all {
		for _, e := range placed(b.Events) {
			for axis, at := range e.Place {
				c.low[axis], c.high[axis] = min(c.low[axis], at), max(c.high[axis], at)
			}
		}
	}
	return c
}

func placed(events []profile.Event) []profile.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e profile.Event) bool { return e.Place == [2]float32{} })
}

func (c *canvas) cellOf(e profile.Event) (x, y int) {
	scaled := func(axis, size int) int {
		share := (e.Place[axis] - c.low[axis]) / cmp.Or(c.high[axis]-c.low[axis], 1)
		return screen.Within(int(share*float32(size-1)+0.5), size)
	}
	return scaled(0, len(c.cells[0])), scaled(1, len(c.cells))
}

func (c *canvas) plot(events []profile.Event, mark string) {
	for _, e := range placed(events) {
		x, y := c.cellOf(e)
		c.cells[y][x] = mark
	}
}

// name writes a blindspot's name in the nearest free cells to the middle one of its mistakes, if there are any.
func (c *canvas) name(b profile.Blindspot, paint func(...string) string) {
	events := placed(b.Events)
	if len(events) == 0 || b.Pattern.Causes == nil || c.named[b.Key] {
		return
	}
	slices.SortFunc(events, func(e, f profile.Event) int { return cmp.Compare(e.Place[0], f.Place[0]) })
	x, y := c.cellOf(events[len(events)/2])
	size := len(b.Name) + 2 // with a space at each end
	for _, down := range []int{0, 1, -1, 2, -2} {
		for _, left := range []int{x + 1, x - size, x + 3, x - size - 2, x - size/2} {
			left = min(max(left, 0), len(c.cells[0])-size)
			if left < 0 || y+down < 0 || y+down >= len(c.cells) {
				continue
			}
			cells := c.cells[y+down][left : left+size]
			if !slices.ContainsFunc(cells, func(cell string) bool { return cell != " " }) {
				clear(cells)
				cells[0], c.named[b.Key] = " "+paint(b.Name)+" ", true
				return
			}
		}
	}
}

func (c *canvas) String() string {
	rows := make([]string, len(c.cells))
	for y, row := range c.cells {
		rows[y] = strings.Join(row, "")
	}
	return strings.Join(rows, "\n")
}
