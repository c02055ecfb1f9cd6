package coach_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/analysis/review"
	"kibitz/engine/enginetest"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
)

const san = `(?:O-O(?:-O)?|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?)[+#]?`

var (
	numberedLine = regexp.MustCompile(`(\d+\.(?:\.\.)?)` + san + `(?: (?:\d+\.)?` + san + `)*`)
	namedMan     = regexp.MustCompile(`(?i)(your|the|isolated|passed) (pawn|knight|bishop|rook|queen|king) on ([a-h][1-8])`)
	bareMove     = regexp.MustCompile(`\b` + san)
	squareName   = regexp.MustCompile(`\b[a-h][1-8]\b`)
	sentenceEnd  = regexp.MustCompile(`[.?]( |$)`)
	malformed    = regexp.MustCompile(`%!|  | [,.:]|\bthe on\b|\bon -|centipawn|^[A-H](x[a-h])?[1-8]|\. [A-H](x[a-h])?[1-8]`)
)

// untruth returns the first thing that a text names which is not there, or "". Numbered moves must be
// playable from a known position with that number. A piece must stand on its square in a position that the
// reader has in mind: one of the boards, or one on a line that the text quotes.
func untruth(text string, student coach.Seat, boards, known []*rules.Position) string {
	inMind := slices.Clone(boards)
	for _, quoted := range numberedLine.FindAllStringSubmatch(text, -1) {
		before := len(inMind)
		for _, from := range slices.Concat(inMind, known) {
			if from.NumberPrefix() != quoted[1] {
				continue
			}
			if end, err := from.PlayText(quoted[0]); err == nil {
				_, moves := end.Played()
				if moves = moves[len(moves)-(end.Ply()-from.Ply()):]; from.LineSAN(moves...) == quoted[0] {
					inMind = append(inMind, motif.NewLine(from, moves)...)
				}
			}
		}
		if len(inMind) == before {
			return "the line " + quoted[0]
		}
	}
	for _, named := range namedMan.FindAllStringSubmatch(text, -1) {
		if !slices.ContainsFunc(inMind, func(p *rules.Position) bool {
			piece := p.At(rules.ParseSquare(named[3]))
			return piece.Kind().String() == named[2] && (!strings.EqualFold(named[1], "your") || coach.SeatOf(piece.Color()) == student)
		}) {
			return named[0]
		}
	}
	for _, word := range bareMove.FindAllString(numberedLine.ReplaceAllString(text, ""), -1) {
		legal := slices.ContainsFunc(inMind, func(p *rules.Position) bool { return canPlay(p, word) || canPlay(p.Pass(), word) })
		s := rules.ParseSquare(word)
		inPlay := s != rules.NoSquare && slices.ContainsFunc(inMind, func(p *rules.Position) bool {
			return p.At(s) != rules.NoPiece || p.Attackers(s, rules.White)|p.Attackers(s, rules.Black) != 0
		})
		if !legal && !inPlay {
			return word
		}
	}
	return malformed.FindString(text)
}

// canPlay reports whether a move, which may lack its sign of check, is legal in a position that may be nil.
func canPlay(p *rules.Position, san string) bool {
	return p != nil && slices.ContainsFunc(p.Moves(), func(m rules.Move) bool { return p.SAN(m) == san || strings.TrimRight(p.SAN(m), "+#") == san })
}

// flaw returns what is wrong with a remark, or "".
func flaw(r coach.Remark, a coach.Audience, boards, known []*rules.Position) string {
	if n := len(sentenceEnd.FindAllString(r.Text, -1)); n > 4 {
		return fmt.Sprint(n, " sentences")
	}
	if r.From != nil {
		if _, err := r.From.PlayLine(r.Line); err != nil {
			return err.Error()
		}
	}
	for _, mark := range r.Marks.Squares {
		if mark.Kind != coach.KingDanger && !slices.ContainsFunc(boards, func(p *rules.Position) bool { return p.At(mark.Square) != rules.NoPiece }) {
			return "a mark on the empty " + mark.Square.String()
		}
	}
	return untruth(r.Text, a.Student, boards, known)
}

// checkRemarks holds all that the coach can say of a game's moves against the board, for every audience.
func checkRemarks(t *testing.T, moves []review.Move) {
	t.Helper()
	var everyLine []*rules.Position
	for i, m := range moves {
		boards := []*rules.Position{m.Position, m.Position.Play(m.Move)}
		lines := slices.Concat(motif.NewLine(m.Position, m.Best.Moves), motif.NewLine(m.Position, m.Played.Moves))
		everyLine = append(everyLine, lines...)
		known := slices.Concat(m.Position.History(), lines)
		for level := coach.Beginner; level <= coach.Advanced; level++ {
			a := coach.Audience{Level: level, Student: coach.SeatOf(m.Mover())}
			live, watcher := a, coach.Audience{Level: level}
			live.Live = true
			hints := a.Hints(m.Position, m.Best)
			remarks := []coach.Remark{a.OnMove(moves, i), live.OnMove(moves[:i+1], i), watcher.OnMove(moves, i), a.OnCandidate(m),
				a.OnLine(m.Position, m.Best), a.OnTry(m.Position, m.Best, m.Played, m.Probes), {Text: a.Focus(m.Position, moves[i:i+1])}}
			remarks = append(remarks, hints[:]...)
			for _, r := range remarks {
				if wrong := flaw(r, a, append(boards, m.Position.Play(m.Best.First())), known); wrong != "" {
					t.Errorf("%s, %s, %v: %q is wrong in %q", m.Position.FEN(), m.SAN(), level, wrong, r.Text)
				}
			}
			if text := a.OnMove(moves, i).Text; m.Peers != nil && m.Verdict.IsError() && len(sentenceEnd.FindAllString(text, -1)) < 2 {
				t.Errorf("%s, %s: an error gets only %q", m.Position.FEN(), m.SAN(), text)
			}
		}
	}
	a := coach.Audience{Student: coach.SeatOf(rules.White)}
	for _, sentence := range a.OnGame(moves, rules.Unfinished).Sentences() {
		if wrong := untruth(sentence, a.Student, everyLine, nil); wrong != "" {
			t.Errorf("%q is wrong in the summary %q", wrong, sentence)
		}
	}
}

// sampleGame plays and judges a game between players of a rating, whose moves are drawn from the human model.
func sampleGame(t testing.TB, pool *uci.Pool, random *rand.Rand, rating int) (moves []review.Move) {
	for p := rules.Start(); p.Ending() == "" && p.Ply() < 90; {
		odds, at := human.Embedded().Odds(p, human.Player{Rating: rating}), random.Float64()
		for len(odds) > 1 && at > odds[0].Probability {
			at, odds = at-odds[0].Probability, odds[1:]
		}
		p = p.Play(odds[0].Move)
		moves = append(moves, judged(p, find(t, pool, p, 1500), rating))
	}
	probes, err := cause.Test(t.Context(), review.Analyst{Engines: pool}, moves...)
	if err != nil {
		t.Fatal(err)
	}
	for i := range moves {
		moves[i].Probes = probes[i]
	}
	return moves
}

func TestWhatARemarkNamesIsOnTheBoard(t *testing.T) {
	pool, random := enginetest.Pool(t), rand.New(rand.NewPCG(1, 2))
	for _, rating := range []int{600, 1500} {
		moves := sampleGame(t, pool, random, rating)
		checkRemarks(t, moves)
		for _, m := range moves {
			if m.Verdict.IsError() {
				checkRemarks(t, []review.Move{bare(t, m, 1+random.IntN(4))})
			}
		}
	}
}

// bare returns a move as a FEN and a hurried engine would give it: with no history, and with short lines.
func bare(t *testing.T, m review.Move, plies int) review.Move {
	m.Position = rulestest.Position(t, m.Position.FEN(), "")
	m.Best.Moves, m.Played.Moves = m.Best.Moves[:min(plies, len(m.Best.Moves))], m.Played.Moves[:min(plies, len(m.Played.Moves))]
	return m
}

// BenchmarkOnMove measures what the coach adds to the wait for a verdict.
func BenchmarkOnMove(b *testing.B) {
	moves := sampleGame(b, enginetest.Pool(b), rand.New(rand.NewPCG(1, 2)), 1000)
	for i := 0; b.Loop(); i++ {
		coach.Audience{Student: coach.SeatOf(moves[i%len(moves)].Mover())}.OnMove(moves, i%len(moves))
	}
}

func TestTheCheckCatchesUntruths(t *testing.T) {
	boards, white := []*rules.Position{rules.Start()}, coach.SeatOf(rules.White)
	for text, truthful := range map[string]bool{
		"1.e4 e5 2.Nf3 attacks the pawn on e5.": true,
		"1.e4 attacks the pawn on e5.":          false,
		"1.e4 e5 2.Nf6 wins.":                   false,
		"2.e4 is best.":                         false,
		"1.e4+ is best.":                        false,
		"Your knight on g8 is loose.":           false,
		"Few find Nf5.":                         false,
	} {
		if got := untruth(text, white, boards, nil); (got == "") != truthful {
			t.Errorf("%q: the check found %q", text, got)
		}
	}
}
