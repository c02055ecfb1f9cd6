package blindspot

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// Risk is a way to go wrong in one of the student's positions.
type Risk struct {
	Description
	Index int     // of the student's move
	Share float64 // of peers, who go wrong in this way
	Plain bool    // the best move or a tempting one shows it, which makes the position a chance
}

// A profile reads some 15,000 risks, so they are stored as short text: three words, and then numbers.
const (
	riskWords, riskNumbers = 3, 8
	shareUnits             = 10_000
)

// MarshalText implements encoding.TextMarshaler.
func (r Risk) MarshalText() ([]byte, error) {
	bit := map[bool]int{true: 1}
	return fmt.Appendf(nil, "%s,%s,%s,%d,%d,%d,%d,%d,%d,%d,%d", r.Cause, string(r.Motif), r.Direction,
		bit[r.Missed], r.Actor, r.Victim, r.Distance, r.Phase, r.Index, int(math.Round(r.Share*shareUnits)), bit[r.Plain]), nil
}

// UnmarshalText reads what MarshalText wrote.
func (r *Risk) UnmarshalText(text []byte) (err error) {
	fields := strings.Split(string(text), ",")
	if len(fields) != riskWords+riskNumbers {
		return fmt.Errorf("%q is not a risk", text)
	}
	var n [riskNumbers]int
	for i, field := range fields[riskWords:] {
		if n[i], err = strconv.Atoi(field); err != nil {
			return err
		}
	}
	*r = Risk{Index: n[5], Share: float64(n[6]) / shareUnits, Plain: n[7] == 1, Description: Description{
		Cause: cause.Key(fields[0]), Motif: motif.Kind(fields[1]), Direction: Direction(fields[2]),
		Missed: n[0] == 1, Actor: rules.Kind(n[1]), Victim: rules.Kind(n[2]), Distance: n[3], Phase: rules.Phase(n[4]),
	}}
	return nil
}
