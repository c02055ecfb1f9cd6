package spoken

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
)

// Plain returns styled or drawn text as a screen reader needs it: no colour, frames or bars, commas between
// columns, and moves in words.
func Plain(text string) string { return plain(text, 0) }

var (
	signs = strings.NewReplacer("→", "to", " · ", ", ", "×", "times ", "…", "...",
		"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N")
	gap = regexp.MustCompile(`([.,:;]?) {2,}`)
)

// plain leaves out the numbers of the moves next to a move number, unless that is 0.
func plain(text string, moveNumber int) string {
	var lines []string
	for line := range strings.SplitSeq(signs.Replace(pgn.Clean(ansi.Strip(text))), "\n") {
		words := strings.TrimSpace(strings.Map(blankDrawing, line))
		if words != "" || strings.TrimSpace(line) == "" {
			lines = append(lines, gap.ReplaceAllStringFunc(words, func(found string) string {
				return (strings.TrimSpace(found) + ",")[:1] + " "
			}))
		}
	}
	return inWords(strings.Join(lines, "\n"), moveNumber)
}

// blankDrawing blanks the blocks of Unicode from the arrows to the Braille patterns, with which charts are drawn.
func blankDrawing(r rune) rune {
	if r >= '←' && r <= '\u2bff' || r == '•' || r == '·' {
		return ' '
	}
	return r
}

const sanPattern = `(?:(\d{1,3})(\.\.\.|\.))?(?:(O-O-O|O-O)|([KQRBN]?)([a-h]?[1-8]?)(x?)([a-h][1-8])(?:=([QRBN]))?)\b([+#]?)([?!]{0,2})`

var (
	sanMove = regexp.MustCompile(sanPattern)
	sanLine = regexp.MustCompile(`\b` + sanPattern + `(?: ` + sanPattern + `)*`)
)

// inWords rewrites the moves that a text has in standard notation.
func inWords(text string, moveNumber int) string {
	var out strings.Builder
	done := 0
	for _, at := range sanLine.FindAllStringIndex(text, -1) {
		before, found, after := text[:at[0]], text[at[0]:at[1]], text[at[1]:]
		isSquare := rules.ParseSquare(strings.TrimRight(found, "?!")) != rules.NoSquare
		isPath := strings.HasSuffix(before, "/") || strings.HasPrefix(after, "/")
		if isSquare || isPath {
			continue
		}
		isOwned := strings.HasSuffix(before, "'s ") || strings.HasSuffix(strings.ToLower(before), "your ")
		words := lineInWords(found, moveNumber, isOwned)
		if strings.HasSuffix(before, "threatens ") || strings.HasSuffix(before, "threatening ") || strings.HasSuffix(before, "threaten ") {
			words = "to play " + words // and not a piece that stands there
		}
		if opening := strings.TrimRight(before, " "); opening == "" || strings.HasSuffix(opening, "\n\n") || strings.ContainsAny(lastCharacter(opening), ".?!") {
			words = coach.Capital(words)
		}
		if strings.Contains(words, ",") && len(after) > 1 && after[0] == ' ' && unicode.IsLetter(rune(after[1])) {
			words += ","
		}
		out.WriteString(text[done:at[0]] + words)
		done = at[1]
	}
	return out.String() + text[done:]
}

// lastCharacter returns a text's, passing over a line break.
func lastCharacter(text string) string {
	text = strings.TrimSuffix(text, "\n")
	return text[max(len(text)-1, 0):]
}

// lineInWords says whose each move is, where there are several or the number is said, and the sentence has not.
func lineInWords(line string, moveNumber int, isOwned bool) string {
	moves := sanMove.FindAllStringSubmatch(line, -1)
	said := make([]string, len(moves))
	var prefix string
	side, isKnown := rules.White, false
	for i, m := range moves {
		number, _ := strconv.Atoi(m[1])
		if side = side.Other(); number > 0 {
			side, isKnown = map[string]rules.Color{".": rules.White, "...": rules.Black}[m[2]], true
		}
		if isFar := moveNumber == 0 || number < moveNumber-1 || number > moveNumber+1; i == 0 && number > 0 && isFar {
			prefix = fmt.Sprintf("move %d, ", number)
		}
		if said[i] = moveInWords(m[3], m[4], m[5], m[6], m[7], m[8], m[9]); isKnown && (len(moves) > 1 || prefix != "" && !isOwned) {
			said[i] = side.String() + " " + said[i]
		}
		if m[10] == "?" && !isKnown { // the sentence's, and no annotation
			said[i] += "?"
		}
	}
	return prefix + strings.Join(said, "; ")
}

func moveInWords(castling, letter, from, takes, to, promotion, check string) string {
	check = map[string]string{"+": ", check", "#": ", checkmate"}[check]
	if castling != "" {
		return map[string]string{"O-O": "castles kingside", "O-O-O": "castles queenside"}[castling] + check
	}
	piece, verb := kindOf(letter).String(), ""
	if letter == "" && len(from) == 1 {
		piece = from + "-pawn"
	} else if from != "" {
		piece, verb = piece+" from "+from, "to"
	}
	if takes != "" {
		verb = "takes"
	}
	if promotion != "" {
		promotion = "promotes to " + kindOf(promotion).String()
	}
	return coach.Joined(" ", piece, verb, to, promotion) + check
}

// kindOf returns the kind that has a letter in notation, where a pawn has none.
func kindOf(letter string) rules.Kind {
	for k := rules.Knight; k <= rules.King; k++ {
		if string(k.Letter()) == letter {
			return k
		}
	}
	return rules.Pawn
}
