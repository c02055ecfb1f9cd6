package profile

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/store"
	"kibitz/tutor/schedule"
)

// trainingLog is all that the student has done about their blindspots, but for their games.
type trainingLog struct {
	answers     []drawnAnswers // in the order of their keys
	checkpoints map[string]store.Checkpoint
	checkedAt   int64                // when the last of those was set: they sum up all that came before
	fixed       map[string]time.Time // by the key of a focus
	zone        *time.Location       // the student's
	until       int64                // answers from then on are left out, unless it is 0
}

// drawnAnswers is the answers to the cards that were drawn for one blindspot, or for one skill.
type drawnAnswers struct {
	key     string
	pattern blindspot.Pattern
	answers []loggedAnswer
}

type loggedAnswer struct {
	*store.Answer
	at    int64     // in Unix nanoseconds
	day   time.Time // as schedule.Date gives it
	isNew bool      // no earlier card had its position
}

func (ps *Profiles) readLog(tx *store.Tx) (trainingLog, error) {
	now := ps.Now()
	log := trainingLog{checkpoints: map[string]store.Checkpoint{}, fixed: map[string]time.Time{}, zone: now.Location()}
	latest := schedule.After(schedule.DayOf(now), 1)
	var err error
	log.answers, err = ps.answers.read(tx, latest, log.zone)
	return log, cmp.Or(err,
		store.Checkpoints.Each(tx, func(key string, c store.Checkpoint) error {
			log.checkpoints[key] = c
			if schedule.DayOf(c.At) <= latest {
				log.checkedAt = max(log.checkedAt, c.At.UnixNano())
			}
			return nil
		}),
		store.Focuses.Each(tx, func(key string, f store.Focus) error {
			log.fixed[key] = f.Fixed
			return nil
		}))
}

// answerCache keeps the answers sorted by what they were drawn for, until there is another or the day changes.
type answerCache struct {
	mu      sync.Mutex
	version answersVersion
	answers []drawnAnswers
}

type answersVersion struct {
	sum    uint64
	latest store.Day // the last that a right clock can have given
	zone   *time.Location
}

func (c *answerCache) read(tx *store.Tx, latest store.Day, zone *time.Location) ([]drawnAnswers, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if version := (answersVersion{store.DrillDays.Sum(tx), latest, zone}); version != c.version {
		days, err := store.DrillDays.Shared(tx)
		if err != nil {
			return nil, err
		}
		c.version, c.answers = version, sortAnswers(days, latest, zone)
	}
	return c.answers, nil
}

func sortAnswers(days []store.DrillDay, latest store.Day, zone *time.Location) (sorted []drawnAnswers) {
	byKey := map[string][]loggedAnswer{}
	met := map[string]bool{}
	for _, record := range days {
		day := schedule.Date(record.Day)
		wrongClock := record.Day > latest // such answers count as long ago, so that later ones can set the schedule
		if wrongClock {
			day = time.Unix(0, 0).UTC()
		}
		morning := time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, zone)
		for i := range record.Answers {
			_, position, _ := strings.Cut(record.Answers[i].Card, ":") // after the card's kind
			answer := loggedAnswer{&record.Answers[i], morning.UnixNano(), day, !met[position]}
			if answer.Grade == 0 {
				continue
			}
			met[position] = true
			if !answer.Time.IsZero() && !wrongClock {
				answer.at = answer.Time.UnixNano()
			}
			for _, key := range slices.Compact([]string{answer.Blindspot, answer.Skill}) {
				if key != "" {
					byKey[key] = append(byKey[key], answer)
				}
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		pattern, _ := blindspot.ParsePattern(key)
		sorted = append(sorted, drawnAnswers{key, pattern, byKey[key]})
	}
	return sorted
}

// trains reports whether one of the answers trains a blindspot. It goes by the mistake that the card showed, so
// that it does not matter how the patterns have been divided or joined since.
func (d *drawnAnswers) trains(b *Blindspot, a *loggedAnswer) bool {
	switch {
	case d.key == b.Key:
		return true
	case d.pattern.Matches(a.Mistake):
		return b.Pattern.Matches(a.Mistake)
	}
	return d.pattern.Within(b.Pattern)
}

// step is something that moves a mastery.
type step struct {
	at     int64
	drawn  *drawnAnswers // with the answer, if it is one
	answer *loggedAnswer
	apply  func(*schedule.Mastery) // for any other
}

// masteryOf replays all that has moved a blindspot's mastery.
//
// Cards that were drawn for a part of it, before a refit joined that with others, have trained only that part. So
// the level is a mean over the student's mistakes, each of which has the answers that were meant for its like.
func (p Profile) masteryOf(b *Blindspot) schedule.Mastery {
	steps := append(p.log.stepsFor(b), p.gameSteps(b)...)
	slices.SortStableFunc(steps, func(x, y step) int { return cmp.Compare(x.at, y.at) })
	mastery := replay(steps, func(*drawnAnswers) bool { return true })
	isPart := func(s step) bool { return s.drawn != nil && s.drawn.key != b.Key && !b.Pattern.Within(s.drawn.pattern) }
	if len(b.Events) == 0 || !slices.ContainsFunc(steps, isPart) {
		return mastery
	}
	levels, sum := map[blindspot.Description]float64{}, 0.0
	for _, e := range b.Events {
		if _, known := levels[e.Description]; !known {
			levels[e.Description] = replay(steps, func(d *drawnAnswers) bool { return d.pattern.Matches(e.Description) }).Level
		}
		sum += levels[e.Description]
	}
	mastery.Level = sum / float64(len(b.Events))
	return mastery
}

func replay(steps []step, counts func(*drawnAnswers) bool) (m schedule.Mastery) {
	for _, s := range steps {
		if s.drawn == nil {
			s.apply(&m)
		} else if counts(s.drawn) {
			m.Answer(s.answer.Grade, s.answer.isNew, s.answer.day)
		}
	}
	return m
}

func (log trainingLog) stepsFor(b *Blindspot) (steps []step) {
	for i := range log.answers {
		drawn := &log.answers[i]
		if drawn.key != b.Key && !drawn.pattern.Overlaps(b.Pattern) {
			continue
		}
		steps = slices.Grow(steps, len(drawn.answers))
		for k := range drawn.answers {
			if a := &drawn.answers[k]; drawn.trains(b, a) && (log.until == 0 || a.at < log.until) {
				steps = append(steps, step{at: a.at, drawn: drawn, answer: a})
			}
		}
	}
	// Proof is of the very pattern that was tested, and says nothing of its parts or of a wider one.
	if fixed := log.fixed[b.Key]; !fixed.IsZero() {
		steps = append(steps, step{at: fixed.UnixNano(), apply: (*schedule.Mastery).Fix})
	}
	if c, found := log.checkpoints[b.Key]; found {
		steps = append(steps, step{at: log.checkedAt, apply: func(m *schedule.Mastery) {
			m.SetLevel(c.Level)
			m.Setback, m.Interval, m.Due = c.Setback, c.Interval, schedule.Date(schedule.DayOf(c.Due))
		}})
	}
	return steps
}

// gameSteps returns the relapses and the clean games, among those that were played here or synced.
func (p Profile) gameSteps(b *Blindspot) (steps []step) {
	if isSkill(b.Key) { // which shows in most games, so that one more is no relapse
		return nil
	}
	add := func(g *Game, apply func(m *schedule.Mastery, day time.Time)) {
		arrival := time.Unix(g.Arrived, 0).In(p.log.zone)
		day := schedule.Date(schedule.DayOf(arrival))
		steps = append(steps, step{at: arrival.UnixNano(), apply: func(m *schedule.Mastery) { apply(m, day) }})
	}
	for _, g := range p.newGames(b) {
		if g.relapsed {
			add(g.Game, (*schedule.Mastery).Relapse)
		} else if g.clean {
			add(g.Game, func(m *schedule.Mastery, _ time.Time) { m.CleanGame() })
		}
	}
	return steps
}

// BeforeAnswers returns the profile without the answers that were given from a time on.
func (p Profile) BeforeAnswers(from time.Time) Profile {
	p.log.until = from.UnixNano()
	return p
}
