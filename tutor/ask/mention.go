package ask

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kibitz/engine/rules"
)

// mention is a move as a question names it.
type mention struct {
	text       string
	start, end int // in the question
	ply        int // from its move number, or noPly
	// find returns the legal moves that it could mean in a position, or why there is none.
	find func(*rules.Position) ([]rules.Move, error)
}

const noPly = -1

// parts are the named groups of a match.
type parts map[string]string

var patternParts = strings.NewReplacer(
	"MAN", `king|queen|rook|bishop|knight|horse|pawn`,
	"SQUARE", `[a-h][1-8]`,
	"THE", `(?:(?:the|that|this|my|his|her|their|a|black'?s|white'?s|free|hanging) )*`,
	"TAKE", `(?:takes?|taking|(?:re)?captur(?:es?|ing)|grab(?:bing)?)`,
)

func pattern(text string) wording { return lazily(patternParts, `(?i)`+text) }

// squareNamed matches a square that is spoken of as a place, and so is no pawn's move.
var squareNamed = pattern(`\b(?:(?:MAN|piece|pressure) (?:on|at)|attack\w*|defend\w*|protect\w*|guard\w*|control\w*|square) (SQUARE)\b` +
	`|\b(SQUARE)[ -](?:MAN|square|weak|defended|protected|guarded|attacked|hanging|under attack|in (?:trouble|danger)|a (?:weakness|target))\b`)

// readers are the ways to name a move. Each takes its matches out of the text before the next looks.
var readers = []struct {
	pattern wording
	vague   bool // it names no square, so it counts only beside a board
	find    func(parts, *rules.Position) ([]rules.Move, error)
}{
	{pattern(`\b(?P<man>MAN)(?: (?:on|from) (?P<from>SQUARE))?(?: back| out| up)? (?:(?:to|onto|TAKE(?: on)?|x) )?(?P<to>SQUARE)\b`), false, toSquare},
	{pattern(`\b(?:put|putting|place|develop) THE(?P<man>MAN) (?:on|at) (?P<to>SQUARE)\b`), false, toSquare},
	{pattern(`\b(?:(?P<man>MAN) )?TAKE(?: back)? THE(?:(?P<to>SQUARE)[ -])?(?P<victim>MAN|piece)(?: (?:on|at) (?P<to>SQUARE))?(?: with THE(?P<man>MAN))?\b`), true, captures},
	{pattern(`\b(?P<from>SQUARE) (?:to|TAKE) (?P<to>SQUARE)\b`), false, toSquare},
	{pattern(`\bTAKE(?: back)? (?:on )?(?P<to>SQUARE)(?: with THE(?P<man>MAN))?\b`), true, captures},
	{pattern(`\b(?:i|not|just) TAKE(?: back| it)?(?: with THE(?P<man>MAN)| here| now|\s*\?|$)`), true, captures},
	{pattern(`\b(?:(?P<wing>long|short|king ?side|queen ?side) )?castl(?:es?|ing)(?: (?:on the |to the )?(?P<wing>long|short|king[ -]?side|queen[ -]?side))?\b`), true, castlings},
	{pattern(`\b(?:(?:should|can|could|if|can'?t) i|not|about) (?:mov(?:e|ing)|push(?:ing)?|retreat|develop|advance) THE(?:(?P<file>[a-h])[ -])?(?P<man>MAN)\b(?: on (?P<from>SQUARE))?`), true, byMan},
	{pattern(`\b(?:trad(?:e|ing)|exchang(?:e|ing)|swap)(?: off)? (?:the )?(?P<man>(?P<victim>MAN))s\b`), true, captures},
	{squareNamed, false, nil},
	{pattern(`(?:\b(?P<number>\d{1,3}) ?(?P<dots>\.\.\.|…|\.) ?)?(?P<notation>(?:[♔-♟]|\b[kqrbnp]?)[a-h]?[1-8]?[x:-]?SQUARE(?:=?[qrbn])?|\b[o0]-[o0](?:-[o0])?)\b[+#]?`), false, inNotation},
}

// mentions returns the moves that the question names, in its order.
func (q *inquiry) mentions() (named []mention) {
	rest := []byte(q.text)
	for _, r := range readers {
		if r.vague && (q.position == nil || q.isGeneral()) {
			continue
		}
		for _, at := range r.pattern().FindAllSubmatchIndex(rest, -1) {
			found := parts{}
			for i, name := range r.pattern().SubexpNames() {
				if at[2*i] >= 0 {
					found[name] = q.text[at[2*i]:at[2*i+1]]
				}
			}
			copy(rest[at[0]:], strings.Repeat("~", at[1]-at[0]))
			if r.find != nil {
				find := func(p *rules.Position) ([]rules.Move, error) { return r.find(found, p) }
				named = append(named, mention{found["notation"], at[0], at[1], found.ply(), find})
			}
		}
	}
	slices.SortFunc(named, func(a, b mention) int { return cmp.Compare(a.start, b.start) })
	return named
}

func (f parts) ply() int {
	number, err := strconv.Atoi(f["number"])
	switch {
	case err != nil:
		return noPly
	case f["dots"] == ".":
		return 2*number - 2
	}
	return 2*number - 1
}

// kind returns the kind of man that a part names, or NoKind.
func (f parts) kind(name string) rules.Kind {
	word := strings.Replace(strings.ToLower(f[name]), "horse", "knight", 1)
	for k := rules.Pawn; k <= rules.King; k++ {
		if k.String() == word {
			return k
		}
	}
	return rules.NoKind
}

// fits reports whether the man on a square is the one that two parts describe. Either may be missing.
func (f parts) fits(p *rules.Position, s rules.Square, kind, square string) bool {
	return (f.kind(kind) == rules.NoKind || f.kind(kind) == p.At(s).Kind()) && (f[square] == "" || strings.EqualFold(f[square], s.String()))
}

func parse(p *rules.Position, text string) ([]rules.Move, error) {
	m, err := p.ParseMove(text)
	if ambiguous, ok := errors.AsType[*rules.AmbiguousError](err); ok {
		return ambiguous.Choices, nil
	} else if err != nil {
		return nil, err
	}
	return []rules.Move{m}, nil
}

func inNotation(f parts, p *rules.Position) ([]rules.Move, error) { return parse(p, f["notation"]) }

func toSquare(f parts, p *rules.Position) ([]rules.Move, error) {
	if moves := legal(p, func(m rules.Move) bool {
		return f.fits(p, m.From, "man", "from") && strings.EqualFold(f["to"], m.To.String())
	}); len(moves) > 0 {
		return moves, nil
	}
	text := strings.ToLower(f["from"] + f["to"])
	if kind := f.kind("man"); kind != rules.NoKind {
		text = string(kind.Letter()) + text
	}
	return parse(p, text)
}

func captures(f parts, p *rules.Position) ([]rules.Move, error) {
	if moves := legal(p, func(m rules.Move) bool {
		taken := p.CapturedSquare(m)
		return taken != rules.NoSquare && f.fits(p, m.From, "man", "from") && f.fits(p, taken, "victim", "to")
	}); len(moves) > 0 {
		return moves, nil
	}
	for victim := range p.Side(p.Turn().Other()).All() {
		for from := range p.Attackers(victim, p.Turn()).All() {
			if f.fits(p, from, "man", "from") && f.fits(p, victim, "victim", "to") {
				return parse(p, from.String()+victim.String()) // for the reason
			}
		}
	}
	return nil, fmt.Errorf("%s has no such capture", p.Turn())
}

func castlings(f parts, p *rules.Position) ([]rules.Move, error) {
	short, whyNot := parse(p, "O-O")
	long, whyNotLong := parse(p, "O-O-O")
	switch wing := strings.ToLower(f["wing"]); {
	case wing == "long" || strings.HasPrefix(wing, "queen"):
		return long, whyNotLong
	case wing != "" || long == nil:
		return short, whyNot
	}
	return append(short, long...), nil
}

func byMan(f parts, p *rules.Position) ([]rules.Move, error) {
	if moves := legal(p, func(m rules.Move) bool {
		return f.fits(p, m.From, "man", "from") && strings.HasPrefix(m.From.String(), strings.ToLower(f["file"]))
	}); len(moves) > 0 {
		return moves, nil
	}
	return nil, fmt.Errorf("%s has no such %s move", p.Turn(), f.kind("man"))
}

func legal(p *rules.Position, wanted func(rules.Move) bool) (moves []rules.Move) {
	for _, m := range p.Moves() {
		if wanted(m) {
			moves = append(moves, m)
		}
	}
	return moves
}
