package play

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor"
)

// sheet is all that is stored of a game but its analysis. A change is made to a copy, which takes the
// sheet's place once it is written.
type sheet struct {
	store.Match
	side     rules.Color // the student's
	tags     pgn.Tags
	position *rules.Position
	played   []pgn.Move // with their clocks
	result   rules.Result
	written  string // the PGN that this kibitz last read or wrote
}

func (s *sheet) over() bool  { return s.result != rules.Unfinished }
func (s *sheet) timed() bool { return s.Control.Base > 0 }

func (s *sheet) studentToMove() bool { return !s.over() && s.position.Turn() == s.side }

// lastOwn returns the index of the student's last move, or -1.
func (s *sheet) lastOwn() int {
	if s.position.Turn() == s.side {
		return max(len(s.played)-2, -1)
	}
	return len(s.played) - 1
}

// head fills in the tags of a new game.
func (s *sheet) head(t *tutor.Tutor, opponent string) {
	const dateLayout = "2006.01.02"
	now, event, control := t.Now(), "Coached game", "-"
	if s.Serious {
		event = "Serious game"
	}
	if s.timed() {
		control = fmt.Sprintf("%.0f+%.0f", s.Control.Base.Seconds(), s.Control.Increment.Seconds())
	}
	own, other := s.side.String(), s.side.Other().String()
	s.tags = pgn.Tags{
		{Name: "Event", Value: event}, {Name: "Site", Value: "kibitz"}, {Name: "Date", Value: now.Format(dateLayout)},
		{Name: own, Value: "You"}, {Name: other, Value: opponent},
		{Name: own + "Elo", Value: strconv.Itoa(t.Rating())}, {Name: other + "Elo", Value: strconv.Itoa(s.Rating)},
		{Name: "UTCDate", Value: now.UTC().Format(dateLayout)}, {Name: "UTCTime", Value: now.UTC().Format(time.TimeOnly)},
		{Name: "TimeControl", Value: control},
	}
}

var terminations = map[string]string{ByTime: "Time forfeit", ByAdjudication: "Adjudication"}

// game returns the sheet as a game, without what only the store knows of it.
func (s *sheet) game() tutor.Game {
	score := pgn.NewGame(slices.Clone(s.tags), s.position, s.result)
	score.Main.Moves = s.played
	if termination, unusual := terminations[s.Ending]; unusual {
		score.Tags.Set("Termination", termination)
	} else if s.over() {
		score.Tags.Set("Termination", "Normal")
	}
	return tutor.Game{Score: score, Game: store.Game{
		ID: s.Game, Origin: store.Played, Student: store.SeatOf(s.side), Fresh: true, Assisted: !s.Serious, Ongoing: !s.over(),
	}}
}

func load(t *tutor.Tutor, id store.GameID) (s sheet, a review.Analysis, err error) {
	var record store.Game
	err = t.DB.View(func(tx *store.Tx) error {
		var failures [3]error
		record, _, failures[0] = store.Games.Get(tx, id)
		s.Match, _, failures[1] = store.Matches.Get(tx, id)
		a, _, failures[2] = store.Analyses.Get(tx, id)
		return errors.Join(failures[:]...)
	})
	if err != nil {
		return s, a, err
	}
	if !record.Ongoing || s.Game == 0 {
		return s, a, fmt.Errorf("game %d is not an unfinished game against the bot; `kibitz games` lists them", id)
	}
	g, err := tutor.ReadGame(record)
	if err != nil {
		return s, a, err
	}
	s.side, _ = record.Student.Color()
	s.tags, s.position, s.played, s.result, s.written = g.Score.Tags, g.Score.Final, g.Score.Main.Moves, rules.Unfinished, record.PGN
	return s, a, nil
}

// write stores the next sheet and makes it the game's, or else changes nothing. If another kibitz has gone on
// with the game, or deleted it, this one's becomes a game of its own, so that neither loses a move.
func (g *Game) write(next sheet) error {
	record, analysis := next.game(), g.analysis
	record.PGN = record.Score.String()
	takenBack := len(next.played) < len(g.played)
	if takenBack {
		analysis = analysis.Cut(len(next.played))
	}
	err := g.tutor.DB.Update(func(tx *store.Tx) error {
		stored, _, err := store.Games.Get(tx, g.Game)
		if err != nil {
			return err
		}
		if stored.PGN != g.written {
			record.ID = 0
		} else {
			record.Added, record.Notes, record.Slips = stored.Added, before(stored.Notes, len(next.played)), before(stored.Slips, len(next.played))
		}
		if takenBack {
			if err := store.ForgetMoves(tx, record.ID); err != nil {
				return err
			}
		}
		if err := g.tutor.PutGame(tx, &record); err != nil {
			return err
		}
		next.Game = record.ID
		return g.putProgress(tx, record, next.Match, analysis)
	})
	if err != nil {
		return fmt.Errorf("the game could not be saved, and stands as it was: %w", err)
	}
	g.forked = g.forked || g.Game != 0 && next.Game != g.Game
	next.written, g.analysis = record.PGN, analysis
	g.adopt(next)
	return nil
}

// before returns the entries for the moves before an index.
func before[V any](byMove map[int]V, index int) map[int]V {
	maps.DeleteFunc(byMove, func(i int, _ V) bool { return i >= index })
	return byMove
}

// adopt makes a sheet the game's, and forgets what belonged to the last position.
func (g *Game) adopt(next sheet) {
	g.sheet, g.since, g.advice, g.unsaved = next, g.tutor.Now(), nil, nil
	g.replying.drop()
	g.flagging.drop()
	g.fitMoves()
}

// saveProgress stores the clocks, the outcome and the analysis, if the stored game is still this one.
func (g *Game) saveProgress() error {
	if g.Game == 0 {
		return nil
	}
	return g.tutor.DB.Update(func(tx *store.Tx) error {
		stored, _, err := store.Games.Get(tx, g.Game)
		if err != nil || stored.PGN != g.written {
			return err
		}
		analysis, _, err := store.Analyses.Get(tx, g.Game)
		if err != nil {
			return err
		}
		if moves := len(g.played); g.analysis.Effort(moves) >= analysis.Effort(moves) { // else a review elsewhere got further
			analysis = g.analysis
		}
		return g.putProgress(tx, tutor.Game{Game: stored, Score: g.game().Score}, g.Match, analysis)
	})
}

// putProgress leaves an unfinished game's row alone, so that no list of games shows how it stands.
func (g *Game) putProgress(tx *store.Tx, record tutor.Game, m store.Match, a review.Analysis) error {
	if err := store.Matches.Put(tx, record.ID, m); err != nil {
		return err
	}
	if record.Ongoing {
		return store.Analyses.Put(tx, record.ID, a)
	}
	return g.tutor.PutAnalysis(tx, record, a)
}
