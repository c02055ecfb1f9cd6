package drill

import (
	"cmp"
	"slices"

	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/openings"
	"kibitz/tutor/schedule"
)

const (
	// lineShare is the part of a session, as a divisor, that lines have whatever else is due. They never get more, so
	// those that are left over wait their turn, and make no backlog.
	lineShare = 4
	// knownStability is the days for which a line must be remembered before other lines pass over its moves.
	knownStability = 3
	// relapseDays is how long a move that was forgotten in a game brings its line back.
	relapseDays = 14
)

func linesADay(load schedule.Load) int { return max(load.Session/lineShare, 1) }

// lineDealer chooses the day's lines.
type lineDealer struct {
	*dealer
	book     openings.Book
	lines    openings.Lines
	stored   map[string]store.Card   // by ID
	lastSet  map[rules.Key]store.Day // for each position that has been asked for
	known    map[rules.Key]bool      // well enough to be passed over
	comments [2]map[rules.Key]string
	wanted   int
}

// dealLines deals the lines that the student has forgotten in a game, then those that are due, and then new ones.
// Within each, the commonest come first.
func (d *dealer) dealLines() {
	wanted := d.quota(openings.CardKind, linesADay(d.load))
	if wanted == 0 || !d.wants(openings.CardKind) {
		return
	}
	book, err := d.book()
	if err != nil || len(book.Repertoires[rules.White].Moves)+len(book.Repertoires[rules.Black].Moves) == 0 {
		return // the leaks report a failure
	}
	l := lineDealer{
		dealer: d, book: book, lines: book.Lines(), wanted: wanted,
		stored: map[string]store.Card{}, lastSet: map[rules.Key]store.Day{}, known: map[rules.Key]bool{},
	}
	for _, c := range d.stored { // in which only the student has retired any
		for _, p := range askedIn(&c) {
			l.stored[c.ID], l.lastSet[p.Key()] = c, max(l.lastSet[p.Key()], c.Memory.Last)
			l.known[p.Key()] = l.known[p.Key()] || c.Memory.Stability >= knownStability && !schedule.Due(c, d.today)
		}
	}
	l.dealForgotten()
	l.dealDue()
	l.dealNew()
}

func (l *lineDealer) dealForgotten() {
	now := l.Now()
	departures, err := l.book.DeparturesSince(schedule.Midnight(now, -relapseDays))
	l.trouble = cmp.Or(l.trouble, err)
	for _, left := range departures {
		day, key := schedule.DayOf(left.Time.In(now.Location())), left.Position.Key()
		if left.By != openings.Student || day >= l.today || l.lastSet[key] > day {
			continue
		}
		l.known[key] = false
		for _, end := range l.lines.Ends {
			isWithin := slices.ContainsFunc(ownTurns(end), func(p *rules.Position) bool { return p.Key() == key })
			if isWithin && l.deal(end) {
				break
			}
		}
	}
}

func (l *lineDealer) dealDue() {
	var ends []*rules.Position
	urgency := map[*rules.Position]float64{}
	for _, c := range l.due() {
		if asked := askedIn(&c); len(asked) > 0 {
			end := asked[len(asked)-1]
			ends, urgency[end] = append(ends, end), l.lines.Shares[end.Key()]*float64(1+max(schedule.Between(c.Memory.Due, l.today), 0))
		}
	}
	slices.SortStableFunc(ends, func(a, b *rules.Position) int { return cmp.Compare(urgency[b], urgency[a]) })
	for _, end := range ends {
		l.deal(end)
	}
}

// dealNew takes in turn the line whose new positions arise most often.
func (l *lineDealer) dealNew() {
	ends := slices.DeleteFunc(slices.Clone(l.lines.Ends), func(end *rules.Position) bool { return l.lastSet[end.Key()] != "" })
	for l.wanted > 0 && len(ends) > 0 {
		best, most := 0, 0.0
		for i, end := range ends {
			var gain float64
			for _, p := range ownTurns(end) {
				if l.lastSet[p.Key()] == "" {
					gain += l.lines.Shares[p.Key()]
				}
			}
			if gain > most {
				best, most = i, gain
			}
		}
		l.deal(ends[best])
		ends = slices.Delete(ends, best, best+1)
	}
}

// ownTurns returns the positions up to one in which its side was to move, as far back as one card asks.
func ownTurns(end *rules.Position) (turns []*rules.Position) {
	for p := end; p != nil && len(turns) < openings.LongestLine; p = p.Previous() {
		if p.Turn() == end.Turn() {
			turns = append(turns, p)
		}
	}
	slices.Reverse(turns)
	return turns
}

// deal deals the line that ends with the move in a position. Its known moves lead in.
func (l *lineDealer) deal(end *rules.Position) bool {
	id, side, turns := positionID(openings.CardKind, end), end.Turn(), ownTurns(end)
	prepared := l.book.Repertoires[side].Moves
	if l.wanted == 0 || len(prepared.Moves(end)) == 0 || l.stored[id].Retired {
		return false
	}
	for len(turns) > 1 && l.known[turns[0].Key()] {
		turns = turns[1:]
	}
	_, moves := end.Play(prepared.Moves(end)[0]).Played()
	lead := turns[0].Ply()
	isTaken := l.take(store.Card{
		ID: id, Kind: openings.CardKind, Source: fromGenerator, FEN: rules.Start().FEN(), Lead: moves[:lead],
		Best: uci.Line{Moves: moves[lead:]}, Plies: len(moves) - lead, Accepted: prepared.Moves(turns[0]), Memory: l.stored[id].Memory,
	})
	if !isTaken {
		return false
	}
	if l.comments[side] == nil {
		l.comments[side], _ = l.book.Comments(side) // Openings reports a chapter that cannot be read
	}
	l.hand[len(l.hand)-1].Comments = l.comments[side]
	for _, p := range turns {
		l.lastSet[p.Key()] = l.today
	}
	l.wanted--
	return true
}
