// Signs writes what foresight sees of people's moves, for assets/recipe/foresight.py to learn from.
//
// Each line of its input is a game: White's and Black's ratings, the seconds that each has for 40 moves, and then the
// moves in UCI, with a star after those that are wanted. For each of those it writes an [example], little-endian.
package main

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"slices"
	"strings"
	"time"

	"kibitz/engine/cores"
	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// signUnit is how a sign of 1 is written.
const signUnit = 64

// example is a person's move. The moves that foresight does not look at share the last two places: the move played if
// it is among them, and the rest.
type example struct {
	Odds   [human.MostForeseen + 2]float32
	Played uint8 // an index into Odds
	Rating uint16
}

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(in io.Reader, out io.Writer) error {
	const gamesAtOnce = 256
	var games []string
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		games = append(games, lines.Text())
	}
	for chunk := range slices.Chunk(games, gamesAtOnce) {
		written, failures := make([][]byte, len(chunk)), make([]error, len(chunk))
		cores.Each(len(chunk), func(i int) { written[i], failures[i] = examplesOf(chunk[i]) })
		_, err := out.Write(slices.Concat(written...))
		if err := errors.Join(append(failures, err)...); err != nil {
			return err
		}
	}
	return lines.Err()
}

// examplesOf returns a game's examples. A move with two stars is seen without its history, as a puzzle's is.
func examplesOf(game string) (out []byte, err error) {
	var ratings [2]int
	var seconds time.Duration
	if _, err := fmt.Sscan(game, &ratings[rules.White], &ratings[rules.Black], &seconds); err != nil {
		return nil, fmt.Errorf("%q: %w", game, err)
	}
	p, network := rules.Start(), human.Embedded().Raw()
	for _, word := range strings.Fields(game)[3:] {
		move, err := p.ParseMove(strings.TrimRight(word, "*"))
		if err != nil {
			return nil, fmt.Errorf("%q: %w", game, err)
		}
		q := human.Query{Position: p, Player: human.Player{Rating: ratings[p.Turn()], ExpectedDuration: seconds * time.Second}}
		if strings.HasSuffix(word, "**") {
			q.Position = p.WithoutHistory()
		}
		if strings.HasSuffix(word, "*") {
			out = appendExample(out, q, network.Odds(q.Position, q.Player), move)
		}
		p = p.Play(move)
	}
	return out, nil
}

// appendExample adds an example, and then the signs of eight moves, a byte each.
func appendExample(out []byte, q human.Query, raw human.Odds, played rules.Move) []byte {
	var signs [human.MostForeseen]human.Signs
	seen := len(human.Foresee(signs[:0], q, raw))
	e := example{Rating: uint16(q.Player.Rating)}
	for place, c := range raw {
		if place >= seen {
			if place = human.MostForeseen; c.Move != played {
				place++
			}
		}
		if e.Odds[place] += float32(c.Probability); c.Move == played {
			e.Played = uint8(place)
		}
	}
	out, _ = binary.Append(out, binary.LittleEndian, e) // its size is fixed
	for i := range signs {
		for _, sign := range signs[i] {
			out = append(out, byte(int8(math.Round(float64(min(max(sign*signUnit, -127), 127))))))
		}
	}
	return out
}
