package openings

import (
	"fmt"
	"strings"

	"kibitz/analysis/opening"
	"kibitz/engine/rules"
	"kibitz/tui/chart"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/openings"
	"kibitz/tutor/profile"
)

// page is one of the lists beside the board.
type page int

const (
	treePage page = iota
	leaksPage
	repertoirePage
	gapsPage
	trapsPage
	gamesPage
	pages
)

var pageNames = [pages]string{"Tree", "Leaks", "Repertoire", "Gaps", "Traps", "Games"}

// list is what a page shows. Only the rows in sight are ever made.
type list struct {
	title   string
	heading func(Table) string // may be nil
	rows    int
	row     func(i int) row
	ifEmpty string // what the coach says then
}

// row is a line of a list, and what it stands for.
type row struct {
	side     rules.Color // the student's
	position *rules.Position
	move     rules.Move // zero if there is none

	text    func(Table) string
	says    func() desk.Coach
	game    screen.Review     // that it is from, if any
	proof   []rules.Move      // a line from the position
	chapter *openings.Chapter // that it is, if any
}

// end returns the position after the row's move, or its position if it has none.
func (r row) end() *rules.Position {
	p, _ := r.position.PlayLine([]rules.Move{r.move})
	return p
}

func (s *Screen) list() list {
	return [pages]func() list{s.treeList, s.leakList, s.repertoireList, s.gapList, s.trapList, s.gameList}[s.page]()
}

func (s *Screen) selected() row {
	l := s.list()
	if i := s.cursor[s.page]; i < l.rows {
		return l.row(i)
	}
	return row{side: s.step.Side, position: s.step.Position, says: func() desk.Coach { return desk.Coach{Text: l.ifEmpty} }}
}

func (s *Screen) treeList() list {
	step := s.step
	return list{
		title: fmt.Sprintf("As %s %s %s", step.Side, s.frame.Theme.Separator, coach.Plural(step.Games, "game")), heading: Table.OptionHeading, rows: len(step.Options),
		row: func(i int) row {
			o := step.Options[i]
			return row{
				side: step.Side, position: step.Position, move: o.Move,
				text: func(t Table) string { return t.Option(step.Position.SAN(o.Move), o) }, says: func() desk.Coach { return s.onOption(o) },
			}
		},
	}
}

func (s *Screen) onOption(o openings.Option) desk.Coach {
	t, p := s.frame.Theme, s.step.Position
	headline := t.Title.Render(p.LineSAN(o.Move))
	if name := p.Play(o.Move).Opening(); name != p.Opening() {
		headline += " " + t.Muted.Render(name.Name)
	}
	text := "It is in none of your games."
	if o.Games > 0 {
		text = fmt.Sprintf("After it you won %d, drew %d and lost %d.", o.Wins, o.Draws, o.Losses)
	}
	if o.Transposed > 0 {
		text += fmt.Sprintf(" Other moves led to the same position in %s.", coach.Plural(o.Transposed, "game"))
	}
	text += fmt.Sprintf(" At your rating, %s play it.", coach.Percent(o.Peers))
	if o.Unsound() && p.Turn() != s.step.Side {
		text += fmt.Sprintf(" It hands you %.0f points of win chance.", o.Loss())
	}
	if o.Prepared {
		text += " " + t.Good.Render("It is in your repertoire.")
	}
	if s.book.Games() == 0 {
		text += "\n\n" + t.Muted.Render("Play or import some games, and your own tree grows here.")
	}
	return desk.Coach{Headline: headline, Text: text}
}

// leakList has the openings that go worst, and then the moves that leak.
func (s *Screen) leakList() list {
	look := s.frame.Theme
	return list{title: "What costs you most", heading: Table.leakHeading, rows: len(s.weak) + len(s.leaks), ifEmpty: NoLeaks(s.book), row: func(i int) row {
		if i < len(s.weak) {
			w := s.weak[i]
			return row{
				side: w.Side, position: w.Position(), text: func(t Table) string { return t.leak(w.Family, w.Record) },
				says: func() desk.Coach {
					return desk.Coach{Headline: look.Title.Render(w.Family), Text: openings.OnStanding(w)}
				},
			}
		}
		leak := s.leaks[i-len(s.weak)]
		p, _ := leak.Position() // as far as it goes
		label := p.LineSAN(leak.Move) + " " + look.Muted.Render(p.Opening().Family())
		return row{
			side: p.Turn(), position: p, move: leak.Move, game: screen.Review{Game: leak.Game.ID, Ply: leak.Ply + 1},
			text: func(t Table) string { return t.leak(label, leak.Record) }, says: func() desk.Coach { return desk.Coach{} },
		}
	}}
}

// NoLeaks says why a book has no leak to show.
func NoLeaks(b openings.Book) string {
	if b.Reviewed == 0 {
		return "No leaks yet: they are found in your reviewed games. Play a few Serious ones, or import yours."
	}
	return fmt.Sprintf("No leaks: you repeat no unsound opening move that fails to pay, in %s.", coach.Plural(b.Reviewed, "reviewed game"))
}

// repertoireList has the chapters, and then the conflicts.
func (s *Screen) repertoireList() list {
	look, p := s.frame.Theme, s.plans
	l := list{title: coach.Plural(len(p.chapters), "chapter"), rows: len(p.chapters) + len(p.conflicts)}
	if len(p.conflicts) > 0 {
		l.title += ", " + coach.Plural(len(p.conflicts), "conflict")
	}
	l.ifEmpty = "Press m to make a repertoire from what you already play, o to load a PGN file or a Lichess study's export, or n to start a chapter on the board."
	l.row = func(i int) row {
		if i >= len(p.chapters) {
			c := p.conflicts[i-len(p.chapters)]
			return row{
				side: c.Position.Turn(), position: c.Position,
				text: func(Table) string {
					return look.Warning.Render("!") + c.Position.NumberPrefix() + openings.MoveNames(c.Position, c.Moves)
				},
				says: func() desk.Coach {
					return desk.Coach{Headline: look.Title.Render("A conflict"), Text: screen.Clean(c.String()) + " Each passes in drills. To keep one, press e and delete the others."}
				},
			}
		}
		c := &p.chapters[i]
		title := screen.Clean(openings.Title(c.Game))
		return row{
			side: c.Side, position: c.Trunk, chapter: c,
			text: func(t Table) string {
				return screen.Spread(look, " "+look.Muted.Render(c.Side.String()[:1])+" "+title, look.Muted.Render(" "+coach.Plural(c.Moves, "move")), t.Width)
			},
			says: func() desk.Coach {
				return desk.Coach{Headline: look.Title.Render(title), Text: fmt.Sprintf("Your repertoire as %s: %s", c.Side, openings.Coverage(p.reaches[c.Side]))}
			},
		}
	}
	return l
}

// mostGaps is more than anybody fills at a sitting.
const mostGaps = 200

func (s *Screen) gapList() list {
	look, side := s.frame.Theme, s.step.Side
	reach := s.plans.reaches[side]
	l := list{title: fmt.Sprintf("As %s %s %s covered", side, look.Separator, chart.Percent(reach.Coverage)), rows: min(len(reach.Gaps), mostGaps)}
	l.row = func(i int) row {
		gap := reach.Gaps[i]
		return row{side: side, position: gap.Position, text: func(t Table) string { return t.spot(gap) }, says: func() desk.Coach { return s.onGap(gap) }}
	}
	return l
}

func (s *Screen) onGap(gap opening.Spot) desk.Coach {
	t := s.frame.Theme
	c := desk.Coach{Title: "Choose your answer", Text: t.Muted.Render("Thinking" + t.Ellipsis)}
	if len(s.answers) == 0 {
		return c
	}
	rows := []string{t.Muted.Render("          they  you learn  own")}
	for i, a := range s.answers {
		figures := [...]string{"", "", "", ""}
		if a.Measured {
			figures = [...]string{chart.Percent(a.TheyErr), chart.Percent(a.YouErr), fmt.Sprint(a.ToLearn), ""}
		}
		if a.Games > 0 {
			figures[3] = fmt.Sprint(a.Games)
		}
		name := t.Key.Render(fmt.Sprint(i+1)) + " " + t.Title.Render(t.Cell(gap.Position.SAN(a.Move), moveWidth))
		rows = append(rows, name+fmt.Sprintf("%5s%5s%6s%5s", figures[0], figures[1], figures[2], figures[3]))
	}
	legend := "They, you: how often peers on that side err within two moves. Learn: new positions. Own: your games."
	c.Text = strings.Join(rows, "\n") + "\n" + screen.Paint(t.Muted, screen.Wrap(legend, s.layout().Panel.Dx()-theme.PanelFrameWidth))
	return c
}

func (s *Screen) trapList() list {
	look := s.frame.Theme
	l := list{title: "Errors to punish", rows: len(s.traps.found), ifEmpty: "Peers make no common error in your lines. More games, or a repertoire, give more to look at."}
	if s.hunting.Pending() {
		l.title, l.ifEmpty = l.title+look.Muted.Render(", searching"), "The engine is going through your commonest positions."
	}
	l.row = func(i int) row {
		trap := s.traps.found[i]
		return row{
			side: trap.Position.Turn(), position: trap.Position, proof: trap.Played.Moves[1:], text: func(t Table) string { return t.spot(trap.Spot) },
			says: func() desk.Coach {
				return desk.Coach{Headline: look.Bad.Bold(true).Render(openings.LastMove(trap.Position) + "?"),
					Text: fmt.Sprintf("Expect it from %s of opponents here. %s", coach.Percent(trap.Temptation), s.services.Books.Punishment(trap))}
			},
		}
	}
	return l
}

// gameList has where each game left the repertoire.
func (s *Screen) gameList() list {
	look, by := s.frame.Theme, openings.Leavers(s.departures)
	return list{
		title: fmt.Sprintf("Left first: you %d, they %d", by[openings.Student], by[openings.Opponent]), heading: Table.departureHeading, rows: len(s.departures),
		ifEmpty: "Once you have a repertoire and games with its colour, this shows where each game left it.",
		row: func(i int) row {
			d := s.departures[i]
			r := row{side: d.Side, position: d.Position, move: d.Move, text: func(t Table) string { return t.departure(d) }}
			r.game = screen.Review{Game: uint64(d.Game), Ply: r.end().Ply()}
			r.says = func() desk.Coach {
				return desk.Coach{Headline: look.Title.Render(screen.Clean(d.Opponent)) + look.Muted.Render(", "+profile.Date(d.Time)), Text: d.String()}
			}
			return r
		},
	}
}
