// Package pgn reads games in Portable Game Notation as people and programs save them, and writes
// them in the standard's export format.
//
// [Games] streams a file of any size and [Parse] reads one game from a string. A game that cannot
// be read is a [*GameError], and the games after it still arrive. All text has been through
// [Clean], so it is safe to print. [Write] is the way back.
package pgn

import (
	"fmt"
	"slices"
	"time"

	"kibitz/engine/rules"
)

// The limits on one game. A game beyond any of them is skipped.
const (
	// MaxGameBytes is the size of its text; a whole opening repertoire in one game is about 1 MB.
	MaxGameBytes = 4 << 20
	// MaxPlies is the length of any one line; the rules end every game within 17,697 plies.
	MaxPlies = 18000
	// MaxDepth is how deep variations may nest.
	MaxDepth = 256
	// MaxTags is the number of tags; broadcasts have about 30.
	MaxTags = 1000
)

// Game is a game of standard chess.
type Game struct {
	Tags   Tags
	Start  *rules.Position // the position before the first move
	Main   Line            // the moves played, of which none is null
	Final  *rules.Position // the position after the last move, with the history
	Result rules.Result
	// Unterminated is set if no result closes the moves, as when a download is cut short.
	Unterminated bool
	// Unplayed is the null move, or the king's move by which an electronic board was told the result, at which the
	// main line ends. The text from there on is in the last comment.
	Unplayed string
	// NotUTF8 is set if its file has bytes that are not UTF-8, which were read as Windows-1252.
	NotUTF8 bool

	Number int // its place in the file, from 1, counting skipped games
	Line   int // the line on which it starts, from 1
	// Source is the game's cleaned text as it was read, which [Parse] reads as the same game. It
	// does not follow changes to the other fields. Their strings share its memory.
	Source string
}

// NewGame returns the game that led to a position, with no notes and no Source.
func NewGame(tags Tags, final *rules.Position, result rules.Result) *Game {
	start, moves := final.Played()
	return &Game{Tags: tags, Start: start, Main: NewLine(moves...), Final: final, Result: result}
}

// Line is a run of moves: the main line or a variation.
type Line struct {
	Comment string // what stands before the first move
	Moves   []Move
}

// NewLine returns a line of moves without notes.
func NewLine(moves ...rules.Move) Line {
	line := Line{Moves: make([]Move, len(moves))}
	for i, m := range moves {
		line.Moves[i].Move = m
	}
	return line
}

// Move is a move with its notes.
type Move struct {
	Move       rules.Move // the zero Move is a null move, which only a variation may hold
	HasClock   bool
	Clock      time.Duration // the mover's time left after the move, from [%clk]
	Eval       *Eval         // from [%eval], or nil
	NAGs       []NAG
	Comment    string // on one line, without the [%clk] and [%eval] that were read out
	Variations []Line // what could have been played instead of this move
}

// Eval is an engine's score of the position after a move, from White's side.
type Eval struct {
	Centipawns int
	Mate       int // if not 0, the moves to mate: negative when Black mates
	Depth      int // 0 if not given
}

// NAG is a numeric annotation glyph.
type NAG uint8

// The glyphs that judge a move.
const (
	Good        NAG = 1 // !
	Mistake     NAG = 2 // ?
	Brilliant   NAG = 3 // !!
	Blunder     NAG = 4 // ??
	Interesting NAG = 5 // !?
	Dubious     NAG = 6 // ?!
)

// Judges reports whether the glyph says how good a move is.
func (n NAG) Judges() bool { return n >= Good && n <= Dubious }

// Condemns reports whether the glyph calls a move a mistake or a blunder.
func (n NAG) Condemns() bool { return n == Mistake || n == Blunder }

// assesses reports whether the glyph says who stands better.
func (n NAG) assesses() bool { return n >= 10 && n <= 21 }

// Excludes reports whether a move can have only one of two glyphs.
func (n NAG) Excludes(other NAG) bool {
	return n == other || n.Judges() && other.Judges() || n.assesses() && other.assesses()
}

// Signs lists the glyphs that have a sign in ASCII, as annotators order them.
var Signs = []string{"!", "?", "!!", "??", "!?", "?!", "=", "~", "+=", "=+", "+/-", "-/+", "+-", "-+", "N"}

// GlyphOf returns the glyph with a sign, or 0.
func GlyphOf(sign string) NAG { return glyphs[sign] }

// String returns the glyph's sign, or else its number, as "$22".
func (n NAG) String() string {
	if i := slices.IndexFunc(Signs, func(sign string) bool { return glyphs[sign] == n }); i >= 0 {
		return Signs[i]
	}
	return fmt.Sprintf("$%d", uint8(n))
}

// GameError is a game that was skipped.
type GameError struct {
	Number  int    // the game's place in the file, from 1
	Line    int    // the line of the fault, from 1
	Reason  string // safe to print
	Variant string // the variant's name, if that is the reason
	// Source is the game's text, if the fault is a move of its main line. [Transcribe] reads it.
	Source string
}

func (e *GameError) Error() string {
	return fmt.Sprintf("game %d, line %d: %s", e.Number, e.Line, e.Reason)
}
