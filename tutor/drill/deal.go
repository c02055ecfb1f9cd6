package drill

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/opening"
	"kibitz/engine/crash"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/store/puzzles"
	"kibitz/tutor/coach"
	"kibitz/tutor/openings"
	"kibitz/tutor/profile"
	"kibitz/tutor/puzzle"
	"kibitz/tutor/schedule"
)

// Request says what to drill. The zero Request is what is left of today's session.
type Request struct {
	Count     int    // cards, as far as the daily cap allows
	Blindspot string // a key, to drill that alone
	Kind      string // one of Kinds, likewise
}

// Check names what is wrong with a request, if anything is.
func (r Request) Check() error {
	if r.Count < 0 {
		return errors.New("the number of cards cannot be negative")
	}
	if r.Kind != "" && !slices.Contains(Kinds(), r.Kind) {
		return fmt.Errorf("%q is not a kind of card; they are %s", r.Kind, strings.Join(Kinds(), ", "))
	}
	if r.Blindspot != "" && profile.Name(r.Blindspot) == "" {
		return fmt.Errorf("%q is not a blindspot; `kibitz blindspots` lists yours", r.Blindspot)
	}
	return nil
}

// Session is the cards to be drilled, in order.
type Session struct {
	Cards   []Card
	Capped  bool  // the daily cap has left it shorter than was asked
	Trouble error // why a source of cards was passed over, if one was
}

// dealer chooses one session.
type dealer struct {
	*Drills
	request Request
	profile profile.Profile
	topics  []profile.Blindspot // those that the request covers
	book    func() (openings.Book, error)
	leaks   func() []opening.Leak // in the book
	pool    puzzle.Pool
	rating  int
	today   store.Day
	random  *rand.Rand

	known []store.Card     // every stored card
	days  []store.DrillDay // every day of answers
	done  store.DrillDay   // today's answers so far
	focus string           // the key of the running one, if any
	seen  map[string]bool  // the IDs of the stored cards and of those in hand

	size    int
	hand    []Card
	shelves map[shelf][]puzzles.Puzzle
	trouble error
}

// Deal chooses a session: due cards first, then some for the focus, and then cards for blindspots sampled by
// urgency. It asks no engine and changes nothing, and until a card is answered it gives the same session all day.
func (ds *Drills) Deal(r Request) (Session, error) {
	if err := r.Check(); err != nil {
		return Session{}, err
	}
	go ds.Engines.Model() // decoded while the records are read
	d, err := ds.newDealer()
	if err != nil {
		return Session{}, err
	}
	topics := d.profile.Blindspots
	if r.Blindspot != "" {
		b, _ := d.profile.Find(r.Blindspot)
		topics, r.Count = []profile.Blindspot{b}, cmp.Or(r.Count, schedule.SessionSize)
	}
	if d.request, d.topics = r, topics; r.Kind != "" {
		r.Count = cmp.Or(r.Count, schedule.SessionSize)
	}
	d.size = schedule.Allowance(r.Count, len(d.done.Answers))

	var ahead sync.WaitGroup
	defer ahead.Wait()
	if r.Blindspot == "" && d.size > 0 {
		ahead.Go(func() { // a long history's openings take as long as the other cards together
			defer crash.Guard()
			d.leaks()
		})
	}
	d.dealDue(topics, r.Blindspot != "")
	if r.Blindspot == "" {
		d.dealFocus()
	}
	d.dealOffers()
	d.dealSampled(topics)
	if r.Blindspot == "" && d.wants(tacticName) {
		d.dealBasics()
	}
	// The order gives nothing away, except that what was due comes first and a game comes last.
	d.random.Shuffle(len(d.hand), func(i, j int) { d.hand[i], d.hand[j] = d.hand[j], d.hand[i] })
	slices.SortStableFunc(d.hand, func(a, b Card) int { return cmp.Compare(a.turn(r), b.turn(r)) })
	return Session{d.hand, d.size < r.Count, d.trouble}, nil
}

func (ds *Drills) newDealer() (*dealer, error) {
	d := &dealer{
		Drills: ds, pool: ds.Puzzles, rating: ds.Settings.Rating(), today: schedule.DayOf(ds.Now()),
		seen: map[string]bool{}, shelves: map[shelf][]puzzles.Puzzle{}, book: sync.OnceValues(ds.Books.Open),
	}
	d.leaks = sync.OnceValue(func() []opening.Leak {
		book, _ := d.book() // whoever takes a leak reports the failure
		return book.Leaks(rules.White, rules.Black)
	})
	var reads errgroup.Group
	reads.Go(func() (err error) {
		defer crash.Guard()
		if d.profile, err = ds.Profiles.Open(); err != nil {
			return err
		}
		current, _, err := ds.Focuses.Current(d.profile)
		d.focus = current.Key
		return err
	})
	days, cards, err := ds.read(d.today)
	if err = cmp.Or(err, reads.Wait()); err != nil {
		return nil, err
	}
	d.known, d.days = cards, days
	if i := slices.IndexFunc(days, func(day store.DrillDay) bool { return day.Day == d.today }); i >= 0 {
		d.done = days[i]
	}
	for i := range d.known {
		d.seen[d.known[i].ID] = true
	}
	d.random = rand.New(rand.NewPCG(uint64(schedule.Date(d.today).Unix()), uint64(len(d.done.Answers))))
	return d, nil
}

func (d *dealer) room() int { return d.size - len(d.hand) }

// take adds a card to the hand, unless it is there, was set today or cannot be read.
func (d *dealer) take(record store.Card) bool {
	d.seen[record.ID] = true
	c, err := open(record)
	if err != nil || d.room() == 0 || slices.ContainsFunc(d.hand, func(held Card) bool { return held.ID == c.ID }) ||
		slices.ContainsFunc(d.done.Answers, func(a store.Answer) bool { return a.Card == c.ID }) {
		return false
	}
	if b, ok := d.profile.Find(c.Blindspot); ok {
		if c.Topic = b.Name; b.Misses > 0 {
			c.Claim, c.Count = b.Claim(), coach.Plural(b.Total(), "time")+" in your games"
		}
	}
	d.hand = append(d.hand, c)
	return true
}

// dueBlindspotShare is the part of a session, as a divisor, that due blindspots may claim from a backlog.
const dueBlindspotShare = 3

// dealDue deals the due cards, the least well known first, and makes sure that due blindspots come up: by
// one of those cards if they have any, so that a backlog takes in nothing new.
func (d *dealer) dealDue(topics []profile.Blindspot, only bool) {
	var due []store.Card
	for _, c := range d.known {
		if schedule.Due(c, d.today) && d.wants(c.Kind) && (rekey(&c, topics) || !only) {
			due = append(due, c)
		}
	}
	slices.SortStableFunc(due, func(a, b store.Card) int { return cmp.Compare(a.Memory.Stability, b.Memory.Stability) })

	// A relapse in a game leaves the shortest interval.
	waiting := slices.DeleteFunc(slices.Clone(topics), func(b profile.Blindspot) bool { return !b.Mastery.IsDue(schedule.Date(d.today)) })
	slices.SortStableFunc(waiting, func(a, b profile.Blindspot) int { return a.Mastery.Interval - b.Mastery.Interval })
	for _, b := range waiting[:min(len(waiting), d.size/dueBlindspotShare)] {
		if i := slices.IndexFunc(due, func(c store.Card) bool { return c.Blindspot == b.Key }); i < 0 || !d.take(due[i]) {
			d.draw(b)
		}
	}
	for _, c := range due {
		if d.room() > 0 {
			d.take(c)
		}
	}
}

// rekey moves a card to the blindspot that now holds its mistake, and reports whether one of them does.
func rekey(c *store.Card, topics []profile.Blindspot) bool {
	if slices.ContainsFunc(topics, func(b profile.Blindspot) bool { return b.Key == c.Blindspot }) {
		return true
	}
	drawnFor, _ := blindspot.ParsePattern(c.Blindspot)
	mistake := sync.OnceValue(c.Trains)
	i := slices.IndexFunc(topics, func(b profile.Blindspot) bool {
		return drawnFor.Within(b.Pattern) || drawnFor.Overlaps(b.Pattern) && b.Pattern.Matches(mistake())
	})
	if i >= 0 {
		c.Blindspot = topics[i].Key
	}
	return i >= 0
}

// focusShare is the part of a session, as a divisor, that goes to the focus however its urgency has fallen.
const focusShare = 4

// dealFocus tops up the cards of the focus.
func (d *dealer) dealFocus() {
	b, ok := d.profile.Find(d.focus)
	if !ok || b.Pattern.Causes == nil { // the clock's habits are drilled by a game, which is on offer anyway
		return
	}
	for more := true; more && d.room() > 0 && d.held(b) < d.size/focusShare; {
		more = d.draw(b)
	}
}

// held counts the cards in hand that train a blindspot.
func (d *dealer) held(b profile.Blindspot) (cards int) {
	for _, c := range d.hand {
		if rekey(&c.Card, []profile.Blindspot{b}) {
			cards++
		}
	}
	return cards
}

// cardsAMiss bounds a blindspot's part in a session, so that one slip in a first game does not fill a week.
const cardsAMiss = 3

// dealSampled draws for blindspots by a softmax of their urgency, until the hand is full or they are all dry.
func (d *dealer) dealSampled(topics []profile.Blindspot) {
	urgencies := make([]float64, len(topics))
	for i, b := range topics {
		urgencies[i] = b.Urgency
	}
	for weights := schedule.Softmax(urgencies); d.room() > 0; {
		i, ok := schedule.Pick(weights, d.random)
		if !ok {
			return
		}
		if b := topics[i]; d.request.Blindspot == "" && d.held(b) >= cardsAMiss*b.Total() || !d.draw(b) {
			weights[i] = 0
		}
	}
}

// lastResort is the weight of a kind that is to be drawn only when no other has a card.
const lastResort = 1e-9

// draw deals a new card for a blindspot, and reports whether any kind had one.
func (d *dealer) draw(b profile.Blindspot) bool {
	weights := make([]float64, len(kinds))
	for i, k := range kinds {
		if k.draw != nil && d.wants(k.name) {
			weights[i] = max(k.weight(b), lastResort)
		}
	}
	for {
		i, ok := schedule.Pick(weights, d.random)
		if !ok {
			return false
		}
		if c, ok := kinds[i].draw(d, b); ok {
			if c.Kind, c.Blindspot = kinds[i].name, b.Key; d.take(c) {
				return true
			}
		}
		weights[i] = 0
	}
}
