package rules

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/notnil/chess"
	"github.com/notnil/chess/opening"

	"kibitz/assets"
)

var update = flag.Bool("update", false, "rewrite assets/openings.tsv from notnil/chess")

func TestOpeningTableMatchesTheLibrary(t *testing.T) {
	var rows []string
	for _, o := range opening.NewBookECO().Possible(nil) {
		p, err := Start().PlayText(o.PGN())
		if err != nil {
			t.Fatalf("%s: %v", o.Title(), err)
		}
		if p.Ply() > lastBookPly {
			t.Errorf("%s runs past lastBookPly", o.Title())
		}
		_, moves := p.Played()
		rows = append(rows, fmt.Sprintf("%s\t%s\t%s\n", o.Code(), o.Title(), strings.Trim(fmt.Sprint(moves), "[]")))
	}
	slices.Sort(rows)
	table := strings.Join(rows, "")
	if *update {
		if err := os.WriteFile("../../assets/openings.tsv", []byte(table), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if table != assets.Openings {
		t.Error("assets/openings.tsv is stale: run go generate ./engine/rules")
	}
}

// Random games hold the attack tables to the library: the same legal moves, names and positions.
func TestAttackTablesAgreeWithTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		p, theirs := Start(), chess.StartingPosition()
		for p.Ending() == "" && p.Ply() < 200 {
			valid, targets := theirs.ValidMoves(), map[Square]Squares{}
			if len(valid) != len(p.Moves()) {
				t.Fatalf("%s: %d moves, the library has %d", p, len(p.Moves()), len(valid))
			}
			moves := make([]Move, len(valid))
			for i, their := range valid {
				var m Move
				if err := m.UnmarshalText([]byte(their.String())); err != nil || !slices.Contains(p.Moves(), m) {
					t.Fatalf("%s: the library has %s", p, their)
				}
				moves[i] = m
				targets[m.From] |= m.To.Set()
				san := chess.AlgebraicNotation{}.Encode(theirs, valid[i])
				if got := p.SAN(m); got != san {
					t.Fatalf("%s: SAN(%s) = %s, the library has %s", p, m, got, san)
				}
				for _, text := range []string{san, m.String()} {
					if got, err := p.ParseMove(text); got != m {
						t.Fatalf("%s: ParseMove(%s) = %s, %v", p, text, got, err)
					}
				}
			}
			for from := range Square(64) {
				if p.Targets(from) != targets[from] {
					t.Fatalf("%s: wrong targets from %s", p, from)
				}
			}
			i := random.IntN(len(valid))
			p, theirs = p.Play(moves[i]), theirs.Update(valid[i])
			if reread, err := ParseFEN(theirs.String()); err != nil || reread.Key() != p.Key() {
				t.Fatalf("reached %s, the library %s (%v)", p, theirs, err)
			}
		}
	}
}
