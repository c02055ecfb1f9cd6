package review

import (
	"math"

	"kibitz/analysis/chance"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Basis is what a verdict rests on, where that is not the fall in win chance. The zero Basis is that fall.
type Basis string

// The bases.
const (
	HungPiece     Basis = "hungPiece"
	CostsMaterial Basis = "costsMaterial"
	AllowedMate   Basis = "allowedMate"
	MissedMate    Basis = "missedMate"
	SlowerWin     Basis = "slowerWin"
	LongerDefence Basis = "longerDefence"
)

// Grader measures the moves of one position. The lines that it is given start there, and are scored for the mover.
type Grader struct {
	Curve    chance.Curve
	In       chance.Situation
	Position *rules.Position // if nil, it goes by the scores alone
}

// Chance returns the expected points of the side whose score it is, from 0 to 1.
func (g Grader) Chance(score uci.Score) float64 { return g.Curve.Chance(score, g.In) }

// Fall returns the points of win chance, from 0 to 100, between a score and a lesser one.
func (g Grader) Fall(best, played uci.Score) float64 {
	return max(100*(g.Chance(best)-g.Chance(played)), 0)
}

var lichess = Grader{Curve: chance.Lichess}

// Loss returns the points by which a move is graded. They are its fall in win chance, except that a decided game
// discounts it, and that what anyone can see has a least price. Lichess's curve makes no exceptions.
func (g Grader) Loss(best, played uci.Line) (float64, Basis) {
	best.Score, played.Score = alike(best.Score, played.Score)
	fall := g.Fall(best.Score, played.Score)
	if g.Curve == chance.Lichess {
		return fall, ""
	}
	loss, basis := fall*g.stillOpen(best.Score, played.Score), SlowerWin
	if best.Score.Worth() < 0 {
		basis = LongerDefence
	}
	if price := g.hungPiecePrice(best, played); price > loss {
		loss, basis = price, HungPiece
	}
	if price := g.materialPrice(best, played); price > loss {
		loss, basis = price, CostsMaterial
	}
	if price, mate := shortMatePrice(best.Score, played.Score); price > loss {
		loss, basis = price, mate
	}
	if verdictOn(loss) == verdictOn(fall) {
		return loss, ""
	}
	return loss, basis
}

// alike puts a win from the tables on the scale of a search that has not reached them, where it counts as a rook.
func alike(best, played uci.Score) (_, _ uci.Score) {
	const rook = 500
	switch {
	case best.Exact && best.Centipawns > 0 && !played.IsProven():
		best = uci.Score{Centipawns: max(rook, played.Centipawns)}
	case played.Exact && played.Centipawns < 0 && !best.IsProven():
		played = uci.Score{Centipawns: min(-rook, best.Centipawns)}
	}
	return best, played
}

// Grade returns the error that it is to play the lesser line, or Good.
func (g Grader) Grade(best, played uci.Line) Verdict {
	loss, _ := g.Loss(best, played)
	if g.Curve == chance.Lichess {
		if price, mate := matePrice(best.Score, played.Score); mate != "" {
			loss = price
		}
	}
	return verdictOn(loss)
}

// Severity is Loss for choosing among moves that are no errors, as a drill or a repertoire does. A flat curve's
// losses count for more, so that a beginner's answer is not passed whatever it gives away.
func (g Grader) Severity(best, played uci.Line) float64 {
	pawn := uci.Score{Centipawns: 100}
	flatness := lichess.Fall(pawn, uci.Score{}) / g.Fall(pawn, uci.Score{})
	loss, _ := g.Loss(best, played)
	return loss * math.Sqrt(flatness)
}

// soundLimit is the severity below which a retry passes on Lichess.
const soundLimit = 4

// Sound reports whether a move is good enough to pass a retry or a drill. Any mate is.
func (g Grader) Sound(best, played uci.Line) bool {
	return played.Score.Mate > 0 || g.Severity(best, played) < soundLimit && !g.Grade(best, played).IsError()
}

// fewPieces is the most pieces, kings and pawns among them, of an ending that is simply won, drawn or lost.
const fewPieces = 5

func (g Grader) isSimpleEnding() bool {
	return g.Position != nil && g.Position.Occupied().Count() <= fewPieces
}

// stillOpen returns the share of a fall that counts: all of it unless one side is winning after both moves, and
// none once the lesser of the two leads is beyond doubt.
func (g Grader) stillOpen(best, played uci.Score) float64 {
	doubtful, beyondDoubt := 350.0, 600.0 // centipawns: a piece with something to spare, and two pieces
	if g.isSimpleEnding() {
		doubtful, beyondDoubt = 150, 250
	}
	lead := float64(max(played.Worth(), -best.Worth()))
	return min(max((beyondDoubt-lead)/(beyondDoubt-doubtful), 0), 1)
}

// pieceLoss is the fall in centipawns that bears out a hung piece: a knight, less a pawn got for it.
const pieceLoss = 200

// hungPiecePrice returns the least that a move loses if its reply simply wins a piece: what it would on Lichess's
// curve, and an inaccuracy's worth however the game stands.
func (g Grader) hungPiecePrice(best, played uci.Line) float64 {
	if g.Position == nil || g.isSimpleEnding() || bounded(best.Score)-bounded(played.Score) < pieceLoss {
		return 0
	}
	least := rules.Knight.Value() - rules.Pawn.Value()
	if g.stillOpen(best.Score, played.Score) == 0 {
		least = rules.Knight.Value() // less may be given back on purpose
	}
	if givenAway(g.Position, played)-max(givenAway(g.Position, best), 0) < least {
		return 0
	}
	return max(lichess.Fall(best.Score, played.Score), gradeStep)
}

// materialPrice returns the least that a move loses in an open game if it is behind the best one in material two
// moves later: what it would on Lichess's curve, or for a single pawn no more than an inaccuracy's worth.
func (g Grader) materialPrice(best, played uci.Line) float64 {
	const pawnLoss, plies = 100, 4
	fall := bounded(best.Score) - bounded(played.Score)
	if g.Position == nil || g.isSimpleEnding() || fall < pawnLoss {
		return 0
	}
	gain := func(line uci.Line) int {
		l := motif.NewLine(g.Position, line.Moves[:min(len(line.Moves), 2*plies)]).Settled(plies)
		return l.Gain(l.Len())
	}
	price := lichess.Fall(best.Score, played.Score) * g.stillOpen(best.Score, played.Score)
	switch behind := gain(best) - gain(played); {
	case behind > 1 && fall >= pieceLoss:
		return price
	case behind > 0:
		return min(price, gradeStep)
	default:
		return 0
	}
}

// bounded returns a score in centipawns, with a mate or any larger lead as a queen and a rook.
func bounded(s uci.Score) int {
	const most = 1400
	return min(max(s.Worth(), -most), most)
}

// givenAway returns the material, in pawns, that the reply to a line's first move wins by a capture, less what
// that move took.
func givenAway(p *rules.Position, line uci.Line) int {
	l := motif.NewLine(p, line.Moves[:min(2, len(line.Moves))])
	if l.Len() < 2 || !l.Step(1).Captures() {
		return 0
	}
	return l[1].Exchange(l.Step(1).Move) - l.Gain(1)
}

// ShortMate is the longest mate that a person can be asked to see, and that every search does.
const ShortMate = 3

// shortMatePrice is matePrice for a short mate alone. Whether a search sees a long one is luck.
func shortMatePrice(best, played uci.Score) (float64, Basis) {
	if played.Mate < -ShortMate {
		played = uci.Score{Centipawns: -certain}
	}
	if best.Mate > ShortMate {
		best = uci.Score{Centipawns: certain}
	}
	price, basis := matePrice(best, played)
	if basis == MissedMate && best.Mate == 1 {
		price = max(price, 2*gradeStep)
	}
	return price, basis
}

// Lichess's limits in centipawns beyond which a game is so decided that a mate, allowed or let slip, is
// only a mistake, and only an inaccuracy.
const (
	decided  = 700
	hopeless = 999
)

// certain is the lead in centipawns that is a forced mate, though the search has not reached the end of it.
const certain = 2000

// matePrice returns what it loses to allow a mate or let one slip, by the winner's lead without it. The Basis
// is zero if the move does neither.
func matePrice(best, played uci.Score) (float64, Basis) {
	var lead int
	var basis Basis
	switch {
	case played.Mate < 0 && best.Mate >= 0:
		lead, basis = -best.Worth(), AllowedMate
	case best.Mate > 0 && played.Mate <= 0:
		lead, basis = played.Worth(), MissedMate
	default:
		return 0, ""
	}
	grade := 0
	for _, limit := range [...]int{certain, hopeless, decided} {
		if lead <= limit {
			grade++
		}
	}
	return float64(grade * gradeStep), basis
}
