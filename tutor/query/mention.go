package query

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"kibitz/engine/rules"
)

// Mention is a move as a text names it, in notation or in words.
type Mention struct {
	Start, End int  // in the text
	Vague      bool // it names no square, as "take the knight" does

	text string
	ply  int // from its move number, or noPly
	// find returns the legal moves that it could mean in a position, or why there is none.
	find func(*rules.Position) ([]rules.Move, error)
}

const noPly = -1

func (m Mention) isLegalIn(p *rules.Position) bool {
	_, err := m.find(p)
	return err == nil
}

// parts are the named groups of a match.
type parts map[string]string

var patternParts = strings.NewReplacer(
	"KIND", `king|queen|rook|bishop|knight|horse|pawn`,
	"SQUARE", `[a-h][1-8]`,
	"THE", `(?:(?:the|that|this|my|his|her|their|a|black'?s|white'?s|free|hanging) )*`,
	"TAKE", `(?:takes?|taking|took|taken|(?:re)?captur(?:e[sd]?|ing)|grab(?:s|bed|bing)?|eat)`,
)

// pattern returns a regular expression that is compiled when first used, so that no other command waits for it.
func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)` + patternParts.Replace(text)) })
}

// squareNamed matches a square that is spoken of as a place, and so is no pawn's move.
var squareNamed = pattern(`\b(?:(?:KIND|piece|pressure) (?:on|at)|attack\w*|defend\w*|protect\w*|guard\w*|cover\w*|control\w*|square|(?:outpost|hole|weakness|mate|control) (?:on|at|over|of)) (SQUARE)\b` +
	`|\b(SQUARE)[ -](?:KIND|square|weak|defended|protected|guarded|attacked|hanging|under attack|in (?:trouble|danger)|an? (?:good |weak )?(?:weakness|target|outpost|hole|square))\b`)

// readers are the ways to name a move. Each takes its matches out of the text before the next looks.
var readers = []struct {
	pattern func() *regexp.Regexp
	vague   bool
	find    func(parts, *rules.Position) ([]rules.Move, error)
}{
	{pattern(`\bsac(?:k|rifice|rificing)?(?: THE(?:(?P<piece>KIND)|piece|exchange))? (?:on|at) (?P<to>SQUARE)\b`), false, sacrifices},
	{pattern(`\b(?P<piece>KIND)(?: (?:on|from) (?P<from>SQUARE))?(?: back| out| up)? (?:(?:to|onto|TAKE(?: on)?|x) )?(?P<to>SQUARE)\b`), false, toSquare},
	{pattern(`\b(?:put|putting|place|develop) THE(?P<piece>KIND) (?:on|at) (?P<to>SQUARE)\b`), false, toSquare},
	{pattern(`\b(?:(?P<piece>KIND) )?TAKE(?: back)? THE(?:(?P<to>SQUARE)[ -])?(?P<victim>KIND|piece)(?: (?:on|at) (?P<to>SQUARE))?(?: with THE(?P<piece>KIND))?\b`), true, captures},
	{pattern(`\b(?:TAKE )?en ?passant\b`), true, enPassant},
	{pattern(`\b(?P<from>SQUARE) (?:to|TAKE) (?P<to>SQUARE)\b`), false, toSquare},
	{pattern(`\bTAKE(?: back)? (?:on )?(?P<to>SQUARE)(?: with THE(?P<piece>KIND))?\b`), true, captures},
	{pattern(`\b(?:i|he|she|they|not|just|to) TAKE(?: back| it)*(?: with THE(?P<piece>KIND)| here| now| or\b|\s*[?,]|$)`), true, captures},
	{pattern(`\b(?:(?P<wing>long|short|king ?side|queen ?side) )?castl(?:es?|ing)(?: (?:on the |to the )?(?P<wing>long|short|king[ -]?side|queen[ -]?side))?\b`), true, castlings},
	{pattern(`\b(?:mov(?:e|ing)|push(?:ing)?|retreat(?:ing)?|develop|advanc(?:e|ing)|bring(?: out)?) THE(?:(?P<file>[a-h])[ -]|(?P<from>SQUARE)[ -])?(?P<piece>KIND)\b(?: on (?P<from>SQUARE))?`), true, byPiece},
	{squareNamed, false, nil},
	{pattern(`(?:\b(?P<number>\d{1,3}) ?(?P<dots>\.\.\.|…|\.) ?)?(?P<notation>(?:[♔-♟]|\b[kqrbnp]?)[a-h]?[1-8]?[x:-]?SQUARE(?:=?[qrbn])?|\b[o0]-[o0](?:-[o0])?)\b[+#]?`), false, inNotation},
}

// MovesIn returns the moves that a text names, in its order.
func MovesIn(text string) (named []Mention) {
	rest := []byte(text)
	for _, r := range readers {
		for _, at := range r.pattern().FindAllSubmatchIndex(rest, -1) {
			found := parts{}
			for i, name := range r.pattern().SubexpNames() {
				if at[2*i] >= 0 {
					found[name] = text[at[2*i]:at[2*i+1]]
				}
			}
			copy(rest[at[0]:], strings.Repeat("~", at[1]-at[0]))
			if r.find != nil {
				find := func(p *rules.Position) ([]rules.Move, error) { return r.find(found, p) }
				named = append(named, Mention{at[0], at[1], r.vague, found["notation"], found.ply(), find})
			}
		}
	}
	slices.SortFunc(named, func(a, b Mention) int { return cmp.Compare(a.Start, b.Start) })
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

// kind returns the kind of piece that a part names, or NoKind.
func (f parts) kind(name string) rules.Kind {
	return rules.KindNamed(strings.Replace(strings.ToLower(f[name]), "horse", "knight", 1))
}

// fits reports whether the piece on a square is the one that two parts describe. Either may be missing.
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
		return f.fits(p, m.From, "piece", "from") && strings.EqualFold(f["to"], m.To.String())
	}); len(moves) > 0 {
		return moves, nil
	}
	text := strings.ToLower(f["from"] + f["to"])
	if kind := f.kind("piece"); kind != rules.NoKind {
		text = string(kind.Letter()) + text
	}
	return parse(p, text)
}

func captures(f parts, p *rules.Position) ([]rules.Move, error) {
	if moves := legal(p, func(m rules.Move) bool {
		taken := p.CapturedSquare(m)
		return taken != rules.NoSquare && f.fits(p, m.From, "piece", "from") && f.fits(p, taken, "victim", "to")
	}); len(moves) > 0 {
		return moves, nil
	}
	for victim := range p.Side(p.Turn().Other()).All() {
		for from := range p.Attackers(victim, p.Turn()).All() {
			if f.fits(p, from, "piece", "from") && f.fits(p, victim, "victim", "to") {
				return parse(p, from.String()+victim.String()) // for the reason
			}
		}
	}
	return nil, fmt.Errorf("%s has no such capture", p.Turn())
}

// sacrifices reads "sacrifice the knight on g5", which is where it lands or else where it stands.
func sacrifices(f parts, p *rules.Position) ([]rules.Move, error) {
	if moves := legal(p, func(m rules.Move) bool { return f.fits(p, m.From, "piece", "to") && p.Captured(m) != rules.NoKind }); moves != nil {
		return moves, nil
	}
	return toSquare(f, p)
}

func enPassant(_ parts, p *rules.Position) ([]rules.Move, error) {
	if moves := legal(p, func(m rules.Move) bool { return p.Captured(m) != rules.NoKind && p.CapturedSquare(m) != m.To }); moves != nil {
		return moves, nil
	}
	return nil, errors.New("no pawn can be taken en passant, which is only allowed straight after its double step")
}

func castlings(f parts, p *rules.Position) ([]rules.Move, error) {
	short, whyNot := parse(p, "O-O")
	long, whyNotLong := parse(p, "O-O-O")
	whyNot, whyNotLong = barredBy(p, whyNot, 1), barredBy(p, whyNotLong, -1)
	switch wing := strings.ToLower(f["wing"]); {
	case wing == "long" || strings.HasPrefix(wing, "queen"):
		return long, whyNotLong
	case wing != "" || long == nil:
		return short, whyNot
	}
	return append(short, long...), nil
}

// barredBy adds to the reason for not castling the piece that covers the king's way in a direction, if one does.
func barredBy(p *rules.Position, whyNot error, direction int) error {
	if whyNot == nil || !strings.HasSuffix(whyNot.Error(), "into check") {
		return whyNot
	}
	king := p.King(p.Turn())
	for _, steps := range []int{1, 2} {
		s := rules.SquareAt(king.File()+steps*direction, king.Rank())
		if attackers := p.Attackers(s, p.Turn().Other()); attackers != 0 {
			return fmt.Errorf("%w: %s is covered by %s", whyNot, s, piecesOn(p, attackers))
		}
	}
	return whyNot
}

func byPiece(f parts, p *rules.Position) ([]rules.Move, error) {
	if moves := legal(p, func(m rules.Move) bool {
		return f.fits(p, m.From, "piece", "from") && strings.HasPrefix(m.From.String(), strings.ToLower(f["file"]))
	}); len(moves) > 0 {
		return moves, nil
	}
	for from := range p.Side(p.Turn()).All() {
		if to := p.AttacksFrom(from) &^ p.Side(p.Turn()); f.fits(p, from, "piece", "from") && to != 0 && f.kind("piece") != rules.Pawn {
			return parse(p, from.String()+to.First().String()) // for the reason
		}
	}
	return nil, fmt.Errorf("%s has no such %s move", p.Turn(), f.kind("piece"))
}

func legal(p *rules.Position, wanted func(rules.Move) bool) (moves []rules.Move) {
	for _, m := range p.Moves() {
		if wanted(m) {
			moves = append(moves, m)
		}
	}
	return moves
}
