package server

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/tutor/bot"
)

// cut returns the words before and after the first of one word.
func cut(words []string, word string) (before, after []string) {
	if i := slices.Index(words, word); i >= 0 {
		return words[:i], words[i+1:]
	}
	return words, nil
}

// parsePosition reads what follows "position".
func parsePosition(words []string) (p *rules.Position, err error) {
	start, moves := cut(words, "moves")
	switch {
	case len(moves) > pgn.MaxPlies:
		return nil, fmt.Errorf("over %d moves", pgn.MaxPlies)
	case slices.Equal(start, []string{"startpos"}):
		p = rules.Start()
	case len(start) > 1 && start[0] == "fen":
		if p, err = rules.ParseFEN(strings.Join(start[1:], " ")); err != nil {
			return nil, err
		}
	default:
		return nil, errors.New(`expected "startpos" or "fen", and then "moves"`)
	}
	for _, text := range moves {
		m, err := p.ParseMove(text)
		if err != nil {
			return nil, err
		}
		p = p.Play(m)
	}
	return p, nil
}

// order is what a "go" asks for. Limits on depth and nodes are ignored: the rating sets the effort.
type order struct {
	bot.Turn
	moveTime time.Duration // 0 if not given
	held     bool          // the move waits for "stop" or "ponderhit"
}

// parseOrder reads what follows "go", passing over what it does not understand.
func parseOrder(p *rules.Position, words []string) order {
	o := order{Turn: bot.Turn{Position: p}, held: slices.Contains(words, "infinite") || slices.Contains(words, "ponder")}
	if p == nil {
		return o
	}
	side := [...]string{rules.White: "w", rules.Black: "b"}[p.Turn()]
	o.Left, o.Increment, o.moveTime = duration(words, side+"time"), duration(words, side+"inc"), duration(words, "movetime")
	_, listed := cut(words, "searchmoves")
	for _, word := range listed {
		var m rules.Move
		if m.UnmarshalText([]byte(word)) != nil {
			break
		}
		o.Only = append(o.Only, m)
	}
	return o
}

// duration returns the milliseconds after a word, or 0 if there are none. A clock that has run out counts
// as one millisecond, since none would mean no clock.
func duration(words []string, word string) time.Duration {
	if _, after := cut(words, word); len(after) > 0 {
		if n, err := strconv.ParseInt(after[0], 10, 32); !errors.Is(err, strconv.ErrSyntax) {
			return time.Duration(max(n, 1)) * time.Millisecond
		}
	}
	return 0
}
