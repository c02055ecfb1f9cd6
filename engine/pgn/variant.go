package pgn

import (
	"regexp"
	"slices"
	"strings"
)

// variantOf returns the name of the variant that the tags describe, or "" for standard chess.
func variantOf(tags Tags) string {
	name := tags.Get("Variant")
	switch strings.ToLower(name) {
	case "", "standard", "chess", "normal", "regular", "classical", "orthodox", "untimed", "lightning", "blitz", "rapid":
		if isChess960(tags.Get("FEN")) {
			return "Chess960"
		}
		return ""
	case "from position", "fromposition", "position", "setup", "odds", "odds chess":
		return ""
	}
	return name
}

// rookFiles matches castling rights that name a rook outside the corners, as only Chess960 has.
var rookFiles = regexp.MustCompile(`[B-Gb-g]`)

// isChess960 reports whether a FEN starts a game of Chess960 other than the standard one.
func isChess960(fen string) bool {
	fields := strings.Fields(fen)
	if len(fields) == 0 {
		return false
	}
	black, white, _ := strings.Cut(fields[0], "/pppppppp/8/8/8/8/PPPPPPPP/")
	pieces := []byte(black)
	slices.Sort(pieces)
	if string(pieces) == "bbknnqrr" && white == strings.ToUpper(black) {
		return black != "rnbqkbnr"
	}
	return len(fields) > 2 && rookFiles.MatchString(fields[2])
}
