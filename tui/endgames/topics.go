package endgames

import (
	"context"
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"kibitz/engine/rules"
	"kibitz/engine/syzygy"
	"kibitz/tui/board"
	"kibitz/tui/fetch"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/endgame"
	"kibitz/tutor/install"
)

// topics is the page that lists the course, beside the chosen topic.
type topics struct {
	*Screen
	loaded
	cursor   int
	isChosen bool // by the student; until then the cursor follows what is next
	download fetch.Download
}

func (p *topics) show(l loaded) {
	p.loaded = l
	if l.err == nil && !p.isChosen {
		p.cursor, _ = l.syllabus.Next()
	}
}

// isOffering reports whether the placement test stands in place of a topic.
func (p *topics) isOffering() bool { return !p.isChosen && !p.syllabus.IsBegun() }

// wanted returns the tables that can be fetched next, if any.
func (p *topics) wanted() []syzygy.Table {
	if p.services.Engines.HasOwnTables() {
		return nil
	}
	if small := p.tables.Lacks(install.SmallTables()); small != nil {
		return small
	}
	return p.tables.Lacks(install.CourseTables())
}

var (
	lessonKey = screen.Key("lesson", "e")
	testKey   = screen.Key("placement test", "t")
	gameKey   = screen.Key("your game", "r")
	tablesKey = screen.Key("fetch tables", "f")
)

func (p *topics) chrome() screen.Chrome {
	if p.syllabus == nil {
		return screen.Chrome{}
	}
	keys, passed, chosen := screen.Keys, 0, p.syllabus[p.cursor]
	for _, t := range p.syllabus {
		if t.IsPassed() {
			passed++
		}
	}
	does := "play"
	if chosen.Dealt == 0 {
		does = "learn"
	}
	if p.isOffering() {
		does = "take the test"
	}
	return screen.Chrome{
		Status: p.frame.Theme.Muted.Render(fmt.Sprintf("%d of %d passed", passed, len(p.syllabus))),
		Keys: []key.Binding{
			screen.Described(keys.Select, does), screen.Pair(keys.Up, keys.Down, "choose"), lessonKey, screen.When(chosen.Games > 0, gameKey),
			screen.When(p.wanted() != nil && !p.download.Running(), tablesKey),
		},
		More: []key.Binding{testKey},
	}
}

func (p *topics) update(msg tea.Msg) tea.Cmd {
	if p.syllabus == nil {
		return nil
	}
	switch msg := msg.(type) {
	case tea.MouseWheelMsg:
		p.move(screen.Wheel(msg))
	case tea.MouseClickMsg:
		if i := p.top() + msg.Y - 1; msg.X < p.margin()+listWidth && msg.Y > 0 && i < len(p.syllabus) {
			if i == p.cursor && p.isChosen {
				return p.open()
			}
			p.cursor, p.isChosen = i, true
		}
	case tea.KeyPressMsg:
		return p.press(msg)
	}
	return nil
}

func (p *topics) press(msg tea.KeyPressMsg) tea.Cmd {
	switch chosen, isSelect := p.syllabus[p.cursor], key.Matches(msg, screen.Keys.Select); {
	case key.Matches(msg, testKey), isSelect && p.isOffering():
		p.isChosen = false
		return p.play("", &endgame.Placement{})
	case isSelect:
		return p.open()
	case key.Matches(msg, lessonKey):
		return screen.Go(screen.Lesson{Key: string(chosen.Key)})
	case key.Matches(msg, gameKey) && chosen.Games > 0:
		return screen.Go(screen.Review{Game: uint64(chosen.Game), Ply: chosen.Index + 1})
	case key.Matches(msg, tablesKey) && p.wanted() != nil:
		judges, wanted := p.services.Engines, p.wanted()
		return p.download.Start(p.frame, "Tables", func(ctx context.Context, progress install.Progress) error {
			_, err := judges.FetchTables(ctx, wanted, progress)
			return err
		})
	}
	p.move(screen.Travel(msg, p.frame.Height/2))
	return nil
}

// open plays the chosen topic, which begins with its lesson.
func (p *topics) open() tea.Cmd {
	chosen := p.syllabus[p.cursor]
	if chosen.Dealt == 0 {
		return screen.Go(screen.Lesson{Key: string(chosen.Key)})
	}
	return p.play(chosen.Key, nil)
}

func (p *topics) move(by int) {
	if by != 0 {
		p.cursor, p.isChosen = screen.Within(p.cursor+by, len(p.syllabus)), true
	}
}

const listWidth, widestDetail = 42, 96

func (p *topics) margin() int { return max(p.frame.Width-listWidth-widestDetail, 0) / 2 }

// top returns the first row in sight, which keeps the cursor near the middle.
func (p *topics) top() int {
	room := p.frame.Height - theme.PanelFrameHeight
	return max(min(p.cursor-room/2, len(p.syllabus)-room), 0)
}

func (p *topics) view() string {
	f, t := p.frame, p.frame.Theme
	if p.err != nil {
		return screen.Empty(t, f.Width, f.Height, "The course cannot be opened", screen.Sentence(p.err))
	}
	if p.syllabus == nil {
		return ""
	}
	rows, inner := make([]string, len(p.syllabus)), listWidth-theme.PanelFrameWidth
	for i, topic := range p.syllabus {
		title, note := p.sign(topic)+" "+topic.Lesson.Title, ""
		if topic.Lost > 0 {
			note = t.Bad.Render(fmt.Sprint(topic.Games, "!"))
		} else if topic.Games > 0 {
			note = t.Muted.Render(fmt.Sprint(topic.Games))
		}
		if i == p.cursor && !p.isOffering() {
			title = p.sign(topic) + t.Selected.Render(" "+topic.Lesson.Title+" ")
		}
		rows[i] = screen.Spread(t, title, note, inner)
	}
	page := lipgloss.JoinHorizontal(lipgloss.Top,
		screen.Scrolled(t, "Topics, and your games", rows, p.top(), listWidth, f.Height), p.detail(min(f.Width-listWidth, widestDetail)))
	return lipgloss.NewStyle().MarginLeft(p.margin()).Render(page)
}

func (p *topics) sign(topic endgame.Topic) string {
	switch t := p.frame.Theme; {
	case topic.IsDue:
		return t.Warning.Render(t.Dot)
	case topic.IsPassed():
		return t.Good.Render(t.Check)
	case topic.IsKnown():
		return t.Muted.Render("-")
	default:
		return t.Faint.Render(t.Ring)
	}
}

func (p *topics) detail(width int) string {
	t, topic, inner := p.frame.Theme, p.syllabus[p.cursor], width-theme.PanelFrameWidth
	title, text := topic.Lesson.Title, coach.Paragraphs(topic.Standing(), topic.Experience())
	if p.isOffering() {
		title, text = "Where to start", fmt.Sprintf("A test of %d short endings finds your place in the course. "+
			"After it come the endings that have cost you most.\n\nOr choose any topic.", endgame.PlacementQuestions)
	}
	text, foot := screen.Wrap(text, inner), p.download.View(inner, t)
	if foot == "" {
		foot = screen.Paint(t.Muted, screen.Wrap(p.aboutTables(), inner))
	}
	room := p.frame.Height - theme.PanelFrameHeight - lipgloss.Height(text) - lipgloss.Height(foot)
	middle := strings.Repeat("\n", max(room-1, 0))
	if squares := board.Fit(inner, room-2, p.frame.Pieces); squares.Height <= room-2 {
		view := board.Show(topic.Lesson.Example.Position)
		view.Flipped = topic.Lesson.Example.Position.Turn() == rules.Black
		middle = lipgloss.Place(inner, room, lipgloss.Center, lipgloss.Center, squares.Render(view, t))
	}
	return t.Panel(title, text+"\n"+middle+"\n"+foot, width, p.frame.Height)
}

func (p *topics) aboutTables() string {
	about := install.AboutTables(p.tables)
	if wanted := p.wanted(); wanted != nil {
		about += fmt.Sprintf(" %s fetches %s of them.", tablesKey.Help().Key, fetch.Megabytes(install.TablesSize(wanted)))
	}
	return screen.Clean(about)
}
