package chance

import "kibitz/engine/uci"

// The leads, in centipawns, that have a name. Whatever tells the student that a position is level, won or lost goes by
// these, so that no two screens disagree. They are chosen as annotators use the words, and not fitted.
const (
	// DrawnLead is the most that a search gives a side in a position that is a draw.
	DrawnLead = 60
	// OpenLead is the lead short of which the game is open. The gap from here to WinningLead keeps a small change near
	// the border from being called a win thrown away.
	OpenLead = 150
	// WinningLead is a piece, and 75% on Lichess's curve.
	WinningLead = 300
	// OverwhelmingLead is a rook, against which no defence is worth teaching.
	OverwhelmingLead = 500
)

// IsWinning reports whether the side whose score it is should win with best play.
func IsWinning(s uci.Score) bool { return s.Worth() >= WinningLead }

// IsLosing reports whether the side whose score it is should lose with best play.
func IsLosing(s uci.Score) bool { return IsWinning(s.Negated()) }
