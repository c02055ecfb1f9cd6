package syzygy_test

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"kibitz/engine/rules/rulestest"
	"kibitz/engine/syzygy"
)

func TestATableNeedsWhatItsCapturesAndPromotionsLeadTo(t *testing.T) {
	if got, want := syzygy.WithNeeds("KPvK"), []syzygy.Table{"KBvK", "KNvK", "KPvK", "KQvK", "KRvK"}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	if all := syzygy.WithNeeds("KRPvKR"); !slices.Contains(all, "KQRvKR") || !slices.Contains(all, "KRvKP") || slices.Contains(all, "KPvKP") {
		t.Errorf("got %v", all)
	}
	if small, all := len(syzygy.All(4)), len(syzygy.All(5)); small != 35 || all != 145 {
		t.Errorf("there are %d and %d", small, all)
	}
}

func TestOnlyWholeTablesCoverAPosition(t *testing.T) {
	pawn, rooks := rulestest.Position(t, "8/8/4k3/8/8/3K4/4p3/8 w", ""), rulestest.Position(t, "r7/8/4k3/8/8/3K4/8/7R w", "")
	for _, c := range []struct {
		missing, damaged, fault string
		pawn, rooks             bool
	}{
		{pawn: true, rooks: true},
		{missing: "KQvK.", rooks: true},
		{missing: "KQvKN.rtbz", fault: "KQvKN.rtbz is missing", pawn: true},
		{damaged: "KBvKP.rtbw", fault: "KBvKP.rtbw is damaged", pawn: true},
		{damaged: "KBvK.rtbw", fault: "KBvK.rtbw is damaged"},
	} {
		set := syzygy.Open(t.TempDir(), func(f syzygy.File, _ string) error {
			switch {
			case c.missing != "" && strings.HasPrefix(f.Name, c.missing):
				return fs.ErrNotExist
			case f.Name == c.damaged:
				return errors.New(f.Name + " is damaged")
			}
			return nil
		})
		if set.Covers(pawn) != c.pawn || set.Covers(rooks) != c.rooks || strings.Trim(fmt.Sprint(set.Faults), "[]") != c.fault {
			t.Errorf("%+v: got %v and %v, with %v", c, set.Covers(pawn), set.Covers(rooks), set.Faults)
		}
	}
}
