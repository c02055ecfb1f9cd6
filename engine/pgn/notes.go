package pgn

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// glyphs gives the NAG of each sign that annotators write. Those at 0 say nothing that is kept.
var glyphs = map[string]NAG{
	"!": Good, "?": Mistake, "!!": Brilliant, "??": Blunder, "!?": Interesting, "?!": Dubious,
	"‼": Brilliant, "⁇": Blunder, "⁉": Interesting, "⁈": Dubious,
	"□": 7, "=": 10, "∞": 13, "~": 13, "inf": 13,
	"+=": 14, "+/=": 14, "⩲": 14, "=+": 15, "=/+": 15, "⩱": 15,
	"+/-": 16, "±": 16, "-/+": 17, "∓": 17, "+-": 18, "+−": 18, "-+": 19, "−+": 19, "+--": 20, "--+": 21,
	"⨀": 22, "⟳": 32, "↑": 36, "→": 40, "=/∞": 44, "⇆": 132, "∆": 140, "⌓": 142, "RR": 145, "N": 146, "TN": 146,
	"e.p.": 0, "e.p.+": 0, "ep": 0, "+": 0, "++": 0, "#": 0, "[#]": 0, "}": 0,
}

// cutGlyph parts a word into its move and its glyph, either of which may be absent.
func cutGlyph(word string) (move string, nag NAG) {
	if last := word[len(word)-1]; word[0] != '$' && (isDigit(last) || last == 'O') {
		return word, 0 // most words
	}
	if number, ok := strings.CutPrefix(word, "$"); ok {
		if n, err := strconv.Atoi(number); err == nil && n <= math.MaxUint8 {
			return "", NAG(max(n, 0))
		}
		return "", 0
	}
	if nag, ok := glyphs[word]; ok {
		return "", nag
	}
	move = strings.TrimRight(word, "!?‼⁇⁉⁈□∞⩲⩱±∓")
	return move, glyphs[word[len(move):]]
}

// commentText returns what a comment token says.
func commentText(token string) string {
	if token[0] == ';' {
		return token[1:]
	}
	text := token[1 : len(token)-1]
	if strings.Contains(text, `\}`) {
		return unescape.Replace(text)
	}
	return text
}

// annotate gives comments to the line's last move, or to the line itself if it has none yet.
func (l *Line) annotate(comments []string) {
	switch {
	case len(comments) == 0:
	case len(l.Moves) == 0:
		l.Comment = oneLine(strings.Join(comments, " "))
	default:
		l.Moves[len(l.Moves)-1].setComment(strings.Join(comments, " "))
	}
}

// setComment reads the clock and the score out of a comment, and keeps the rest.
func (m *Move) setComment(text string) {
	var kept strings.Builder
	for {
		before, after, _ := strings.Cut(text, "[%")
		command, rest, found := strings.Cut(after, "]")
		if !found {
			break
		}
		if !m.readCommand(command) {
			before = text[:len(text)-len(rest)]
		}
		if kept.Len() > 0 || strings.TrimSpace(before) != "" {
			kept.WriteString(before)
		}
		text = rest
	}
	if kept.Len() > 0 {
		text = kept.String() + text
	}
	m.Comment = oneLine(text)
}

func (m *Move) readCommand(command string) bool {
	if value, ok := strings.CutPrefix(command, "clk"); ok && !m.HasClock {
		m.Clock, m.HasClock = parseClock(strings.TrimSpace(value))
		return m.HasClock
	}
	if value, ok := strings.CutPrefix(command, "eval"); ok && m.Eval == nil {
		m.Eval = parseEval(strings.TrimSpace(value))
		return m.Eval != nil
	}
	return false
}

// parseClock reads h:mm:ss or its last parts, with any fraction of a second.
func parseClock(text string) (time.Duration, bool) {
	var total time.Duration
	for parts, more := 0, true; more; parts++ {
		var part string
		part, text, more = strings.Cut(text, ":")
		d, ok := parseSeconds(part)
		if !ok || parts == 3 || total > maxSeconds*time.Second {
			return 0, false
		}
		total = total*60 + d
	}
	return total, true
}

// maxSeconds, about three years, keeps sums of durations from overflowing.
const maxSeconds = 1e8

func parseSeconds(text string) (time.Duration, bool) {
	if n, err := strconv.ParseUint(text, 10, 16); err == nil {
		return time.Duration(n) * time.Second, true
	}
	seconds, err := strconv.ParseFloat(text, 64)
	if ok := err == nil && seconds >= 0 && seconds <= maxSeconds; !ok {
		return 0, false
	}
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond, true
}

func formatClock(d time.Duration) string {
	d = max(d, 0)
	text := fmt.Sprintf("%d:%02d:%02d.%03d", d/time.Hour, d/time.Minute%60, d/time.Second%60, d.Milliseconds()%1000)
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}

// parseEval reads pawns or # and moves, then perhaps a comma and a depth. It returns nil for anything else.
func parseEval(text string) *Eval {
	score, depth, _ := strings.Cut(text, ",")
	var e Eval
	e.Depth, _ = strconv.Atoi(depth)
	if moves, ok := strings.CutPrefix(score, "#"); ok {
		e.Mate, _ = strconv.Atoi(moves)
		if e.Mate == 0 {
			return nil
		}
		return &e
	}
	pawns, err := strconv.ParseFloat(score, 64)
	if ok := err == nil && math.Abs(pawns) < 1e6; !ok {
		return nil
	}
	e.Centipawns = int(math.Round(pawns * 100))
	return &e
}

// String returns the score as [%eval] holds it.
func (e Eval) String() string {
	text := fmt.Sprintf("%.2f", float64(e.Centipawns)/100)
	if e.Mate != 0 {
		text = fmt.Sprintf("#%d", e.Mate)
	}
	if e.Depth != 0 {
		text += fmt.Sprintf(",%d", e.Depth)
	}
	return text
}
