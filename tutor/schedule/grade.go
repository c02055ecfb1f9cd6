package schedule

import (
	"time"

	"kibitz/store"
)

// The times by which a repeat is graded.
const (
	quick = 6 * time.Second
	slow  = 30 * time.Second
)

// Behaviour is what the student did with a card.
type Behaviour struct {
	Failed bool          // a wrong answer, a hint or a look at the solution
	Repeat bool          // they had answered the card before
	Shaky  bool          // they had just been shown the answer, or first gave another that was sound
	Spent  time.Duration // in thought
}

// Grade grades behaviour. Time counts only on a repeat: at first sight, careful thought is what is being taught.
func (b Behaviour) Grade() store.Grade {
	switch {
	case b.Failed:
		return store.Lapse
	case b.Shaky, b.Repeat && b.Spent > slow:
		return store.Hard
	case b.Repeat && b.Spent <= quick:
		return store.Easy
	}
	return store.Good
}
