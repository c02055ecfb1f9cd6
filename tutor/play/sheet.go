package play

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/library"
	"kibitz/tutor/settings"
)

// sheet is all that is stored of a game. A change is made to a copy, which takes the
// sheet's place once it is written.
type sheet struct {
	store.Match
	side     rules.Color // the student's
	tags     pgn.Tags
	position *rules.Position
	played   []pgn.Move // with their clocks
	result   rules.Result
	analysis review.Analysis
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
func (s *sheet) head(student *settings.Student, opponent string, now time.Time) {
	const dateLayout = "2006.01.02"
	event, control := library.CoachedEvent, "-"
	if s.Serious {
		event = library.SeriousEvent
	}
	if s.timed() {
		control = fmt.Sprintf("%.0f+%.0f", s.Control.Base.Seconds(), s.Control.Increment.Seconds())
	}
	shown := func(lichess int) string { return strconv.Itoa(student.DisplayRating(lichess)) }
	own, other := s.side.String(), s.side.Other().String()
	s.tags = pgn.Tags{
		{Name: "Event", Value: event}, {Name: "Site", Value: library.SiteTag}, {Name: "Date", Value: now.Format(dateLayout)},
		{Name: own, Value: library.StudentName}, {Name: other, Value: opponent},
		{Name: own + "Elo", Value: shown(student.Rating())}, {Name: other + "Elo", Value: shown(s.Rating)},
		{Name: pgn.RatingScaleTag, Value: string(student.Choices().RatingScale())},
		{Name: "UTCDate", Value: now.UTC().Format(dateLayout)}, {Name: "UTCTime", Value: now.UTC().Format(time.TimeOnly)},
		{Name: "TimeControl", Value: control},
	}
}

var terminations = map[string]string{ByTime: "Time forfeit", ByAdjudication: "Adjudication"}

// game returns the sheet as a game, without what only the store knows of it.
func (s *sheet) game() library.Game {
	score := pgn.NewGame(slices.Clone(s.tags), s.position, s.result)
	score.Main.Moves = s.played
	if termination, unusual := terminations[s.Ending]; unusual {
		score.Tags.Set("Termination", termination)
	} else if s.over() {
		score.Tags.Set("Termination", "Normal")
	}
	return library.Game{Score: score, Game: store.Game{
		ID: s.Game, PGN: s.written, Origin: store.Played, Student: store.SeatOf(s.side), Fresh: true, Assisted: !s.Serious, Ongoing: !s.over(),
	}}
}

func (s *sheet) match() library.Match {
	return library.Match{Game: s.game(), Match: s.Match, Analysis: s.analysis}
}

// sheetOf returns the sheet of a stored game that is not over.
func sheetOf(m library.Match) sheet {
	side, _ := m.Game.Student.Color()
	score := m.Game.Score
	return sheet{m.Match, side, score.Tags, score.Final, score.Main.Moves, rules.Unfinished, m.Analysis, m.Game.PGN}
}

// adopt makes a sheet the game's, and forgets what belonged to the last position.
func (g *Game) adopt(next sheet) {
	g.sheet, g.advice, g.unsaved = next, nil, nil
	g.holds &^= saving
	g.since, g.turnBegan = g.tables.Now(), g.tables.Now()
	g.replying.drop()
	g.flagging.drop()
	g.fitMoves()
}

// fitMoves keeps an entry in moves and remarks for each move played. The new ones are not judged.
func (g *Game) fitMoves() {
	kept := min(len(g.moves), len(g.played))
	g.moves, g.remarks = g.moves[:kept], g.remarks[:kept]
	for _, reached := range g.position.History()[kept+1:] {
		g.moves = append(g.moves, review.Move{Position: reached.Previous(), Move: reached.LastMove()})
		g.remarks = append(g.remarks, coach.Remark{})
	}
}
