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

	"kibitz/analysis/opening"
	"kibitz/engine/crash"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/store/puzzles"
	"kibitz/tutor/openings"
	"kibitz/tutor/profile"
	"kibitz/tutor/puzzle"
	"kibitz/tutor/schedule"
)

// Request says what to drill. The zero Request is what is left of today's session.
type Request struct {
	Count     int    // cards, as far as the daily cap allows
	Blindspot string // the key of a skill or a blindspot, to drill that alone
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
	if r.Blindspot != "" {
		return profile.CheckKey(r.Blindspot)
	}
	return nil
}

// Session is the cards to be drilled, in order.
type Session struct {
	Cards   []Card
	Capped  bool  // the daily cap has left it shorter than was asked
	Cap     int   // in cards
	Scarce  bool  // puzzles were wanted that the pool lacks, and Lichess's have not been fetched
	Trouble error // why a source of cards was passed over, if one was
}

// dealer chooses one session.
type dealer struct {
	*Drills
	request Request
	profile profile.Profile
	book    func() (openings.Book, error)
	leaks   func() []opening.Leak // in the book
	pool    puzzle.Pool
	rating  int
	today   store.Day
	load    schedule.Load
	random  *rand.Rand

	records
	done    store.DrillDay  // today's answers so far
	focus   string          // the key of the running one, if any
	resting []string        // the keys of those that have just been fixed
	seen    map[string]bool // the IDs of the stored cards and of those in hand

	leading  []string // the keys of the focus and the top skills, while the rest have only their share
	anyLevel bool     // a card from the student's games may be far too hard or too easy, as no other is left
	size     int      // the session's load
	hand     []Card
	shelves  map[shelf][]puzzles.Puzzle
	twins    []twin
	scarce   bool
	trouble  error
}

// Deal chooses a session. It asks no engine and changes nothing, and until a card is answered it gives the same
// session all day.
func (ds *Drills) Deal(r Request) (Session, error) {
	if err := r.Check(); err != nil {
		return Session{}, err
	}
	go ds.Engines.Model() // decoded while the records are read
	d, err := ds.newDealer()
	if err != nil {
		return Session{}, err
	}
	load := d.load
	if r.Blindspot != "" || r.Kind != "" {
		r.Count = cmp.Or(r.Count, load.Session)
	}
	d.request, d.size = r, load.Allowance(r.Count, loadOf(d.done.Answers))
	if r.Blindspot != "" {
		d.dealOnly(r.Blindspot)
	} else if d.size > 0 {
		d.dealDaily()
	}
	d.arrange()
	if d.scarce {
		count, _ := d.pool.Count()
		d.scarce = count < puzzle.UsualFetch/2 && d.trouble == nil
	}
	return Session{Cards: d.hand, Capped: d.size < r.Count, Cap: load.Cap, Scarce: d.scarce, Trouble: d.trouble}, nil
}

// dealOnly deals for one skill or blindspot.
func (d *dealer) dealOnly(key string) {
	d.dealDue(func(c *store.Card) bool { return d.trains(c, key) })
	d.dealOffers()
	d.dealSampled(d.topicsOf(key), d.size)
}

// A part of a session, as a divisor: what goes to the focus, and the most that goes to all but the focus and the
// top skills while those have cards.
const focusShare, restShare = 3, 3

// dealDaily deals the lines, what is due, then the focus's part and the offers, and fills up from the top skills. Only if those
// run dry does the rest get more than its share, or a skill that has just been fixed get any.
func (d *dealer) dealDaily() {
	var ahead sync.WaitGroup
	defer ahead.Wait()
	ahead.Go(func() { // a long history's openings take as long as the other cards together
		defer crash.Guard()
		d.leaks()
	})
	d.dealLines()
	top := slices.DeleteFunc(slices.Clone(d.profile.TopSkills()), func(s profile.Skill) bool { return slices.Contains(d.resting, s.Key) })
	if d.request.Kind == "" && (len(top) > 0 || d.focus != "") {
		d.leading = append(keysOf(top), d.focus)
	}
	d.dealRelapses()
	d.dealDue(func(c *store.Card) bool { return !slices.Contains(d.resting, skillOf(*c)) })
	d.dealSampled(d.topicsOf(d.focus), d.size/focusShare-d.held(d.focus))
	d.dealOffers()
	for _, s := range top {
		d.dealSampled(d.topicsOf(s.Key), 1-d.held(s.Key))
	}
	d.dealSampled(d.weighted(top), d.size)

	d.leading = nil
	d.dealDue(func(*store.Card) bool { return true })
	d.dealSampled(d.weighted(d.profile.Skills), d.size)
	if d.wants(tacticName) {
		d.dealBasics()
	}
}

func (ds *Drills) newDealer() (*dealer, error) {
	d := &dealer{
		Drills: ds, pool: ds.Puzzles, rating: ds.Settings.Rating(), today: schedule.DayOf(ds.Now()),
		shelves: map[shelf][]puzzles.Puzzle{}, book: sync.OnceValues(ds.Books.Open),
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
		report, err := ds.Focuses.Weekly(d.profile)
		if report.Focus != nil {
			d.focus = report.Focus.Key
		}
		for _, f := range report.Past {
			if f.Rests(report.To) {
				d.resting = append(d.resting, f.Key)
			}
		}
		return err
	})
	var err error
	d.records, err = ds.read(d.today, d.today)
	if err = cmp.Or(err, reads.Wait()); err != nil {
		return nil, err
	}
	d.seen = make(map[string]bool, len(d.ids))
	for _, id := range d.ids {
		d.seen[id] = true
	}
	d.load = ds.loadOn(d.today, d.days)
	if i := slices.IndexFunc(d.days, func(day store.DrillDay) bool { return day.Day == d.today }); i >= 0 {
		d.done = d.days[i]
	}
	d.random = rand.New(rand.NewPCG(uint64(schedule.Date(d.today).Unix()), uint64(len(d.done.Answers))))
	return d, nil
}

// due returns the cards that are due, the least well known first.
func (d *dealer) due() (cards []store.Card) {
	for _, c := range d.known {
		if schedule.Due(c, d.today) && d.wants(c.Kind) {
			cards = append(cards, c)
		}
	}
	slices.SortStableFunc(cards, func(a, b store.Card) int { return cmp.Compare(a.Memory.Stability, b.Memory.Stability) })
	return cards
}

// dealDue deals those of the due cards that pass a test. Lines have a share of their own.
func (d *dealer) dealDue(wanted func(*store.Card) bool) {
	for _, c := range d.due() {
		if d.room() > 0 && c.Kind != openings.CardKind && wanted(&c) {
			d.take(c)
		}
	}
}

// relapseShare is the part of a session, as a divisor, that blindspots which have come back may claim from a backlog.
const relapseShare = 4

// dealRelapses makes sure that a blindspot comes up the day after it showed in a game or was failed: by a card that
// is due if it has one, so that a backlog takes in nothing new.
func (d *dealer) dealRelapses() {
	due := d.due()
	for _, b := range d.profile.Blindspots {
		if b.Mastery.Interval > 1 || !b.Mastery.IsDue(schedule.Date(d.today)) || len(d.hand)-d.holds(openings.CardKind) >= d.size/relapseShare {
			continue
		}
		if i := slices.IndexFunc(due, func(c store.Card) bool { return d.trains(&c, b.Key) }); i < 0 || !d.take(due[i]) {
			d.dealSampled(d.topicsOf(b.Key), 1)
		}
	}
}
