package analyse

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor/notebook"
	"kibitz/tutor/study"
)

// open reads what a destination names.
func open(n *notebook.Notebook, to screen.Analyse) (at place, err error) {
	p := cmp.Or(to.Position, rules.Start())
	side, isRepertoire := to.Repertoire.Color()
	switch {
	case to.Game != 0:
		at.document, err = n.OpenGame(store.GameID(to.Game))
	case to.Score != nil:
		at.document = n.Open(to.Score)
	case isRepertoire && to.Chapter > 0:
		at.document, err = n.OpenChapter(side, to.Chapter-1)
	case isRepertoire:
		at.document, at.node, err = n.OpenRepertoire(side, p)
		return at, err
	default:
		at.document = n.OpenPosition(p)
	}
	if err != nil {
		return at, err
	}
	at.node = at.document.Root
	for node := range at.document.Root.Onward() {
		if to.Position != nil && node.Position.Ply() == p.Ply() && node.Position.Key() == p.Key() {
			at.node = node
		}
	}
	return at, nil
}

// load plays the moves of a text, or opens its position or its game.
func (s *Screen) load(text string) error {
	if strings.ContainsAny(text, "[{(") {
		score, err := pgn.Parse(text)
		if err == nil {
			s.begin(s.services.Notebook.Open(score), score.Start)
		}
		return err
	}
	p, err := study.Read(s.node.Position, text)
	if err != nil {
		return err
	}
	return s.setUp(p)
}

// paste loads a text, and says so if it has more games than the board can hold.
func (s *Screen) paste(text string) tea.Cmd {
	if err := s.load(text); err != nil {
		return screen.Fail(err)
	}
	var games int
	for _, err := range pgn.Games(strings.NewReader(text)) {
		games++
		if err == nil && games > 1 {
			return screen.Toast("Only the first game is open. Paste them in Games to keep them all.")
		}
	}
	return nil
}

// setUp shows a position: in this tree if its moves lead there, or else in a new study.
func (s *Screen) setUp(p *rules.Position) error {
	start, moves := p.Played()
	for i, passed := range p.History() {
		if passed == s.node.Position {
			return s.follow(s.node, moves[i:])
		}
	}
	if start.FEN() == s.document.Root.Position.FEN() {
		return s.follow(s.document.Root, moves)
	}
	s.begin(s.services.Notebook.OpenPosition(p), p)
	s.node = s.document.Root.End()
	return nil
}

func (s *Screen) follow(from *pgn.Node, moves []rules.Move) error {
	n, err := s.document.Play(from, moves...)
	s.goTo(n)
	return err
}

// begin turns to a new study, from the side that is to move in a position.
func (s *Screen) begin(d *notebook.Document, p *rules.Position) {
	d.Touch()
	s.earlier, s.document, s.flipped = append(s.earlier, s.place), d, p.Turn() == rules.Black
	s.goTo(d.Root)
}

// undo takes back the last edit. With none left it returns to what was open before, or else steps back.
func (s *Screen) undo(tea.KeyPressMsg) tea.Cmd {
	last := len(s.earlier) - 1
	switch {
	case s.document.CanUndo():
		return s.goTo(s.document.Undo())
	case last >= 0:
		s.place, s.earlier = s.earlier[last], s.earlier[:last]
		return s.goTo(s.node)
	}
	return s.goTo(s.node.Parent)
}

// saving is how far the document has been stored.
type saving struct {
	document *notebook.Document
	revision int // the last that was sent
	last     saved
}

type saved struct {
	document *notebook.Document
	revision int
	notebook.Saved
	err error
}

// save stores the document in the background, if it has changed.
func (s *Screen) save() tea.Cmd {
	d := s.document
	if s.saving.document != d {
		s.saving = saving{document: d, revision: -1}
	}
	if s.saving.revision == d.Revision() {
		return nil
	}
	snapshot, revision := d.Snapshot(), d.Revision()
	s.saving.revision = revision
	return s.frame.Do(func(context.Context) tea.Msg {
		where, err := d.Save(snapshot)
		return saved{d, revision, where, err}
	})
}

func (s *saving) take(msg saved) tea.Cmd {
	if msg.document == s.document && msg.revision >= s.last.revision {
		s.last = msg
	}
	switch {
	case msg.err != nil:
		return screen.Fail(fmt.Errorf("this is not saved, and will be tried again: %w", msg.err))
	case msg.Forked:
		return screen.Fail(fmt.Errorf("the stored game has changed meanwhile, so your analysis goes on as study %d", msg.Game))
	}
	return nil
}

// Close stores what is not stored yet.
func (s *Screen) Close() (err error) {
	for _, at := range append(s.earlier, s.place) {
		if at.document != nil {
			_, unsaved := at.document.Save(at.document.Snapshot())
			err = errors.Join(err, unsaved)
		}
	}
	return err
}

// whereSaved says in a few words where the document is kept.
func (s *Screen) whereSaved() string {
	t, last := s.frame.Theme, s.saving.last
	switch side, isChapter := s.document.Owner.Color(); {
	case last.err != nil:
		return t.Bad.Render("not saved")
	case isChapter:
		return t.Muted.Render(side.String() + " repertoire")
	case last.Game == 0:
		return ""
	case last.Game == s.document.Review.Game.ID:
		return t.Muted.Render(fmt.Sprint("saved in game ", last.Game))
	}
	return t.Muted.Render(fmt.Sprint("saved as study ", last.Game))
}
