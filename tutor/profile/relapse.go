package profile

import (
	"fmt"
	"slices"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/review"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/library"
)

// knownAfter is the number of times in earlier games from which a mistake is "the same" again.
const knownAfter = 2

// newGame is what a game that was played here or synced did about one blindspot.
type newGame struct {
	*Game
	relapsed bool // the blindspot was known, and showed again
	clean    bool // it had chances, and the student passed them all
	index    int  // of the first move that showed it
	before   int  // how often it had shown in earlier games
}

// newGames returns what each new game did about a blindspot, in the order in which they were played. A mistake
// that is made in spite of help is a relapse too, but a game with help proves nothing by being clean.
func (p Profile) newGames(b *Blindspot) (games []newGame) {
	before, practice := 0, p.Practice
	addPracticeBefore := func(next *Game) {
		for ; len(practice) > 0 && (next == nil || practice[0].Before(&next.Entry)); practice = practice[1:] {
			g := &practice[0]
			first := slices.IndexFunc(g.Events, func(e blindspot.Event) bool { return b.Pattern.Matches(e.Description) })
			if g.Arrived != 0 && !g.Exercise && first >= 0 {
				games = append(games, newGame{Game: g, relapsed: before >= knownAfter, index: g.Events[first].Index, before: before})
			}
		}
	}
	for i, tally := range b.ByGame {
		g := &p.Games[i]
		addPracticeBefore(g)
		if g.Arrived != 0 {
			relapsed, clean := tally.Misses > 0 && before >= knownAfter, tally.Misses == 0 && tally.Chances > 0
			games = append(games, newGame{g, relapsed, clean, b.firstIn(g.ID), before})
		}
		before += tally.Misses
	}
	addPracticeBefore(nil)
	return games
}

// firstIn returns the index of the first move that shows the blindspot in a game, or 0.
func (b *Blindspot) firstIn(game store.GameID) int {
	for i := range slices.Backward(b.Events) {
		if b.Events[i].Game == game {
			return b.Events[i].Index
		}
	}
	return 0
}

// Reminder is the coach's one sentence on a new game that repeated a known blindspot. The zero Reminder is none.
type Reminder struct {
	Sentence string
	Index    int // of the move that did
}

// ReminderOn returns the reminder on a finished game, which is about the most urgent blindspot that it repeated.
func (ps *Profiles) ReminderOn(g library.Game) (Reminder, error) {
	if !g.Fresh || g.ID == 0 {
		return Reminder{}, nil
	}
	p, err := ps.Open()
	for i := range p.Blindspots {
		for _, played := range p.newGames(&p.Blindspots[i]) {
			if played.ID == g.ID && played.relapsed {
				return Reminder{reminder(p.Blindspots[i].Name, played.before), played.index}, nil
			}
		}
	}
	return Reminder{}, err
}

// Into returns the remark on the move at an index, with the reminder if that is the mistake which it is about.
func (r Reminder) Into(remark coach.Remark, m review.Move, index int) coach.Remark {
	if r.Sentence != "" && r.Index == index && m.Telling() {
		remark.Add(r.Sentence)
	}
	return remark
}

// ReminderOnMove returns the coach's sentence on a move that the student has just made, if it repeats a known
// blindspot, and else "".
func (ps *Profiles) ReminderOnMove(moves []review.Move, index int) (string, error) {
	mistake, isEvent := blindspot.Spot(moves, index)
	if !isEvent {
		return "", nil
	}
	p, err := ps.Open()
	for _, b := range p.Blindspots {
		if b.Pattern.Matches(mistake) && b.Total() >= knownAfter {
			return reminder(b.Name, b.Total()), nil
		}
	}
	return "", err
}

func reminder(name string, before int) string {
	return fmt.Sprintf("One of your blindspots is back: %s, seen %s before.", InSentence(name), times(before))
}
