package board

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/golden"

	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/tui/theme"
)

// busy is a view with everything on it, and arrows of every shape to the board's edges.
func busy(t *testing.T) View {
	sq := rules.ParseSquare
	p := rulestest.Position(t, "", "e4 e5 Nf3 d6 Bb5+")
	v := Show(p)
	v.Selected, v.Targets, v.Cursor = sq("c7").Set(), p.Targets(sq("c7")), sq("g4").Set()
	v.Marks = []Mark{{sq("e5"), Loose}}
	v.Arrows = []Arrow{{sq("f3"), sq("e5"), Attack}, {sq("c1"), sq("h6"), Best}, {sq("a1"), sq("a8"), KingDanger}, {sq("a3"), sq("a3"), Best}}
	return v
}

func TestEveryBoardHasItsSizeOnEveryTerminal(t *testing.T) {
	v := busy(t)
	for _, profile := range []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI, colorprofile.ASCII} {
		for _, ascii := range []bool{false, true} {
			th := theme.New("", true, profile, ascii)
			for height := 9; height < 60; height += 4 {
				l := Fit(200, height, Pieces{Set: Sprites.For(th)})
				v.Flipped = !v.Flipped
				drawn := l.Render(v, th)
				if w, h := lipgloss.Size(drawn); w != l.Width || h != l.Height || h > height {
					t.Errorf("%v in %d rows: a layout of %dx%d drew %dx%d", profile, height, l.Width, l.Height, w, h)
				}
				if ascii && slices.ContainsFunc([]rune(drawn), func(r rune) bool { return r > unicode.MaxASCII }) {
					t.Errorf("%v in %d rows is not ASCII:\n%s", profile, height, drawn)
				}
			}
		}
	}
}

func TestAClickOnAPieceFindsItsSquare(t *testing.T) {
	for _, size := range spriteSizes {
		l := Fit(size.left()+8*size.columns, size.top()+4*size.halfRows+1, Pieces{})
		for s := range everySquare.All() {
			for _, flipped := range []bool{false, true} {
				if at := l.middle(place(s, flipped)); l.SquareAt(at.X, at.Y, flipped) != s {
					t.Fatalf("%dx%d: the middle of %v is on %v", l.Width, l.Height, s, l.SquareAt(at.X, at.Y, flipped))
				}
			}
		}
		if l.SquareAt(0, 2, false) != rules.NoSquare || l.SquareAt(5, l.Height-1, false) != rules.NoSquare {
			t.Errorf("%dx%d: the coordinates count as squares", l.Width, l.Height)
		}
	}
}

func TestSpritesFitTheirSquaresAndDiffer(t *testing.T) {
	for _, size := range spriteSizes {
		if size.sprites == nil {
			continue
		}
		seen := map[string]bool{}
		for _, s := range size.sprites[rules.Pawn:] {
			if len(s) >= size.halfRows || len(s[0]) >= 2*size.columns || seen[fmt.Sprint(s)] {
				t.Errorf("on squares of %dx%d, this is too large or a twin: %q", size.columns, size.halfRows, s)
			}
			seen[fmt.Sprint(s)] = true
		}
	}
}

func TestWithoutColourCharactersSayEverything(t *testing.T) {
	th := theme.New("", true, colorprofile.ASCII, true)
	golden.RequireEqual(t, ansi.Strip(Fit(43, 18, Pieces{Set: ASCII}).Render(busy(t), th)+"\n"+fmt.Sprintln(Legend(busy(t), th))))
}

func TestAPromotedPawnWasNotCaptured(t *testing.T) {
	p := rulestest.Position(t, "", "a4 b5 axb5 a6 bxa6 Bb7 axb7 Nf6 bxa8=Q")
	th := theme.New("", true, colorprofile.ASCII, true)
	for side, want := range map[rules.Color][2]string{rules.White: {"rbpp", "+18"}, rules.Black: {"", ""}} {
		if pieces, lead := Captured(p, side, th, ASCII); [2]string{ansi.Strip(pieces), lead} != want {
			t.Errorf("%v took %q and leads by %q, want %q", side, pieces, lead, want)
		}
	}
}

func TestPiecesThatAGameNeverHadWereNotCaptured(t *testing.T) {
	p := rulestest.Position(t, "4k3/7p/8/q7/8/8/3B1PP1/4K3 w", "Bxa5")
	if pieces, _ := Captured(p, rules.White, theme.New("", true, colorprofile.ASCII, true), ASCII); ansi.Strip(pieces) != "q" {
		t.Errorf("White took %q", pieces)
	}
}

func TestMarksAndArrowsLeaveEveryPieceInSight(t *testing.T) {
	th, v := theme.New("", true, colorprofile.TrueColor, false), busy(t)
	figures := func(l Layout, v View) (seen []rune) {
		rows := strings.Split(ansi.Strip(l.Render(v, th)), "\n")
		for s := range everySquare.All() {
			if p, at := v.Board[s], l.middle(place(s, false)); p != rules.NoPiece && l.glyph {
				seen = append(seen, []rune(rows[at.Y])[at.X])
			} else if corner := l.whole(place(s, false)).Min; p != rules.NoPiece {
				for y, row := range blockPieces[p.Kind()] {
					for x, r := range []rune(row) {
						if r != ' ' {
							seen = append(seen, []rune(rows[corner.Y+y])[corner.X+x])
						}
					}
				}
			}
		}
		return seen
	}
	for _, l := range []Layout{Fit(26, 9, Pieces{}), Fit(43, 18, Pieces{}), Fit(43, 18, Pieces{Set: Unicode}), Fit(80, 40, Pieces{Set: Unicode})} {
		if bare, marked := figures(l, View{Board: v.Board}), figures(l, v); !slices.Equal(bare, marked) {
			t.Errorf("at %dx%d the pieces %q became %q", l.Width, l.Height, string(bare), string(marked))
		}
	}
}
