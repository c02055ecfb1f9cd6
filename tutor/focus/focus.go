// Package focus closes the loop between training and real games. One blindspot is the focus for two weeks,
// and it counts as fixed only when misses per chance fall in later unassisted games.
package focus

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"kibitz/store"
	"kibitz/tutor/profile"
	"kibitz/tutor/schedule"
)

// Days is how long a focus lasts, unless it is fixed sooner.
const Days = 14

// A focus needs a blindspot that has shown this often, so that two weeks are not spent on an accident.
const fewestMisses = 4

// Focus is a blindspot that is or was the focus, with what the games say of it.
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

// Current returns the focus, which is a new one if the last has ended. It is false while no blindspot
// has shown often enough. Like all but [Focuses.Advance], it writes nothing.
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
	if _, changed = advance(p, stored, now); err != nil || !changed {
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
// and if none is left running, the most urgent blindspot is the next.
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
		record := store.Focus{Key: next.Key, Since: now, Until: schedule.Midnight(now, Days)}
		if i := slices.IndexFunc(all, func(f Focus) bool { return f.Key == next.Key }); i >= 0 {
			if all[i].Fixed.IsZero() {
				record.Since = all[i].Since // the evidence goes on growing
			}
			all = slices.Delete(all, i, i+1)
		}
		all, changed = append(all, Focus{record, next, prove(p.Games, next.ByGame, record.Since)}), true
	}
	slices.SortStableFunc(all, func(a, b Focus) int { return b.Until.Compare(a.Until) })
	return all, changed
}

// restDays is how long a fixed blindspot is left alone, however urgent its old mistakes make it look.
const restDays = 60

// ahead is the share of their peers' misses at which a student has better things to work on, by a coach's judgement.
const ahead = 2.0 / 3

// mostUncounted is the share of a profile's games that may still be on their way when a focus is picked. The
// first games of a long import often lead with another blindspot than all of them do.
const mostUncounted = 0.2

func unfinished(p profile.Profile) bool {
	return float64(p.Waiting+p.Unscored) > mostUncounted*float64(p.Waiting+len(p.Games))
}

// pick returns the most urgent blindspot that could be the focus, other than the running one.
func pick(p profile.Profile, focuses []Focus, now time.Time) (profile.Blindspot, bool) {
	if unfinished(p) {
		return profile.Blindspot{}, false
	}
	for _, b := range p.Blindspots {
		taken := slices.ContainsFunc(focuses, func(f Focus) bool {
			if active(f.Focus, now) {
				return f.Key == b.Key || f.Blindspot.Pattern.Overlaps(b.Pattern)
			}
			wasShown := f.Key == b.Key || b.Pattern.Within(f.Blindspot.Pattern)
			return wasShown && now.Before(f.Fixed.AddDate(0, 0, restDays))
		})
		if b.Misses >= fewestMisses && b.Compared && float64(b.Misses) > ahead*b.Peers && !taken {
			return b, true
		}
	}
	return profile.Blindspot{}, false
}
