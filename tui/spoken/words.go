package spoken

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
)

// Plain returns styled or drawn text as a screen reader needs it: no colour, frames or bars, commas between
// columns, and moves in words.
func Plain(text string) string { return plain(text, 0) }

var (
	signs = strings.NewReplacer("→  ", "to ", "→", "to", " · ", ", ", "×", "times ", "…", "...",
		"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N")
	gap = regexp.MustCompile(`([.,:;]?) {2,}`)
)

// plain leaves out the numbers of the moves next to a move number, unless that is 0.
func plain(text string, moveNumber int) string {
	var lines []string
	for line := range strings.SplitSeq(signs.Replace(pgn.Clean(ansi.Strip(text))), "\n") {
		words := strings.TrimSpace(strings.Map(blankDrawing, line))
		if words == "" && strings.TrimSpace(line) != "" { // it was all drawing
			continue
		}
		words = gap.ReplaceAllStringFunc(words, func(found string) string { return cmp.Or(strings.TrimSpace(found), ",") + " " })
		lines = append(lines, inWords(words, moveNumber))
	}
	return strings.Join(lines, "\n")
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

	// What stands around a move.
	afterOwner  = regexp.MustCompile(`('s|[Yy]our) $`)
	afterThreat = regexp.MustCompile(`threaten(s|ing)? $`)
	sentenceEnd = regexp.MustCompile(`(^|[.?!] )$`)
	moreWords   = regexp.MustCompile(`^ \pL`)
)

// inWords rewrites the moves that a line of text has in standard notation. It says a move's number only when the
// text has gone more than a move from the last one.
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
		number, _ := strconv.Atoi(sanMove.FindStringSubmatch(found)[1])
		isFar := number > 0 && (moveNumber == 0 || number < moveNumber-1 || number > moveNumber+1)
		words := lineInWords(found, isFar && !afterOwner.MatchString(before))
		if isFar {
			words, moveNumber = fmt.Sprintf("move %d, %s", number, words), number
		} else if afterThreat.MatchString(before) {
			words = "to play " + words // and not a piece that stands there
		}
		if strings.HasPrefix(after, " is checkmate") {
			words = strings.TrimSuffix(words, ", checkmate")
		}
		if sentenceEnd.MatchString(before) {
			words = coach.Capital(words)
		}
		if strings.Contains(words, ",") && moreWords.MatchString(after) {
			words += ","
		}
		out.WriteString(text[done:at[0]] + words)
		done = at[1]
	}
	return out.String() + text[done:]
}

// lineInWords says whose each move is where there are several, or if it is asked to.
func lineInWords(line string, withSide bool) string {
	moves := sanMove.FindAllStringSubmatch(line, -1)
	said := make([]string, len(moves))
	side, isKnown := rules.White, false
	for i, m := range moves {
		dots, marks := m[2], m[10]
		side = side.Other()
		if dots != "" {
			side, isKnown = map[string]rules.Color{".": rules.White, "...": rules.Black}[dots], true
		}
		said[i] = moveInWords(m[3], m[4], m[5], m[6], m[7], m[8], m[9])
		if isKnown && (len(moves) > 1 || withSide) {
			said[i] = side.String() + " " + said[i]
		}
		if marks == "?" && !isKnown { // the sentence's, and no annotation
			said[i] += "?"
		}
	}
	return strings.Join(said, "; ")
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
	if letter == "" {
		return rules.Pawn
	}
	return rules.KindOf(letter[0])
}
