package llm

import (
	"context"
	"errors"

	"kibitz/tutor/llm/gate"
)

// Tally counts how generations ended. The zero Tally is ready to use.
type Tally struct {
	Passed   int                 `json:"passed"`
	Rejected map[gate.Reason]int `json:"rejected,omitempty"`
	Failed   int                 `json:"failed"` // no provider replied
}

// Add counts the outcome of one [Client.Generate], given its error. Being off or cancelled is not one.
func (t *Tally) Add(err error) {
	rejection, rejected := errors.AsType[*gate.Rejection](err)
	switch {
	case err == nil:
		t.Passed++
	case rejected:
		if t.Rejected == nil {
			t.Rejected = map[gate.Reason]int{}
		}
		t.Rejected[rejection.Reason]++
	case !errors.Is(err, ErrOff) && !errors.Is(err, context.Canceled):
		t.Failed++
	}
}

// Rejections returns how many replies the gate rejected, for any reason.
func (t Tally) Rejections() int {
	total := 0
	for _, n := range t.Rejected {
		total += n
	}
	return total
}
