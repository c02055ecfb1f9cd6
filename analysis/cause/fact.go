package cause

import (
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// Theme is what a line achieves for the side that starts it. The zero Theme is nothing.
type Theme string

// The themes that end the game or win material. The comments give the roles of a Fact's pieces.
const (
	Mate       Theme = "mate"       // Actor mates Target; Kind may name the pattern
	Capture    Theme = "capture"    // Actor takes Target, which is loose or not guarded enough
	Recapture  Theme = "recapture"  // Actor takes back Target
	Tactic     Theme = "tactic"     // Kind names the motif, and gives the roles
	MateThreat Theme = "mateThreat" // Actor threatens to mate Target, and stopping that costs material
	// MateIfNatural wins material because the answer that people play allows the mate of Then.
	MateIfNatural Theme = "mateIfNatural"
	Checks        Theme = "checks"      // Actor checks Target, and material falls
	Pressure      Theme = "pressure"    // Actor attacks Target, which is lost or costs something to save
	Exchanges     Theme = "exchanges"   // Actor takes Target, starting a run of captures that ends in profit
	Material      Theme = "material"    // the line wins material, by no means that has a name
	Stalemate     Theme = "stalemate"   // Target is the king with no move
	Perpetual     Theme = "perpetual"   // Actor starts checks of Target that hold the draw
	DrawnEnding   Theme = "drawnEnding" // the line ends in a draw by another rule
)

// The themes of quiet play.
const (
	KingAttack     Theme = "kingAttack"     // Actor joins or starts an attack on Target
	KingDefence    Theme = "kingDefence"    // Actor comes to its king, or is the king and steps away
	Castling       Theme = "castling"       // Actor is the king
	Luft           Theme = "luft"           // Actor is a pawn that makes its king an escape square
	KingActivity   Theme = "kingActivity"   // Actor is a king that nears the centre or the pawn Target
	Opposition     Theme = "opposition"     // Actor faces Target
	KeepsOut       Theme = "keepsOut"       // Actor takes Pivot's square from the king Target
	CutOff         Theme = "cutOff"         // Actor keeps the king, the first of the Targets, from the second
	PassedPawn     Theme = "passedPawn"     // Actor is a passed pawn, just made or pushed
	Underpromotion Theme = "underpromotion" // Actor is the new piece
	Breakthrough   Theme = "breakthrough"   // Actor is given to make a passed pawn, which moves last in the Line
	Blockade       Theme = "blockade"       // Actor goes to stop the passed pawn Target
	Escort         Theme = "escort"         // Actor goes to help the passed pawn Target on
	Structure      Theme = "structure"      // Targets are left doubled, or one Target isolated
	PawnBreak      Theme = "pawnBreak"      // Actor challenges the pawn Target, which guards any Pivot
	PawnTrade      Theme = "pawnTrade"      // Actor, a pawn, takes Target, and opens the file of any square that Pivot has
	Space          Theme = "space"          // Actor is a pawn that advances, toward the king if that is the Target
	Support        Theme = "support"        // Actor is a pawn that guards the pawn Target
	Freeing        Theme = "freeing"        // Actor is a pawn that opens a line for the bishop Target
	Development    Theme = "development"    // Actor leaves its first square
	Tempo          Theme = "tempo"          // Actor attacks Target, which moves
	Pinning        Theme = "pinning"        // Actor pins Pivot to Target; the piece moved may be another attacker
	Targeting      Theme = "targeting"      // Actor attacks the pawn Target
	Outpost        Theme = "outpost"        // Actor stands where a pawn guards it and none can attack it
	Route          Theme = "route"          // Actor goes on with the move of Then
	OpenFile       Theme = "openFile"       // Actor takes a file without a pawn of its own, and joins any Target there
	Diagonal       Theme = "diagonal"       // Actor is a bishop that reaches as far as Pivot's square
	SeventhRank    Theme = "seventhRank"    // Actor is a rook or a queen
	Centralising   Theme = "centralising"   // Actor comes to one of the four central squares
	Activity       Theme = "activity"       // Actor reaches many more squares than it did
	Trade          Theme = "trade"          // Actor is given for Target
	TradeOffer     Theme = "tradeOffer"     // Actor may be traded for Target
	KeepsPieces    Theme = "keepsPieces"    // Actor avoids a trade for Target
	Liquidation    Theme = "liquidation"    // only kings and pawns remain at the end of the Line
	Preparation    Theme = "preparation"    // the move of Then becomes possible or good
	Prevention     Theme = "prevention"     // the opponent's move of Then becomes impossible or bad
)

// The themes of threats made and met. Then is the threat, with a line that starts from a passed position.
const (
	Threat  Theme = "threat"  // Actor makes it; if there is Material, meeting it costs that
	Escape  Theme = "escape"  // Actor was attacked by Target, and moves to safety
	Guard   Theme = "guard"   // Actor makes Pivot safe from Target
	Parry   Theme = "parry"   // Actor stops the mate or the tactic of Target
	Poison  Theme = "poison"  // Target is left to be taken, and Then, which starts after the capture, punishes that
	Spares  Theme = "spares"  // Target stays safe, with no Then
	Evasion Theme = "evasion" // Actor gets its king out of check, with no Then
)

// Fact is something that a line achieves for the side that starts it. Its pieces stand on their squares
// just before or just after the move at Ply.
type Fact struct {
	Theme Theme
	motif.Motif
	Line     motif.Line    // the proof, cut where the point is made
	Material MaterialSwing // zero unless material is won
	MateIn   int           // in moves; the Line of a long mate may stop short of it
	Via      *motif.Motif  // a second motif in the Line, which makes the first work
	Wins     bool          // for a Liquidation: the pawn ending is won

	// IsDeclined is set if the Line shows why the first move may not be taken. The Material is won without that.
	IsDeclined bool

	Then *Fact // what the move threatens, meets, prepares or prevents
	Also *Fact // a second thing that a quiet move does
}

// IsZero reports whether f says nothing.
func (f Fact) IsZero() bool { return f.Theme == "" }

// Sharp reports whether the fact is mate or a gain of material.
func (f Fact) Sharp() bool { return f.Theme == Mate || f.Material.Net > 0 }

// IsForced reports whether the fact is mate, a draw or a gain of material, which its line proves.
func (f Fact) IsForced() bool {
	return f.Sharp() || f.Theme == Stalemate || f.Theme == Perpetual || f.Theme == DrawnEnding
}

// Prompt reports whether the fact has a name, and a proof that is over before an engine's line can wander.
func (f Fact) Prompt() bool { return !f.IsZero() && f.Theme != Material && f.Line.Len() <= 3 }

// Defends reports whether the fact is a threat met.
func (f Fact) Defends() bool { return f.Theme == Parry || f.Theme == Escape || f.Theme == Guard }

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
