package spoken

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"kibitz/engine/rules"
)

// fillers are the words of a spoken move that notation has no sign for.
var fillers = strings.Fields("white black pawn from on to the promotes promoting equals check checkmate mate en passant side")

// moveShape is what any move's text has, and no command does: a square, a castling, or two files.
var moveShape = regexp.MustCompile(`(?i)\pL[1-8]|^[\d. ]*[o0]-?[o0](-?[o0])?[+#]?$|^[a-h]x?[a-h][qrbn]?$`)

// notationOf returns a move that may be in words as notation, and whether it could be a move at all.
func notationOf(text string) (notation string, isMove bool) {
	words := strings.Fields(strings.NewReplacer(",", " ", "-pawn", " pawn").Replace(strings.ToLower(strings.TrimSuffix(text, "."))))
	if slices.ContainsFunc(words, func(w string) bool { return w == "castle" || w == "castles" }) {
		for _, w := range words {
			if castling := castlings[strings.TrimSuffix(strings.TrimSuffix(w, "side"), "-")]; castling != "" {
				return castling, true
			}
		}
		return "", true
	}
	if len(words) < 2 || rules.WithoutNumber(text) != text {
		return text, moveShape.MatchString(text)
	}
	for _, w := range words {
		switch kind := kindNamed(w); {
		case slices.Contains(fillers, w):
		case w == "takes" || w == "take" || w == "captures":
			notation += "x"
		case kind != rules.NoKind:
			notation += string(kind.Letter())
		case len(w) > 2 && !moveShape.MatchString(w):
			return text, false
		default:
			notation += w
		}
	}
	return notation, moveShape.MatchString(notation)
}

var castlings = map[string]string{"king": "O-O", "short": "O-O", "queen": "O-O-O", "long": "O-O-O"}

// readMove reads a legal move in notation or in words.
func readMove(p *rules.Position, text string) (rules.Move, error) {
	notation, _ := notationOf(text)
	if notation == "" {
		return rules.Move{}, errors.New("castles kingside, or castles queenside?")
	}
	m, err := p.ParseMove(notation)
	switch isWords := notation != text; {
	case err != nil || !isWords:
		return m, err
	case notation[0] == 'B' && p.At(m.From).Kind() != rules.Bishop: // notation would allow the b-pawn
		return rules.Move{}, fmt.Errorf("no bishop can go to %s", m.To)
	case strings.Contains(notation, "x") && p.Captured(m) == rules.NoKind:
		return rules.Move{}, fmt.Errorf("there is nothing to take on %s", m.To)
	}
	return m, nil
}

// kindNamed reads a kind's name in lower case, singular or plural.
func kindNamed(word string) rules.Kind { return rules.KindNamed(strings.TrimSuffix(word, "s")) }
