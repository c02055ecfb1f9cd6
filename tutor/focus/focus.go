// Package focus closes the loop between training and real games. One skill is the focus for two weeks, or a
// blindspot if the student chooses one, and it counts as fixed only when its mistakes fall in later unassisted games.
package focus

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/profile"
	"kibitz/tutor/schedule"
)

// Days is how long a focus lasts, unless it is fixed sooner.
const Days = 14

// A skill is picked only once it has shown this often, so that two weeks are not spent on an accident.
const fewestMisses = 4

// Focus is a skill or a blindspot that is or was the focus, with what the games say of it.
type Focus struct {
	store.Focus
	Blindspot profile.Blindspot
	Proof     Proof
}

// Focuses keeps the record of the student's focuses. It is safe for concurrent use.
type Focuses struct {
	DB  *store.DB
	Now func() time.Time
}

// Current returns the focus, which is a new one if the last has ended. It is false while it is too
// early for one. Like all but [Focuses.Advance] and [Focuses.Choose], it writes nothing.
func (fs *Focuses) Current(p profile.Profile) (Focus, bool, error) {
	now := fs.Now()
	all, err := fs.read(p, now)
	i := slices.IndexFunc(all, func(f Focus) bool { return active(f.Focus, now) })
	if i < 0 {
		return Focus{}, false, err
	}
	return all[i], true, err
}

// Briefing returns the sentences that name the focus before a game.
func (f Focus) Briefing() string {
	return fmt.Sprintf("Your focus: %s. %s", profile.InSentence(f.Blindspot.Name), f.Blindspot.Advice)
}

func (fs *Focuses) read(p profile.Profile, now time.Time) ([]Focus, error) {
	stored, err := store.Focuses.LoadAll(fs.DB)
	all, _ := advance(p, stored, now)
	return all, err
}

// Advance records a focus that has just been picked or proved fixed, and reports whether there was one.
func (fs *Focuses) Advance(p profile.Profile) (changed bool, err error) {
	now := fs.Now()
	stored, err := store.Focuses.LoadAll(fs.DB)
	_, changed = advance(p, stored, now)
	if err != nil || !changed {
		return false, err
	}
	return true, fs.DB.Update(func(tx *store.Tx) error {
		stored, err := store.Focuses.All(tx) // another kibitz may have been first
		all, _ := advance(p, stored, now)
		for _, f := range all {
			err = cmp.Or(err, store.Focuses.Put(tx, f.Key, f.Focus))
		}
		return err
	})
}

// DaysLeft returns how many days of the focus remain, today included.
func (f Focus) DaysLeft(now time.Time) int {
	return max(int(math.Round(f.Until.Sub(schedule.Midnight(now, 0)).Hours()/24)), 0)
}

func active(f store.Focus, now time.Time) bool { return f.Fixed.IsZero() && now.Before(f.Until) }

// advance returns the focuses as they stand at a time, the latest first: any that the games prove is fixed,
// and if none is left running, the costliest skill is the next.
func advance(p profile.Profile, stored []store.Focus, now time.Time) (all []Focus, changed bool) {
	running := false
	for _, record := range stored {
		b, known := p.Find(record.Key)
		if !known {
			continue
		}
		f := Focus{record, b, prove(p.Games, b.ByGame, record.Since)}
		if f.Fixed.IsZero() && f.Proof.Verdict == Improved {
			f.Fixed, changed = now, true
		}
		all, running = append(all, f), running || active(f.Focus, now)
	}
	if next, ok := pick(p, all, now); ok && !running {
		all, changed = begun(p, all, next, now), true
	}
	slices.SortStableFunc(all, func(a, b Focus) int { return b.Until.Compare(a.Until) })
	return all, changed
}

// begun returns the focuses with one that starts at a time.
func begun(p profile.Profile, all []Focus, next profile.Blindspot, now time.Time) []Focus {
	record := store.Focus{Key: next.Key, Since: now, Until: schedule.Midnight(now, Days)}
	if i := slices.IndexFunc(all, func(f Focus) bool { return f.Key == next.Key }); i >= 0 {
		if all[i].Fixed.IsZero() {
			record.Since = all[i].Since // the evidence goes on growing
		}
		all = slices.Delete(all, i, i+1)
	}
	return append(all, Focus{record, next, prove(p.Games, next.ByGame, record.Since)})
}

// Choose makes a skill or a blindspot the focus for two weeks, and ends the one that was running.
func (fs *Focuses) Choose(p profile.Profile, key string) error {
	if err := profile.CheckKey(key); err != nil {
		return err
	}
	chosen, _ := p.Find(key)
	now := fs.Now()
	return fs.DB.Update(func(tx *store.Tx) error {
		stored, err := store.Focuses.All(tx)
		var all []Focus
		for _, record := range stored {
			if active(record, now) {
				record.Until = now
			}
			all = append(all, Focus{Focus: record})
		}
		for _, f := range begun(p, all, chosen, now) {
			err = cmp.Or(err, store.Focuses.Put(tx, f.Key, f.Focus))
		}
		return err
	})
}

// restDays is how long a fixed skill is left alone, however costly its old mistakes make it look.
const restDays = 60

// Rests reports whether a focus was fixed so lately that it is to be left alone.
func (f Focus) Rests(now time.Time) bool { return now.Before(f.Fixed.AddDate(0, 0, restDays)) }

// mostUncounted is the share of a profile's games that may still be on their way when a focus is picked. The
// first games of a long import often lead with another skill than all of them do.
const mostUncounted = 0.2

func unfinished(p profile.Profile) bool {
	return float64(p.Waiting+p.Unscored) > mostUncounted*float64(p.Waiting+len(p.Games))
}

// pick returns the costliest skill that could be the focus, other than the running one. Among the top few, one
// that is worse than peers comes first: it is the surest to be the student's own.
func pick(p profile.Profile, focuses []Focus, now time.Time) (profile.Blindspot, bool) {
	if p.TooEarly() || unfinished(p) {
		return profile.Blindspot{}, false
	}
	unusual := slices.DeleteFunc(slices.Clone(p.TopSkills()), func(s profile.Skill) bool { return !s.WorseThanPeers })
	for _, s := range slices.Concat(unusual, p.Skills) {
		taken := slices.ContainsFunc(focuses, func(f Focus) bool {
			return f.Key == s.Key && (active(f.Focus, now) || f.Rests(now))
		})
		if s.Misses >= fewestMisses && !taken {
			return s.Blindspot, true
		}
	}
	return profile.Blindspot{}, false
}

// Plan says what to do for the rest of the focus, given the minutes of the daily session.
func (f Focus) Plan(minutes int) string {
	return fmt.Sprintf("%s Drill for %s a day, and play some games without help: only they can show a change.",
		f.Blindspot.Advice, coach.Plural(minutes, "minute"))
}
