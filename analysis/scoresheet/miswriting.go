package scoresheet

import (
	"regexp"
	"slices"
	"strings"

	"kibitz/engine/rules"
)

// Unreadable stands for a move that cannot be read on the sheet, or for one character of it.
const Unreadable = "?"

// How likely each slip is to be made at a given move, against the others. They are chosen, not fitted.
const (
	asWritten    = 1.0  // nothing is wrong but a missing file or rank, or what is unreadable
	wrongLetter  = 0.04 // one of the six or seven other pieces, files or ranks
	wrongLetters = 0.0005
	wrongMove    = 0.00002
	skippedPair  = 0.25
	skippedMove  = 0.05
	repeatedPair = 0.1
	strayMove    = 0.001
)

func (w *weigher) strayPair(at int) float64 {
	if at >= 2 && at+2 <= len(w.Words) && slices.Equal(w.Words[at-2:at], w.Words[at:at+2]) {
		return repeatedPair
	}
	return strayMove * strayMove
}

// shortMove matches a move's piece, the file or rank that it comes from, and its square.
var shortMove = regexp.MustCompile(`^([KQRBN?]?)([a-h]?[1-8]?)([a-h?][1-8?])`)

var signs = strings.NewReplacer("x", "", "X", "", ":", "", "-", "", "0", "O", "o", "O")

// parts returns the piece, the origin, the file and the rank that a move's text gives, and false if it has no such form.
func parts(text string) (parts [4]string, ok bool) {
	text = signs.Replace(text)
	if text != "" && strings.ContainsAny(text[:1], "kqrn") {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	if strings.HasPrefix(text, "OO") {
		return [4]string{"K", "", map[bool]string{true: "c", false: "g"}[strings.HasPrefix(text, "OOO")], Unreadable}, true
	}
	match := shortMove.FindStringSubmatch(text)
	if match == nil {
		return parts, false
	}
	return [4]string{match[1], match[2], match[3][:1], match[3][1:]}, true
}

// miswritten returns how likely a move is to be written as a word.
func miswritten(p *rules.Position, m rules.Move, word string) float64 {
	written, ok := parts(word)
	if !ok {
		return asWritten
	}
	meant, _ := parts(p.SAN(m))
	wrong := 0
	for _, i := range [...]int{0, 2, 3} {
		if written[i] != meant[i] && written[i] != Unreadable && meant[i] != Unreadable {
			wrong++
		}
	}
	// A pawn's file goes with the piece: "dxe5" for "Nxe5" is one slip.
	if written[0] == meant[0] && !strings.Contains(m.From.String(), written[1]) {
		wrong++
	}
	return [...]float64{asWritten, wrongLetter, wrongLetters, wrongMove}[min(wrong, 3)]
}
