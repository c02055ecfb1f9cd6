package human

import (
	"math"
	"time"

	"kibitz/engine/nn"
	"kibitz/engine/rules"
)

// The input planes, all as the side to move sees the board. assets/recipe encodes the same ones for training.
const (
	historyLength  = 8
	planesPerBoard = 13 // our six kinds, theirs, and whether the position had occurred before

	castlingPlanes = historyLength * planesPerBoard // our long, our short, their long, their short
	blackPlane     = castlingPlanes + 4
	clockPlane     = blackPlane + 1
	onesPlane      = clockPlane + 2
	maiaPlanes     = onesPlane + 1 // Maia's networks read no further

	ratingPlane   = maiaPlanes
	pacePlane     = ratingPlane + 1
	attackPlanes  = pacePlane + 1
	planesPerSide = 7 // attacked by each kind, then by two or more pieces
	allPlanes     = attackPlanes + 2*planesPerSide
)

// The ranges and scales that the network was trained with.
const (
	minRating, maxRating     = 500, 2700
	middleRating, ratingUnit = 1500, 500
	minPace, maxPace         = 30 * time.Second, 30 * time.Minute
	untimedPace              = 10 * time.Minute
	maxClock                 = 150 // the seventy-five-move rule; only a FEN can claim more
)

var startKey = rules.Start().Key()

func encode(q Query) (planes [allPlanes]nn.Plane) {
	p, us := q.Position, q.Position.Turn()
	past := p
	for back := range historyLength {
		encodeBoard(planes[back*planesPerBoard:], past, us)
		// Nothing came before the standard start. Any other first position stands in for its history.
		if earlier := past.Previous(); earlier != nil {
			past = earlier
		} else if past.Key() == startKey {
			break
		}
	}
	for i, corner := range [...]rules.Square{0, 7, 56, 63} {
		planes[castlingPlanes+i] = flag(p.Castling().For(us).Has(corner))
	}
	planes[blackPlane] = flag(us == rules.Black)
	planes[clockPlane] = everywhere(float64(min(p.HalfMoveClock(), maxClock)))
	planes[onesPlane] = flag(true)

	planes[ratingPlane] = everywhere(ratingInput(q.Player))
	planes[pacePlane] = everywhere(paceInput(q.Player))
	encodeAttacks(planes[attackPlanes:], p, us)
	encodeAttacks(planes[attackPlanes+planesPerSide:], p, us.Other())
	return planes
}

func ratingInput(by Player) float64 {
	return float64(min(max(by.Rating, minRating), maxRating)-middleRating) / ratingUnit
}

func paceInput(by Player) float64 {
	if by.ExpectedDuration <= 0 {
		return 0
	}
	return math.Log(min(max(by.ExpectedDuration, minPace), maxPace).Seconds()/untimedPace.Seconds()) / 2
}

func encodeBoard(planes []nn.Plane, p *rules.Position, us rules.Color) {
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		planes[kind-rules.Pawn] = marked(p.Pieces(us, kind), us)
		planes[kind-rules.Pawn+6] = marked(p.Pieces(us.Other(), kind), us)
	}
	planes[planesPerBoard-1] = flag(occurredBefore(p))
}

func encodeAttacks(planes []nn.Plane, p *rules.Position, by rules.Color) {
	var once, twice rules.Squares
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		var attacked rules.Squares
		for from := range p.Pieces(by, kind).All() {
			reached := rules.Attacks(kind.Of(by), from, p.Occupied())
			attacked |= reached
			twice |= once & reached
			once |= reached
		}
		planes[kind-rules.Pawn] = marked(attacked, p.Turn())
	}
	planes[planesPerSide-1] = marked(twice, p.Turn())
}

// occurredBefore is repetition as the networks learned it. Unlike the rule, it ignores en passant.
func occurredBefore(p *rules.Position) bool {
	past := p.Previous()
	for back := 1; past != nil && back <= p.HalfMoveClock(); back++ {
		same := back%2 == 0 && past.Occupied() == p.Occupied() && past.Castling() == p.Castling()
		for kind := rules.Pawn; same && kind <= rules.King; kind++ {
			same = past.Pieces(rules.White, kind) == p.Pieces(rules.White, kind) &&
				past.Pieces(rules.Black, kind) == p.Pieces(rules.Black, kind)
		}
		if same {
			return true
		}
		past = past.Previous()
	}
	return false
}

func marked(squares rules.Squares, seenBy rules.Color) nn.Plane {
	return nn.Plane{Cells: uint64(squares.For(seenBy)), Value: 1}
}

func everywhere(value float64) nn.Plane {
	return nn.Plane{Cells: math.MaxUint64, Value: float32(value)}
}

func flag(set bool) nn.Plane {
	if set {
		return everywhere(1)
	}
	return nn.Plane{}
}
