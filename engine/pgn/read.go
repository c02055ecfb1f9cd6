package pgn

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The errors for input that is not PGN at all.
var (
	ErrNoGames = errors.New(`no games found: PGN starts with tags such as [Event "..."] or with moves such as 1. e4`)
	ErrBinary  = errors.New("this is binary data, not PGN text: unpack it, or export the games as PGN (.gz, .bz2 and .zst are read as they are)")
)

// Games yields each game of plain or compressed PGN, in UTF-8, Latin-1 or marked UTF-16. It holds
// one game in memory at a time. A [*GameError] stands for one skipped game, and reading goes on.
// Any other error is the last thing yielded: [ErrNoGames], [ErrBinary] or a failure to read.
func Games(r io.Reader) iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		plain, err := Decompress(r)
		if err != nil {
			yield(nil, err)
			return
		}
		defer func() { _ = plain.Close() }() // it repeats the error that Read gave
		in := bufio.NewReader(transform.NewReader(plain, unicode.BOMOverride(transform.Nop)))
		if head, _ := in.Peek(in.Size()); binary(head) {
			yield(nil, ErrBinary)
			return
		}
		(&reader{in: in, line: 1}).games(yield)
	}
}

// GamesIn is [Games] for the file with a name, which is open only while its games are read.
func GamesIn(name string) iter.Seq2[*Game, error] { return fileNamed(name).Games() }

// Parse reads the first game of a text. Its errors are a [*GameError] and [ErrNoGames].
func Parse(text string) (*Game, error) {
	return (&reader{text: Clean(text), err: io.EOF, line: 1}).first()
}

// ParseMainLine is Parse for a reader who has no use for variations, of which a repertoire may have a million. It
// may leave them out, and does not check them.
func ParseMainLine(text string) (*Game, error) {
	r := reader{text: Clean(text), err: io.EOF, line: 1, mainOnly: true}
	game, err := r.first()
	if err != nil || r.unclosed {
		return Parse(text) // a game's language may show only in its variations, and a stray bracket may be forgiven
	}
	return game, nil
}

func (r *reader) first() (game *Game, err error) {
	for game, err = range r.games {
		break
	}
	return game, err
}

// binary reports whether a file that starts with these bytes is not text. One random byte in ten
// is a control code that text has no use for; a text with a stray few is let through.
func binary(head []byte) bool {
	controls := 0
	for _, c := range head {
		if c < '\t' || c > '\r' && c < ' ' && c != '\x1b' {
			controls++
		}
	}
	return controls > 8 && controls > len(head)/25
}

// chunkBytes is the least that the reader takes from its input at a time.
const chunkBytes = 128 << 10

// reader slides a window of cleaned text over its input.
type reader struct {
	in       *bufio.Reader
	err      error  // what ended the input
	text     string // the window
	line     int    // the line on which the window starts
	notUTF8  bool   // some of the input so far was not
	mainOnly bool   // variations are passed over
	unclosed bool   // the last game ended inside one
	raw      []byte
	tokens   []token
}

func (r *reader) games(yield func(*Game, error) bool) {
	number := 0
	for r.seek(findGame) {
		number++
		line := r.line
		size, closed := r.split()
		if size > MaxGameBytes {
			r.drop(r.tokens[len(r.tokens)-1].start + 1)
			r.seek(findHeader)
			if !yield(nil, &GameError{Number: number, Line: line, Reason: fmt.Sprintf("the game is larger than the limit of %d MiB", MaxGameBytes>>20)}) {
				return
			}
			continue
		}
		if !closed && !errors.Is(r.err, io.EOF) {
			break
		}
		// The copy lets a caller keep a game without keeping the window.
		game := &Game{Number: number, Line: line, NotUTF8: r.notUTF8, Source: strings.Clone(r.text[:size])}
		r.drop(size)
		if !yield(parse(game, r.tokens)) {
			return
		}
	}
	switch {
	case errors.Is(r.err, io.ErrUnexpectedEOF):
		yield(nil, fmt.Errorf("the file is cut short at line %d: %w", r.line, r.err))
	case !errors.Is(r.err, io.EOF):
		yield(nil, fmt.Errorf("cannot read on from line %d: %w", r.line, r.err))
	case number == 0:
		yield(nil, ErrNoGames)
	}
}

// settled reports whether no input to come can change a decision made at an offset in the window.
func (r *reader) settled(offset int) bool {
	return r.err != nil || offset+lookahead < len(r.text)
}

// seek moves the window to the offset that find returns, and reports false if there is none.
func (r *reader) seek(find func(text string) int) bool {
	for {
		at := find(r.text)
		if r.settled(at) {
			r.drop(at)
			return r.text != ""
		}
		r.drop(max(0, len(r.text)-2*lookahead))
		r.fill()
	}
}

// split reads the tokens of the game at the start of the window, which it widens as needed.
func (r *reader) split() (size int, closed bool) {
	for {
		s := scanner{text: r.text[:min(len(r.text), MaxGameBytes+2*lookahead)], mainOnly: r.mainOnly}
		r.tokens, closed = s.game(r.tokens[:0])
		size, r.unclosed = r.tokens[len(r.tokens)-1].end, s.inVariations > 0
		if r.settled(s.at) || size > MaxGameBytes || len(s.text) < len(r.text) {
			if !closed && len(s.text) < len(r.text) {
				size = len(s.text)
			}
			return size, closed
		}
		r.fill()
	}
}

func (r *reader) drop(n int) {
	r.line += strings.Count(r.text[:n], "\n")
	r.text = r.text[n:]
}

// fill at least doubles the window, so that scanning a long game again takes linear time in all.
func (r *reader) fill() {
	want := max(chunkBytes, len(r.text))
	if cap(r.raw) < want {
		r.raw = make([]byte, 0, want+utf8.UTFMax)
	}
	raw := r.raw[:0]
	for len(raw) < want && r.err == nil {
		var n int
		n, r.err = r.in.Read(raw[len(raw):want])
		raw = raw[:len(raw)+n]
	}
	// Clean must see a character or a line ending whole.
	for r.err == nil && len(raw) < want+utf8.UTFMax {
		var c byte
		if c, r.err = r.in.ReadByte(); r.err != nil {
			break
		}
		if utf8.RuneStart(c) && c != '\n' && c != '\r' {
			r.err = r.in.UnreadByte()
			break
		}
		raw = append(raw, c)
	}
	r.notUTF8 = r.notUTF8 || !utf8.Valid(raw)
	r.text += Clean(string(raw))
}
