package games

import (
	"context"
	"fmt"
	"io"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/handout"
	"kibitz/tutor/history"
)

// export is how games were last asked to be written, and the work on that.
type export struct {
	format   handout.Format
	noNotes  bool
	request  screen.Request
	progress string
}

// exporting says how far an export has got.
type exporting string

var formats = [...]struct{ name, extension string }{
	handout.Plain:     {"PGN", ".pgn"},
	handout.Annotated: {"PGN with kibitz's annotations", ".pgn"},
	handout.Page:      {"a web page with your diagnosis", ".html"},
}

var (
	formatKey = screen.Key("format", "tab")
	notesKey  = screen.Key("notes", "shift+tab")
)

func (s *Screen) askExport(games []*store.Entry) tea.Cmd {
	ids, file := make([]store.GameID, len(games)), "kibitz-games"
	for i, e := range games {
		ids[i] = e.ID
	}
	if len(ids) == 1 {
		file = fmt.Sprint("kibitz-game-", ids[0])
	}
	p := prompt{verb: "export", about: s.export.about(len(ids)), exports: ids, done: func(file string) tea.Cmd { return s.write(file, ids) }}
	return s.ask(p, "", file+formats[s.export.format].extension)
}

func (e export) about(games int) string {
	notes := map[bool]string{false: "Your private notes and comments are included.", true: "Your notes and all comments are left out."}
	return fmt.Sprintf("Write %s to a new file,\nas %s.\n%s", coach.Plural(games, "game"), formats[e.format].name, notes[e.noNotes])
}

func (s *Screen) changeExport(msg tea.KeyPressMsg) {
	e, p := &s.export, s.prompt
	if key.Matches(msg, notesKey) {
		e.noNotes = !e.noNotes
	} else {
		name, hadExtension := strings.CutSuffix(p.field.Value(), formats[e.format].extension)
		e.format = (e.format + 1) % handout.Format(len(formats))
		if hadExtension {
			p.field.SetValue(name + formats[e.format].extension)
			p.field.CursorEnd()
		}
	}
	p.about = e.about(len(p.exports))
}

func (s *Screen) write(file string, ids []store.GameID) tea.Cmd {
	if s.export.request.Pending() {
		return screen.Toast("Wait for the export that is being written.")
	}
	handouts, r := s.services.Handouts, handout.Request{Format: s.export.format, Games: ids, NoNotes: s.export.noNotes}
	s.export.progress = "exporting"
	return s.frame.Stream(&s.export.request, func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		r.Progress = func(done, total int) { report(exporting(fmt.Sprintf("exporting %d/%d", done, total))) }
		path, err := history.WriteFile(file, func(w io.Writer) error {
			_, err := handouts.Write(ctx, w, r)
			return err
		})
		if err != nil {
			return err
		}
		return screen.Toasting("Wrote " + coach.Plural(len(ids), "game") + " to " + path)
	})
}
