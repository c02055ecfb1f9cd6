package rules

// Phase is a stage of the game.
type Phase uint8

// The phases, in order.
const (
	Opening Phase = iota
	Middlegame
	Endgame
)

func (ph Phase) String() string { return [...]string{"opening", "middlegame", "endgame"}[ph] }

// Phase returns the stage that the game has reached, by Lichess's rules: the middlegame starts at
// ten pieces (kings and pawns aside) or when a side has under four pieces on its back rank, and the
// endgame at six. A game never returns to the opening.
func (p *Position) Phase() Phase {
	pieces := (p.Occupied() &^ p.kind[Pawn] &^ p.kind[King]).Count()
	if pieces <= 6 {
		return Endgame
	}
	if pieces <= 10 {
		return Middlegame
	}
	for q := p; q != nil; q = q.previous {
		if (q.side[White]&RankSquares(0)).Count() < 4 || (q.side[Black]&RankSquares(7)).Count() < 4 {
			return Middlegame
		}
	}
	return Opening
}
