package pgn

import (
	"regexp"
	"slices"
	"strings"

	"kibitz/engine/rules"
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

// rookFiles matches castling rights that name the rooks' files, as only Chess960 needs to.
var rookFiles = regexp.MustCompile(`[A-Ha-h]`)

// isChess960 reports whether a FEN starts a game of Chess960 other than the standard one.
func isChess960(fen string) bool {
	fields := strings.Fields(fen)
	if len(fields) == 0 {
		return false
	}
	black, white, _ := strings.Cut(fields[0], "/pppppppp/8/8/8/8/PPPPPPPP/")
	men := []byte(black)
	slices.Sort(men)
	if string(men) == "bbknnqrr" && white == strings.ToUpper(black) {
		return black != "rnbqkbnr"
	}
	return len(fields) > 2 && rookFiles.MatchString(fields[2])
}

// startOf returns the position from which the tags say that the game starts. Position editors leave
// castling rights that the men cannot have, so those are dropped.
func startOf(tags Tags) (*rules.Position, error) {
	fields := strings.Fields(tags.Get("FEN"))
	if len(fields) == 0 {
		return rules.Start(), nil
	}
	start, err := rules.ParseFEN(strings.Join(fields, " "))
	if err == nil || len(fields) < 3 {
		return start, err
	}
	with := func(rights string) (*rules.Position, error) {
		return rules.ParseFEN(strings.Join(slices.Concat(fields[:2], []string{"-" + rights}, fields[3:]), " "))
	}
	possible := ""
	for _, right := range [...][2]string{{"K", "H"}, {"Q", "A"}, {"k", "h"}, {"q", "a"}} {
		if _, err := with(right[0]); err == nil && strings.ContainsAny(fields[2], right[0]+right[1]) {
			possible += right[0]
		}
	}
	return with(possible)
}
