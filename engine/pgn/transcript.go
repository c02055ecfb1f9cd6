package pgn

import (
	"fmt"
	"slices"
	"strings"

	"kibitz/engine/rules"
)

// Transcript is a game as it was written down, whose moves need not be legal.
type Transcript struct {
	Tags    Tags   `json:"tags"`
	Preface string `json:"preface,omitempty"` // the PGN before the first move
	Words   []Word `json:"words"`
}

// Word is one move of a transcript's main line.
type Word struct {
	Text  string `json:"text"`
	Notes string `json:"notes,omitempty"` // the PGN of its glyphs, comments and variations
}

// Transcribe reads the first game of a text without playing its moves. The result is among the tags.
func Transcribe(text string) (Transcript, error) {
	text = Clean(text)
	text = text[findGame(text):]
	if text == "" {
		return Transcript{}, ErrNoGames
	}
	tokens, _ := (&scanner{text: text}).game(nil)
	p := parser{game: &Game{Source: text, Number: 1, Line: 1}, tokens: tokens}
	if err := p.header(); err != nil {
		return Transcript{}, err
	}
	t := Transcript{Tags: p.game.Tags}
	note := func(pgn string) {
		if len(t.Words) == 0 {
			t.Preface += " " + pgn
		} else {
			t.Words[len(t.Words)-1].Notes += " " + pgn
		}
	}
	for len(p.tokens) > 0 {
		at := p.tokens[0]
		p.tokens = p.tokens[1:]
		switch text := p.text(at); at.kind {
		case commentToken:
			note("{" + AsComment(commentText(text)) + "}")
		case unclosedToken:
			note("{" + AsComment(text[1:]) + "}")
		case openToken:
			note("(" + p.skipVariation(at) + ")")
		case resultToken:
			if parseResult(t.Tags.Get("Result")) == rules.Unfinished {
				t.Tags.Set("Result", string(parseResult(text)))
			}
		case wordToken:
			word, nag := cutGlyph(text)
			word = rules.WithoutNumber(word)
			if isAside(word) {
				note("{" + AsComment(text) + "}")
			} else if word != "" {
				t.Words = append(t.Words, Word{Text: word})
			}
			if nag != 0 {
				note(fmt.Sprintf("$%d", nag))
			}
		}
	}
	return t, nil
}

// Start returns the position before the first move.
func (t Transcript) Start() *rules.Position {
	if start, err := rules.ParseFEN(t.Tags.Get("FEN")); err == nil {
		return start
	}
	return rules.Start()
}

// Texts returns the moves as they are written.
func (t Transcript) Texts() []string {
	texts := make([]string, len(t.Words))
	for i, word := range t.Words {
		texts[i] = word.Text
	}
	return texts
}

// ReadMove reads a word as a move of a game's main line, as a file's are read.
func ReadMove(p *rules.Position, word string) (*rules.Position, error) {
	if word == "" {
		return nil, fmt.Errorf("%q is not a move", word)
	}
	_, next, err := new(parser).play(p, word, false)
	return next, err
}

// ReadMoves plays words in turn. At one that cannot be played, it returns the position reached and the reason.
func ReadMoves(p *rules.Position, words []string) (*rules.Position, error) {
	for _, word := range words {
		next, err := ReadMove(p, word)
		if err != nil {
			return p, err
		}
		p = next
	}
	return p, nil
}

// Game returns the game of a transcript whose moves are all legal. A variation that no longer is becomes a comment.
func (t Transcript) Game() (*Game, error) {
	p, moves := t.Start(), new(strings.Builder)
	for _, word := range t.Words {
		next, err := ReadMove(p, word.Text)
		if err != nil {
			return nil, fmt.Errorf("cannot play %s%.20s: %w", p.NumberPrefix(), word.Text, err)
		}
		fmt.Fprintf(moves, " %s%s", p.SAN(next.LastMove()), word.Notes)
		p = next
	}
	g, err := Parse(fmt.Sprintf("[FEN %q]\n%s%s *", t.Start().FEN(), t.Preface, moves))
	if err != nil {
		return nil, err
	}
	g.Tags = slices.Clone(t.Tags)
	if g.Result == rules.Unfinished {
		g.Result = parseResult(t.Tags.Get("Result"))
	}
	return Parse(g.String())
}

// ParseResult reads a result in any of its spellings, and reports whether the text is one.
func ParseResult(text string) (rules.Result, bool) {
	result := parseResult(text)
	return result, result != rules.Unfinished || text == string(rules.Unfinished)
}
