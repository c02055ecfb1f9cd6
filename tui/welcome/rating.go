package welcome

import (
	"context"
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/rating"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tui/settings"
	"kibitz/tutor/history"
	student "kibitz/tutor/settings"
)

// ratingStep asks for a rating or a username, and the site that it comes from.
type ratingStep struct {
	services Services
	frame    *screen.Frame
	field    textinput.Model
	site     int // an index into settings.Sites
	reason   string
	saving   screen.Request
}

func newRatingStep(t Services, f *screen.Frame) step {
	return &ratingStep{services: t, frame: f, field: screen.NewField("such as 1350, or your username", longestName)}
}

// neverPlayed is the button that leads to the course instead.
const neverPlayed = "[ I have never played ]"

var (
	previousSite = screen.Key("", "left", "up", "shift+tab")
	nextSite     = screen.Key("", "right", "down", "tab")

	neverPlayedKey = screen.Described(screen.Keys.Next, "never played")
)

func (r *ratingStep) Init() tea.Cmd {
	return doneIf(r.services.Settings.Choices().Rating != 0) // as after an import from the command line
}

func (r *ratingStep) Chrome() screen.Chrome {
	return screen.Chrome{Title: "How strong are you?", Input: screen.Text, Blank: true, Keys: []key.Binding{
		screen.Described(screen.Keys.Select, "continue"), screen.Pair(previousSite, nextSite, "site"), neverPlayedKey,
	}}
}

func (r *ratingStep) Update(msg tea.Msg) tea.Cmd {
	sites := len(settings.Sites)
	switch press, _ := msg.(tea.KeyPressMsg); {
	case refusalIn(msg, &r.reason):
	case key.Matches(press, neverPlayedKey):
		return r.frame.Latest(&r.saving, func(context.Context) tea.Msg {
			return welcomed{screen.Basics{}, r.services.Settings.Change(func(s *store.Settings) {
				student.AssumeBeginner(s)
				s.Welcomed = true
			})}
		})
	case key.Matches(press, previousSite):
		r.site = (r.site + sites - 1) % sites
	case key.Matches(press, nextSite):
		r.site = (r.site + 1) % sites
	case key.Matches(press, screen.Keys.Select):
		return r.save()
	default:
		r.field, _ = r.field.Update(msg)
		r.reason = ""
	}
	return nil
}

func (r *ratingStep) save() tea.Cmd {
	site := settings.Sites[r.site].Value
	if name := r.field.Value(); strings.Trim(name, " 0123456789") != "" {
		return r.frame.Latest(&r.saving, func(ctx context.Context) tea.Msg { return adopt(ctx, r.services, site, name) })
	}
	given, err := student.ParseRating(r.field.Value())
	if err != nil {
		r.reason = screen.Sentence(err)
		return nil
	}
	return r.frame.Latest(&r.saving, func(context.Context) tea.Msg {
		if err := r.services.Settings.Change(func(s *store.Settings) { s.Rating, s.Site, s.Speed, s.Welcomed = given, site, pgn.Rapid, true }); err != nil {
			return err
		}
		return stepDone{}
	})
}

func (r *ratingStep) View() string {
	t := r.frame.Theme
	var sites []string
	for i, site := range settings.Sites {
		label := t.Muted.Render(t.Ring + " " + site.Name)
		if i == r.site {
			label = t.Key.Render(t.Dot + " " + site.Name)
		}
		sites = append(sites, label)
	}
	on := settings.Sites[r.site].Value
	note := screen.Paint(t.Muted, fmt.Sprintf("With a username, your last %d games are fetched and\nreviewed. Know just the moves? Type %d.",
		history.DefaultDepth, rating.FromLichess(pgn.RatingScaleOf(on, pgn.Rapid), rating.Beginner)))
	note = answerNote(t, note, r.reason, r.saving.Pending())
	return screen.Wrap("The bot plays like people of your rapid rating, and the coach tells you what they would have seen.", stepWidth) + "\n\n" +
		t.Title.Render("Rating or name  ") + screen.FieldView(t, r.field, stepWidth-16) + "\n" +
		t.Title.Render("On              ") + strings.Join(sites, "  ") + "\n\n" + note + "\n\n" +
		t.Selected.Render(neverPlayed) + t.Muted.Render("  Click, or press ") + t.Key.Render(neverPlayedKey.Help().Key)
}
