package welcome

import (
	"context"
	"errors"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/history"
	"kibitz/tutor/source"
)

// longestName has room for a profile's address.
const longestName = 100

// accountStep follows a username: it asks for one on the other site, and whether to sync at launch.
type accountStep struct {
	services Services
	frame    *screen.Frame
	given    []source.Account
	other    pgn.Site
	field    textinput.Model
	sync     bool
	reason   string
	saving   screen.Request
}

func newAccountStep(t Services, f *screen.Frame) step {
	a := &accountStep{services: t, frame: f, given: history.Accounts(t.Settings.Choices()), other: pgn.Lichess, sync: true}
	a.field = screen.NewField("none", longestName)
	if t.Settings.Choices().LichessName != "" {
		a.other = pgn.ChessCom
	}
	return a
}

func (a *accountStep) Init() tea.Cmd { return doneIf(len(a.given) == 0) }

var syncKey = screen.Key("sync or not", "tab", "up", "down")

func (a *accountStep) Chrome() screen.Chrome {
	return screen.Chrome{Title: "Your games", Input: screen.Text, Keys: []key.Binding{screen.Described(screen.Keys.Select, "continue"), syncKey}}
}

func (a *accountStep) Update(msg tea.Msg) tea.Cmd {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case refusalIn(msg, &a.reason):
	case key.Matches(press, syncKey):
		a.sync = !a.sync
	case key.Matches(press, screen.Keys.Select):
		name, sync := strings.TrimSpace(a.field.Value()), a.sync
		return a.frame.Latest(&a.saving, func(ctx context.Context) tea.Msg {
			if err := a.services.Settings.Change(func(s *store.Settings) { s.SyncAtLaunch = sync }); err != nil {
				return err
			}
			if name == "" {
				return stepDone{}
			}
			return adopt(ctx, a.services, a.other, name)
		})
	default:
		a.field, _ = a.field.Update(msg)
		a.reason = ""
	}
	return nil
}

func (a *accountStep) View() string {
	if len(a.given) == 0 {
		return ""
	}
	t, found := a.frame.Theme, a.given[0]
	choice := t.Muted.Render(t.Ring+" yes  ") + t.Key.Render(t.Dot+" no")
	if a.sync {
		choice = t.Key.Render(t.Dot+" yes  ") + t.Muted.Render(t.Ring+" no")
	}
	return screen.Wrap("Found "+found.Name+" on "+source.Title(found.Site)+". Your games will be fetched and reviewed while you look around. "+
		"Do you play on "+source.Title(a.other)+" too?", stepWidth) + "\n\n" +
		t.Title.Render(t.Cell(source.Title(a.other)+" name", 16)) + screen.FieldView(t, a.field, stepWidth-16) + "\n" +
		t.Title.Render("Sync at launch  ") + choice + "\n\n" +
		answerNote(t, t.Muted.Render("Settings can change both."), a.reason, a.saving.Pending())
}

// refusal is why an answer was not taken.
type refusal string

func refusalIn(msg tea.Msg, reason *string) bool {
	r, refused := msg.(refusal)
	if refused {
		*reason = string(r)
	}
	return refused
}

// adopt looks an account up and saves it. It returns stepDone or a refusal.
func adopt(ctx context.Context, t Services, site pgn.Site, name string) tea.Msg {
	account, err := source.ParseAccount(string(site), name)
	if site == pgn.OtherSite {
		err = errors.New("games can be fetched only from Lichess and Chess.com: choose one, or give a rating")
	}
	if err == nil {
		err = t.Importer.Adopt(ctx, account)
	}
	if err != nil {
		return refusal(screen.Clean(err.Error()))
	}
	return stepDone{}
}

// answerNote returns what stands under a question.
func answerNote(t *theme.Theme, usual, reason string, waiting bool) string {
	switch {
	case waiting:
		return t.Muted.Render("One moment" + t.Ellipsis)
	case reason != "":
		return screen.Paint(t.Warning, screen.Wrap(reason+".", stepWidth))
	}
	return usual
}
