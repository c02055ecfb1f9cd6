package store

import (
	"encoding/binary"
	"errors"
	"math"
	"time"

	"kibitz/analysis/review"
)

// fields passes each field through a coder, which writes it or reads it, as varints and counted strings. A new
// field goes at the end, so that older rows can be shown until they are derived again.
func (e *Entry) fields(c *coder) {
	c.flag(&e.Partial) // first, for PartialEntries
	number(c, &e.ID)
	for side := range e.Players {
		text(c, &e.Players[side])
		number(c, &e.Ratings[side])
	}
	text(c, &e.Site)
	text(c, &e.Speed)
	c.time(&e.Time)
	text(c, &e.Result)
	text(c, &e.Opening.ECO)
	text(c, &e.Opening.Name)
	number(c, &e.Moves)
	text(c, &e.Origin)
	text(c, &e.Student)
	c.flag(&e.Ongoing)
	number(c, &e.Reviewed)
	for side := range e.Tallies {
		c.tally(&e.Tallies[side])
	}
	text(c, &e.Graph)
	text(c, &e.Line)
	text(c, &e.RatingScale)
	number(c, &e.Arrived)
	text(c, &e.SetAside)
	for _, flag := range [...]*bool{&e.Assisted, &e.Exercise, &e.Surveyed[0], &e.Surveyed[1]} {
		c.flag(flag)
	}
}

// MarshalBinary returns the compact form.
func (e Entry) MarshalBinary() ([]byte, error) {
	c := coder{out: make([]byte, 0, 192+len(e.Line))}
	e.fields(&c)
	return c.out, nil
}

// UnmarshalBinary reads the compact form. The entry's strings share one copy of the bytes.
func (e *Entry) UnmarshalBinary(raw []byte) error {
	c := coder{in: raw, copied: string(raw)}
	e.fields(&c)
	if len(e.Graph) == 0 {
		e.Graph = nil
	}
	return c.err
}

var errCutShort = errors.New("a derived record is cut short")

// coder appends to out or, if that is nil, consumes in.
type coder struct {
	out, in []byte
	copied  string // all of the input
	err     error
}

func number[N ~int | ~int64 | ~uint8 | ~uint64](c *coder, n *N) {
	if c.out != nil {
		c.out = binary.AppendVarint(c.out, int64(*n))
		return
	}
	value, size := binary.Varint(c.in)
	if size <= 0 && len(c.in) > 0 {
		c.in, c.err = nil, errCutShort
	}
	*n, c.in = N(value), c.in[max(size, 0):]
}

func text[S ~string | ~[]byte](c *coder, s *S) {
	size := len(*s)
	number(c, &size)
	switch {
	case c.out != nil:
		c.out = append(c.out, *s...)
	case size < 0 || size > len(c.in):
		c.in, c.err = nil, errCutShort
	default:
		*s, c.in = S(c.copied[len(c.copied)-len(c.in):][:size]), c.in[size:]
	}
}

func (c *coder) flag(b *bool) {
	var n int
	if *b {
		n = 1
	}
	number(c, &n)
	*b = n != 0
}

func (c *coder) time(t *time.Time) {
	second, nano := t.Unix(), t.Nanosecond()
	_, offset := t.Zone()
	number(c, &second)
	number(c, &nano)
	number(c, &offset)
	*t = time.Unix(second, int64(nano)).UTC()
	if offset != 0 {
		*t = t.In(time.FixedZone("", offset))
	}
}

func (c *coder) tally(t *review.Tally) {
	accuracy := math.Float64bits(t.Accuracy)
	number(c, &accuracy)
	t.Accuracy = math.Float64frombits(accuracy)
	number(c, &t.Moves)
	number(c, &t.Inaccuracies)
	number(c, &t.Mistakes)
	number(c, &t.Blunders)
}

// PartialEntries returns the stored rows of the games that are partial. It decodes no other, and so is
// several times as fast as reading the list.
func PartialEntries(tx *Tx) (partial []Entry, err error) {
	err = Entries.eachValue(tx, func(raw rawRecord) error {
		var row Derived[Entry]
		isWhole := len(raw.value) > stampSize && raw.value[stampSize] == 0
		if !isWhole && row.UnmarshalBinary(raw.value) == nil {
			partial = append(partial, row.Value)
		}
		return nil
	})
	return partial, err
}

// EveryGameHasEntry is false from an upgrade or a restore until the rows have been derived and saved.
func EveryGameHasEntry(tx *Tx) bool { return Entries.Count(tx) >= revisions.Count(tx) }
