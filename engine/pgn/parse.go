package pgn

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"kibitz/engine/rules"
)

// parser turns one game's tokens into its fields.
type parser struct {
	game    *Game
	tokens  []token      // those not yet read
	letters pieceLetters // nil for English or German, which may be mixed
	refused bool         // a word of the main line was not a legal move
}

// parse fills in a game from the tokens of its Source.
func parse(g *Game, tokens []token) (*Game, error) {
	p := parser{game: g, tokens: tokens}
	if err := p.header(); err != nil {
		return nil, err
	}
	g.Result = parseResult(g.Tags.Get("Result"))
	g.Unterminated = !slices.ContainsFunc(tokens, func(t token) bool { return t.kind == resultToken })
	var err error
	g.Main, g.Final, err = p.line(g.Start, token{}, 0)
	if err != nil && (!p.refused || !translate(g, tokens)) {
		return nil, err
	}
	if g.Final.IsCheckmate() {
		g.Result = g.Final.Result()
	}
	return g, nil
}

func (p *parser) text(t token) string { return p.game.Source[t.start:t.end] }

func (p *parser) fault(at token, format string, args ...any) *GameError {
	line := p.game.Line + strings.Count(p.game.Source[:at.start], "\n")
	return &GameError{Number: p.game.Number, Line: line, Reason: fmt.Sprintf(format, args...)}
}

func (p *parser) variant(name string) error {
	err := p.fault(token{}, "%.40s is not standard chess", name)
	err.Variant = name
	return err
}

// header reads the tags and the start position, and leaves the tokens for line, which passes over tags.
func (p *parser) header() error {
	g, n := p.game, 0
	for n < len(p.tokens) && (p.tokens[n].kind == tagToken || p.tokens[n].kind == commentToken) {
		n++
	}
	g.Tags = make(Tags, 0, min(n, MaxTags))
	var fen token
	for _, t := range p.tokens[:n] {
		if t.kind != tagToken {
			continue
		}
		if len(g.Tags) == MaxTags {
			return p.fault(t, "the game has more than the limit of %d tags", MaxTags)
		}
		tag := parseTag(p.text(t))
		g.Tags = append(g.Tags, tag)
		if strings.EqualFold(tag.Name, "FEN") {
			fen = t
		}
	}
	if name := variantOf(g.Tags); name != "" {
		return p.variant(name)
	}
	g.Start = rules.Start()
	if g.Tags.Get("FEN") == "" {
		return nil
	}
	var err error
	if g.Start, err = rules.ParseFEN(g.Tags.Get("FEN")); err != nil {
		return p.fault(fen, "the FEN tag: %v", err)
	}
	return nil
}

// line reads moves from a position to the end of the game, or of the variation that open began.
func (p *parser) line(position *rules.Position, open token, depth int) (Line, *rules.Position, error) {
	var (
		line        Line
		before      = position // the position before the last move
		comments    []string   // those since the last move
		afterNumber = -1       // the end of the last move number
	)
	if depth == 0 {
		line.Moves = make([]Move, 0, p.countWords())
	}
	for len(p.tokens) > 0 {
		t := p.tokens[0]
		text := p.text(t)
		p.tokens = p.tokens[1:]
		switch t.kind {
		case numberToken:
			afterNumber = t.end
		case commentToken:
			comments = append(comments, commentText(text))
		case unclosedToken:
			return line, nil, p.fault(t, "a comment opens with { and never closes")
		case resultToken:
			if depth == 0 && p.game.Result == rules.Unfinished {
				p.game.Result = parseResult(text)
			}
		case closeToken:
			if depth == 0 && t.start == afterNumber {
				continue // as in "12) Nf3"
			}
			if depth == 0 {
				return line, nil, p.fault(t, "a ) closes no variation")
			}
			line.annotate(comments)
			return line, position, nil
		case openToken:
			if depth == MaxDepth {
				return line, nil, p.fault(t, "variations nest deeper than the limit of %d", MaxDepth)
			}
			if len(line.Moves) == 0 {
				comments = append(comments, p.skipVariation(t))
				p.tokens = p.tokens[min(1, len(p.tokens)):]
				continue
			}
			variation, _, err := p.line(before, t, depth+1)
			if err != nil {
				return line, nil, err
			}
			if last := &line.Moves[len(line.Moves)-1]; len(variation.Moves) > 0 {
				last.Variations = appendDoubling(last.Variations, variation)
			} else {
				comments = append(comments, variation.Comment)
			}
		case wordToken:
			word, nag := cutGlyph(text)
			word = rules.WithoutNumber(word)
			if word != "" {
				m, next, err := p.play(position, word, depth > 0)
				switch {
				case err != nil && depth == 0 && isAside(word):
					comments = append(comments, text)
					continue
				case err != nil && depth > 0:
					// A slip in the notes should not cost the game: the rest of them stays as text.
					comments = append(comments, text, p.skipVariation(t))
					continue
				case errors.Is(err, errNullMove) && len(line.Moves) > 0, err != nil && p.isBoardsSignal(word):
					p.game.Unplayed = position.NumberPrefix() + word
					p.game.Unterminated = p.game.Unterminated || errors.Is(err, errNullMove)
					comments = append(comments, p.skipRest(t))
					continue
				case err != nil && strings.Contains(word, "@"):
					return line, nil, p.variant("Crazyhouse")
				case err != nil:
					p.refused = true
					fault := p.fault(t, "cannot play %s%.20s: %v", position.NumberPrefix(), word, err)
					fault.Source = p.game.Source
					return line, nil, fault
				case len(line.Moves) == MaxPlies:
					return line, nil, p.fault(t, "the game is longer than the limit of %d plies", MaxPlies)
				}
				line.annotate(comments)
				line.Moves = append(line.Moves, Move{Move: m})
				before, position, comments = position, next, comments[:0]
			}
			if n := len(line.Moves); nag != 0 && n > 0 {
				line.Moves[n-1].NAGs = append(line.Moves[n-1].NAGs, nag)
			}
		}
	}
	if depth > 0 {
		return line, nil, p.fault(open, "a variation opens with ( and never closes")
	}
	line.annotate(comments)
	return line, position, nil
}

// countWords returns about how many moves the main line has.
func (p *parser) countWords() int {
	n := 0
	for _, t := range p.tokens {
		if t.kind == wordToken {
			n++
		}
	}
	return min(n, MaxPlies)
}

// skipVariation passes over the tokens up to the bracket that closes the present variation, and
// returns the text between the token last read and that bracket.
func (p *parser) skipVariation(last token) string {
	depth := 0
	for i, t := range p.tokens {
		switch {
		case t.kind == openToken:
			depth++
		case t.kind == closeToken && depth > 0:
			depth--
		case t.kind == closeToken:
			p.tokens = p.tokens[i:]
			return p.game.Source[last.end:t.start]
		}
	}
	return ""
}

var errNullMove = errors.New("only a variation may hold a null move")

// centreKing matches a king's move to the centre, where players put the kings to tell an electronic board the result.
var centreKing = regexp.MustCompile(`^Kx?[de][45]\+?$`)

// isBoardsSignal reports whether a word, and at most one more, are such moves at the end of the game.
func (p *parser) isBoardsSignal(word string) bool {
	words := []string{word}
	for _, t := range p.tokens {
		if t.kind == wordToken {
			words = append(words, p.text(t))
		}
	}
	return len(words) <= 2 && !slices.ContainsFunc(words, func(w string) bool { return !centreKing.MatchString(w) })
}

// skipRest passes over the tokens up to the result, and returns their text from one that has been read.
func (p *parser) skipRest(from token) string {
	last := from
	for depth := 0; len(p.tokens) > 0 && (depth > 0 || p.tokens[0].kind != resultToken); p.tokens = p.tokens[1:] {
		last = p.tokens[0]
		depth += map[tokenKind]int{openToken: 1, closeToken: -1}[last.kind]
	}
	return strings.NewReplacer("{", "(", "}", ")").Replace(p.game.Source[from.start:last.end])
}

// asides are words that people write among the moves, and that are kept as comments.
var asides = strings.Fields(`white black and resigns resign resigned draw drawn agreed mate checkmate stalemate
	wins won loses lost on time forfeit forfeits aufgegeben remis matt abandon abandona tablas`)

func isAside(word string) bool {
	return slices.Contains(asides, strings.ToLower(strings.TrimRight(word, ".:")))
}

// german turns the piece letters of German, the Nordic languages and most of Dutch into English ones.
var german = strings.NewReplacer("D", "Q", "T", "R", "L", "B", "S", "N")

// play reads a word as a move, and returns it with the position that follows.
func (p *parser) play(position *rules.Position, word string, mayPass bool) (rules.Move, *rules.Position, error) {
	switch word {
	case "--", "Z0", "0000", "@@@@", "null":
		if !mayPass {
			return rules.Move{}, nil, errNullMove
		}
		if next := position.Pass(); next != nil {
			return rules.Move{}, next, nil
		}
		return rules.Move{}, nil, errors.New("a null move in check")
	}
	if p.letters != nil {
		var err error
		if word, err = p.letters.english(word); err != nil {
			return rules.Move{}, nil, err
		}
	} else if word[0] == 'D' && word != strings.ToUpper(word) { // which ParseMove would take for the d-pawn
		word = german.Replace(word)
	}
	m, err := position.ParseMove(word)
	if err != nil {
		m = guess(position, word, err)
		if m.IsZero() {
			return m, nil, err
		}
	}
	return m, position.Play(m), nil
}

// guess returns what convention makes of a word that ParseMove refused, or the zero Move: a small b
// is a file, a promotion that names no piece makes a queen, and S, T and L are German.
func guess(position *rules.Position, word string, refusal error) rules.Move {
	ambiguous, ok := errors.AsType[*rules.AmbiguousError](refusal)
	if !ok {
		m, _ := position.ParseMove(german.Replace(word))
		return m
	}
	choices := slices.DeleteFunc(ambiguous.Choices, func(m rules.Move) bool {
		return position.At(m.From).Kind() != rules.Pawn || m.Promotion != rules.NoKind && m.Promotion != rules.Queen
	})
	if len(choices) != 1 {
		return rules.Move{}
	}
	return choices[0]
}
