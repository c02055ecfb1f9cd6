package endtoend

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"
	"time"

	"kibitz/analysis/chance"
	"kibitz/analysis/opening"
	"kibitz/analysis/review"
	"kibitz/engine/enginetest"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/drill"
	"kibitz/tutor/jobs"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
	"kibitz/tutor/schedule"
	"kibitz/tutor/tutortest"
)

// history is the size of a made-up data folder.
type history struct{ games, drillDays int }

// make fills a folder with copies of the signature's reviewed games, a repertoire, and a session of drills for each day.
func (h history) make(t testing.TB, home string) {
	originals, cards := reviewedOriginals(t)
	student := tutortest.Open(t, home, "")
	must(t, student.Settings.Change(asSettled))
	adder, err := student.Library.NewAdder()
	must(t, err)
	const perTransaction = 1000
	now, random := time.Now(), rand.New(rand.NewPCG(1, 1))
	for first := 0; first < h.games; first += perTransaction {
		must(t, student.Library.Write(func(w *library.Writer) (err error) {
			for n := first; n < min(first+perTransaction, h.games) && err == nil; n++ {
				later, o := h.games-n, originals[n%len(originals)]
				if later > profile.MostGames && random.IntN(3) > 0 {
					o.entry.Value.Line = madeUpOpening(random)
				}
				err = o.copyTo(student.Library, w, adder, n, now.Add(-time.Duration(later)*time.Hour))
			}
			return err
		}))
	}
	h.drill(t, student.DB, cards, now)
	book, err := student.Books.Open()
	must(t, err)
	_, err = book.Draft(rules.White, rules.Black)
	must(t, err)
	_, err = student.Worker.ReviewAll(t.Context(), func(jobs.Progress) {})
	must(t, err)
}

func asSettled(s *store.Settings) { s.Welcomed, s.Rating, s.NoPause = true, 1500, true }

// original is a game with all that is stored of it. What is derived is copied too, which saves minutes.
type original struct {
	PGN      string
	Analysis review.Analysis
	Survey   store.Survey

	entry       store.Derived[store.Entry]
	observation store.Derived[store.Observation]
	digest      store.Derived[store.Digest]
}

// reviewedOriginals returns the signature's games from the starting position, and the cards that they give.
func reviewedOriginals(t testing.TB) (originals []original, cards []drill.Card) {
	student := tutortest.New(t)
	must(t, student.Settings.Change(asSettled))
	for line := range bytes.Lines(enginetest.Unpacked(t, "../../tutor/signature/testdata/games.jsonl.gz")) {
		var o original
		if must(t, json.Unmarshal(line, &o)); bytes.Contains(line, []byte("[FEN ")) {
			continue
		}
		g := tutortest.Store(t, student, o.PGN, o.Survey.Side)
		must(t, errors.Join(student.Library.SaveAnalysis(g, o.Analysis), student.Library.SaveSurvey(g, o.Survey)))
		originals = append(originals, o)
	}
	_, err := student.Worker.ReviewAll(t.Context(), func(jobs.Progress) {})
	must(t, err)
	for i := range originals {
		o, id := &originals[i], store.GameID(i+1)
		o.Analysis, o.Survey = load(t, student, store.Analyses, id), load(t, student, store.Surveys, id)
		o.entry, o.observation, o.digest = load(t, student, store.Entries, id), load(t, student, store.Observations, id), load(t, student, store.Digests, id)
	}
	session, err := student.Drills.Deal(drill.Request{Count: 40})
	must(t, err)
	return originals, session.Cards
}

func load[V any](t testing.TB, student *tutortest.Tutor, table store.Table[store.GameID, V], id store.GameID) V {
	record, err := table.Load(student.DB, id)
	must(t, err)
	return record
}

var replacedTags = regexp.MustCompile(`\[(Date|White|Black) .*\n`)

// copyTo stores the game as the nth of a history, with its own opponent and time.
func (o original) copyTo(games *library.Library, w *library.Writer, adder *library.Adder, n int, played time.Time) error {
	side, _ := o.Survey.Side.Color()
	tags := fmt.Sprintf("[%s \"student\"]\n[%s \"opponent%d\"]\n", side, side.Other(), n) + played.UTC().Format("[UTCDate \"2006.01.02\"]\n[UTCTime \"15:04:05\"]\n")
	score, err := pgn.Parse(tags + replacedTags.ReplaceAllString(o.PGN, ""))
	if err != nil {
		return err
	}
	in := games.Prepare(score, store.FromFile, "a benchmark")
	in.Record.Student = o.Survey.Side
	id, _, err := adder.Add(w, &in)
	if err = errors.Join(err, store.Analyses.Put(w.Tx, id, o.Analysis), store.Surveys.Put(w.Tx, id, o.Survey)); err != nil {
		return err
	}
	revision, e := store.RevisionOf(w.Tx, id), &o.entry.Value
	o.entry.Stamp.Revision, o.observation.Stamp.Revision, o.digest.Stamp.Revision = revision, revision, revision
	e.ID, e.Players, e.Time = id, in.Entry.Players, in.Entry.Time
	return errors.Join(store.Entries.Put(w.Tx, id, o.entry), store.Observations.Put(w.Tx, id, o.observation), store.Digests.Put(w.Tx, id, o.digest))
}

// madeUpOpening stands in the rows of two older games in three, as thirty openings would make too narrow a tree. Each
// move is one of a few. One in eight is unsound from move 5 on, so that the worst leaks are still those of real games.
func madeUpOpening(random *rand.Rand) opening.Line {
	p, judged := rules.Start(), make([]review.Move, opening.Depth)
	for i := 0; i < opening.Depth && p.Ending() == ""; i++ {
		moves := p.Moves()
		p = p.Play(moves[(len(moves)*2/3+int(random.ExpFloat64()))%len(moves)])
		judged[i] = review.Move{Verdict: review.Good, Loss: 1, Grader: review.Grader{Curve: chance.Lichess}}
		if p.Key()%8 == 0 && p.MoveNumber() > 5 {
			judged[i].Best.Score.Centipawns, judged[i].Loss = 80, 7
		}
	}
	return opening.LineOf(p, judged)
}

// drill stores a session for each day up to yesterday, of copies of some cards. One in four was failed and comes back.
func (h history) drill(t testing.TB, db *store.DB, cards []drill.Card, now time.Time) {
	const session = 12 // cards, which take ten minutes
	today := schedule.DayOf(now)
	cards = slices.DeleteFunc(cards, func(c drill.Card) bool { return c.PlayOut != nil })
	trains := make([]store.Answer, len(cards))
	for i, c := range cards {
		trains[i] = store.Answer{Kind: c.Kind, Blindspot: c.Blindspot, Skill: c.Skill, Rating: c.Rating, Spent: 30 * time.Second, Mistake: c.Trains()}
	}
	must(t, db.Update(func(tx *store.Tx) (err error) {
		for ago := h.drillDays; ago > 0 && err == nil; ago-- {
			day := store.DrillDay{Day: schedule.After(today, -ago)}
			for n := ago * session; n < (ago+1)*session; n++ {
				card, answer := cards[n%len(cards)].Card, trains[n%len(cards)]
				card.ID, card.Game = fmt.Sprint(card.ID, "-", n), nil
				card.Memory = store.Memory{Stability: float64(ago), Difficulty: 5, Last: day.Day}
				answer.Card, answer.Time, answer.Grade = card.ID, now.AddDate(0, 0, -ago), store.Good
				if n%4 == 0 {
					answer.Grade, card.Memory.Lapses, card.Memory.Due = store.Lapse, 1, schedule.After(today, ago-2)
				}
				day.Answers, err = append(day.Answers, answer), errors.Join(err, store.Cards.Put(tx, card.ID, card))
			}
			err = errors.Join(err, store.DrillDays.Put(tx, day.Day, day))
		}
		return err
	}))
}
