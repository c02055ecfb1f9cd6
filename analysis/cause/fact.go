package cause

import (
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// Theme is what a line achieves for the side that starts it. The zero Theme is nothing.
type Theme string

// The themes that end the game or win material. The comments give the roles of a Fact's pieces.
const (
	Mate        Theme = "mate"        // Actor mates Target; Kind may name the pattern
	Capture     Theme = "capture"     // Actor takes Target, which is loose or not guarded enough
	Recapture   Theme = "recapture"   // Actor takes back Target
	Tactic      Theme = "tactic"      // Kind names the motif, and gives the roles
	MateThreat  Theme = "mateThreat"  // Actor threatens to mate Target, and stopping that costs material
	Checks      Theme = "checks"      // Actor checks Target, and material falls
	Pressure    Theme = "pressure"    // Actor attacks Target, which is lost or costs something to save
	Exchanges   Theme = "exchanges"   // Actor takes Target, starting a run of captures that ends in profit
	Material    Theme = "material"    // the line wins material, by no means that has a name
	Stalemate   Theme = "stalemate"   // Target is the king with no move
	Perpetual   Theme = "perpetual"   // Actor starts checks of Target that hold the draw
	DrawnEnding Theme = "drawnEnding" // the line ends in a draw by another rule
)

// The themes of quiet play.
const (
	KingAttack   Theme = "kingAttack"   // Actor joins or starts an attack on Target
	Castling     Theme = "castling"     // Actor is the king
	PassedPawn   Theme = "passedPawn"   // Actor is a passed pawn, just made or pushed
	Structure    Theme = "structure"    // Targets are left doubled, or one Target isolated
	Development  Theme = "development"  // Actor leaves its first square
	Tempo        Theme = "tempo"        // Actor attacks Target, which moves
	PawnBreak    Theme = "pawnBreak"    // Actor challenges the pawn Target
	Centre       Theme = "centre"       // Actor is a pawn that takes a central square
	Outpost      Theme = "outpost"      // Actor stands where a pawn guards it and none can attack it
	OpenFile     Theme = "openFile"     // Actor is a rook on a file without a pawn of its own
	SeventhRank  Theme = "seventhRank"  // Actor is a rook
	Activity     Theme = "activity"     // Actor reaches many more squares than it did
	KingActivity Theme = "kingActivity" // Actor is a king that nears the centre or the pawn Target
	Opposition   Theme = "opposition"   // Actor faces Target
	Trade        Theme = "trade"        // Actor is given for Target
)

// The themes that hold at the end of a line. The Actor makes its first move.
const (
	Siege       Theme = "siege"       // pieces bear on the enemy king
	Liquidation Theme = "liquidation" // only kings and pawns remain
	QueenTrade  Theme = "queenTrade"  // the queens are off
	Lead        Theme = "lead"        // more knights and bishops are developed
	Freedom     Theme = "freedom"     // the pieces reach more squares than the enemy's
)

// The themes of defence.
const (
	StopsMate Theme = "stopsMate" // Target threatened mate in one
	Escape    Theme = "escape"    // Actor was attacked by Target, and moves to safety
	Guard     Theme = "guard"     // Actor makes Pivot safe from Target
	Threat    Theme = "threat"    // Actor threatens to win Target, or to mate it
)

// Fact is something that a line achieves for the side that starts it. Its pieces stand on their squares
// just before or just after the move at Ply.
type Fact struct {
	Theme Theme
	motif.Motif
	Line     motif.Line    // the proof, cut where the point is made
	Material MaterialSwing // zero unless material is won
	MateIn   int           // in moves; the Line of a long mate may stop short of it
}

// IsZero reports whether f says nothing.
func (f Fact) IsZero() bool { return f.Theme == "" }

// Sharp reports whether the fact is mate or a gain of material.
func (f Fact) Sharp() bool { return f.Theme == Mate || f.Material.Net > 0 }

// Prompt reports whether the fact has a name, and a proof that is over before an engine's line can wander.
func (f Fact) Prompt() bool { return f.Theme != Material && f.Line.Len() <= 3 }

// Defends reports whether the fact is a threat met.
func (f Fact) Defends() bool { return f.Theme == StopsMate || f.Theme == Escape || f.Theme == Guard }

// Side returns who gains by the fact.
func (f Fact) Side() rules.Color { return f.Line[0].Turn() }

// Step returns the move at which the fact happens.
func (f Fact) Step() motif.Step { return f.Line.Step(f.Ply) }

// Target returns the first of the Targets, or the zero Piece.
func (f Fact) Target() motif.Piece {
	if len(f.Targets) == 0 {
		return motif.Piece{}
	}
	return f.Targets[0]
}

// fact returns a fact about the move at a ply, whose proof ends with that move.
func fact(theme Theme, l motif.Line, ply int, actor motif.Piece, targets ...motif.Piece) Fact {
	return Fact{Theme: theme, Motif: motif.Motif{Ply: ply, Payoff: ply, Actor: actor, Targets: targets}, Line: l.Cut(ply + 1)}
}

// Motifs returns the Lichess theme names that the fact rests on, sorted: its own motif, and any other
// in its proof that cannot be an accident of the line.
func (f Fact) Motifs() []string {
	var found []motif.Motif
	if f.Kind != "" {
		found = append(found, f.Motif)
	}
	if f.Sharp() {
		for _, m := range f.Line.Motifs() {
			mates := m.Ply == f.Line.Len()-1 && f.Line.End().IsCheckmate() && m.Kind != motif.KingsideAttack && m.Kind != motif.QueensideAttack
			if mates && m.Kind != motif.Pin || m.Kind == motif.Sacrifice || m.Kind == motif.HangingPiece && f.Theme == Capture {
				found = append(found, m)
			}
		}
	}
	if found == nil {
		return nil
	}
	return motif.Themes(found)
}
