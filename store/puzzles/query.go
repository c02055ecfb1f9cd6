package puzzles

import (
	"math"
	"slices"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/store"
)

// Query asks for the puzzles most like a mistake.
type Query struct {
	Motifs       []motif.Kind          // a puzzle shows one of these; the zero Kind is a puzzle with none
	Like         blindspot.Description // its pieces, direction and phase count, where they are set
	Rating, Band int                   // a puzzle is rated within Band of Rating
	OnlyPhase    bool                  // it is of the phase of Like
	Count        int
	FewestPlies  int                  // of the solution
	Seen         func(id string) bool // may be nil
	Defensible   bool                 // leave out those known to make no defence puzzle
}

// Match is a puzzle that answers a query.
type Match struct {
	Puzzle
	Distance int
}

// Unlike is the Distance of facts that do not answer a query, and is greater than any other.
const Unlike = 9

// Distance says how unlike the query a puzzle's facts are. The weights put first what a player
// recognises first: the piece that strikes, and then the way that it moves.
func (q Query) Distance(facts blindspot.Description) int {
	distance := 0
	if q.Like.Actor != rules.NoKind && q.Like.Actor != facts.Actor {
		distance += 4
	}
	if q.Like.Direction != "" && q.Like.Direction != facts.Direction {
		distance += 2
	}
	if q.Like.Victim != rules.NoKind && q.Like.Victim != facts.Victim {
		distance++
	}
	if q.Like.Phase != facts.Phase {
		if q.OnlyPhase {
			return Unlike
		}
		distance++
	}
	return distance
}

// Admits reports whether a puzzle is in the band, long enough, unseen and, if need be, defensible.
func (q Query) Admits(p Puzzle) bool {
	return max(p.Rating-q.Rating, q.Rating-p.Rating) <= q.Band && len(p.Moves) > q.FewestPlies && (q.Seen == nil || !q.Seen(p.ID)) &&
		(!q.Defensible || p.Defence == nil || len(p.Defence.Sound) > 0)
}

// Nearest answers a query, nearest first. The same pool and query give the same answer.
func (f File) Nearest(q Query) (found []Match, err error) {
	err = f.db.View(func(tx *store.Tx) error {
		if !counts.Has(tx, countKey) {
			return nil
		}
		for distance := 0; distance < Unlike && len(found) < q.Count; distance++ {
			// Taking from the spans in turn mixes the motifs, the pieces and the two halves of the band.
			for turns := q.spans(distance); len(turns) > 0 && len(found) < q.Count; turns = turns[1:] {
				id, rest, ok := turns[0].next(tx, q.Seen)
				if !ok {
					continue
				}
				turns = append(turns, rest)
				p, _, err := records.Get(tx, id)
				if err != nil {
					return err
				}
				if q.Admits(p) && !slices.ContainsFunc(found, func(m Match) bool { return m.ID == id }) {
					found = append(found, Match{p, distance})
				}
			}
		}
		return nil
	})
	return found, f.explain(err)
}

// span is a run of index keys that share their facts. The ID starts at idAt in each.
type span struct {
	from, before string
	idAt         int
}

// next returns the span's first unseen puzzle, and the span after it.
func (s span) next(tx *store.Tx, seen func(string) bool) (id string, rest span, ok bool) {
	for {
		key, found := index.Seek(tx, s.from)
		if !found || key >= s.before {
			return "", s, false
		}
		s.from, id = key+"\x00", key[s.idAt:]
		if seen == nil || !seen(id) {
			return id, s, true
		}
	}
}

// spans lists where in the index the puzzles at a distance lie.
func (q Query) spans(distance int) []span {
	var all []span
	var facts blindspot.Description
	for _, facts.Direction = range [...]blindspot.Direction{blindspot.Forward, blindspot.Sideways, blindspot.Backward} {
		for facts.Phase = range rules.Endgame + 1 {
			for facts.Victim = range rules.King {
				for facts.Actor = range rules.King + 1 {
					if q.Distance(facts) != distance {
						continue
					}
					for _, facts.Motif = range q.Motifs {
						cell := cellKey(facts)
						low, middle, high := cell+ratingKey(q.Rating-q.Band), cell+ratingKey(q.Rating), cell+ratingKey(q.Rating+q.Band+1)
						all = append(all, span{middle, high, len(middle)}, span{low, middle, len(middle)})
					}
				}
			}
		}
	}
	return all
}

func cellKey(d blindspot.Description) string {
	return string(d.Motif) + string([]byte{0, byte(d.Actor), byte(d.Victim), d.Direction[0], byte(d.Phase)})
}

func ratingKey(rating int) string {
	rating = min(max(rating, 0), math.MaxUint16)
	return string([]byte{byte(rating >> 8), byte(rating)})
}
