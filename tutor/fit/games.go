package main

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"iter"
	"log"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"kibitz/analysis/rating"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// split is a sample in its two parts. No game is in both.
type split[T any] struct{ fitting, heldOut []T }

// check returns an error if either part is empty.
func (s split[T]) check(unit string) error {
	if len(s.fitting) == 0 || len(s.heldOut) == 0 {
		return fmt.Errorf("the input gives %d %s to fit to and %d to hold out", len(s.fitting), unit, len(s.heldOut))
	}
	return nil
}

// isHeldOut reports whether the game with a key is in the quarter that nothing is fitted to.
func isHeldOut(key uint64) bool { return key%4 == 0 }

// keyOf returns a number that is the same for the same values, and otherwise as good as random.
func keyOf(values ...any) uint64 {
	sum := sha256.Sum256(fmt.Appendln(nil, values...))
	return binary.BigEndian.Uint64(sum[:])
}

// game is a rated game.
type game struct {
	*pgn.Game
	gameText
}

// dice returns the game's own random numbers, so that what is drawn from it does not depend on other games.
func (g game) dice() *rand.Rand { return rand.New(rand.NewPCG(g.key, 0)) }

// forReview returns the game with its ratings on Lichess's scale.
func (g game) forReview() review.Game {
	control, _ := g.TimeControl()
	reviewed := review.Game{Final: g.Final, Control: control, Moves: g.Main.Moves}
	for _, side := range rules.Colors {
		reviewed.Ratings[side] = rating.ToLichess(g.RatingScale(), g.Tags.Rating(side))
	}
	return reviewed
}

// gameText is a game as it is kept: parsed, it takes far more memory.
type gameText struct {
	key  uint64
	text string
}

func (t gameText) parse() (game, error) {
	g, err := pgn.Parse(t.text)
	return game{g, t}, err
}

// gameSet is the games of one speed, each part in a random but fixed order, and the files that they came from.
type gameSet struct {
	split[gameText]
	files []string
}

// parsed yields the games in order.
func parsed(texts []gameText) iter.Seq[game] {
	return func(yield func(game) bool) {
		for _, t := range texts {
			if g, err := t.parse(); err == nil && !yield(g) {
				return
			}
		}
	}
}

// readGames returns the analysed rapid games of Lichess and the blitz games in all the files.
func readGames(o options) (rapid, blitz gameSet, err error) {
	met := map[uint64]bool{}
	for i, file := range slices.Concat(o.heldOutFiles, o.gameFiles) {
		bySpeed, err := readFile(file, o.mostGames, met)
		if err != nil {
			return rapid, blitz, fmt.Errorf("%s: %w", file, err)
		}
		log.Printf("%s: %d analysed rapid games, %d blitz games", file, len(bySpeed[pgn.Rapid]), len(bySpeed[pgn.Blitz]))
		rapid.add(file, bySpeed[pgn.Rapid], i < len(o.heldOutFiles))
		blitz.add(file, bySpeed[pgn.Blitz], i < len(o.heldOutFiles))
	}
	return rapid, blitz, nil
}

func (s *gameSet) add(file string, games []gameText, allHeldOut bool) {
	slices.SortFunc(games, func(a, b gameText) int { return cmp.Compare(a.key, b.key) })
	for _, g := range games {
		if allHeldOut || isHeldOut(g.key) {
			s.heldOut = append(s.heldOut, g)
		} else {
			s.fitting = append(s.fitting, g)
		}
	}
	if len(games) > 0 && !allHeldOut {
		s.files = append(s.files, filepath.Base(file))
	}
}

// readFile streams a file until it has the most games of both speeds, leaving out those already met. A file
// that is cut short, as the start of a monthly database is, counts as far as it goes.
func readFile(file string, most int, met map[uint64]bool) (map[pgn.Speed][]gameText, error) {
	bySpeed := map[pgn.Speed][]gameText{}
	for g, err := range pgn.GamesIn(file) {
		if _, skipped := errors.AsType[*pgn.GameError](err); skipped || errors.Is(err, io.ErrUnexpectedEOF) {
			continue
		}
		if err != nil {
			return nil, err
		}
		speed := g.Speed()
		if !isUseful(g) || len(bySpeed[speed]) == most {
			continue
		}
		_, moves := g.Final.Played()
		key := keyOf(g.Tags.Rating(rules.White), g.Tags.Rating(rules.Black), moves)
		if !met[key] {
			met[key] = true
			bySpeed[speed] = append(bySpeed[speed], gameText{key, g.Source})
		}
		if len(bySpeed[pgn.Rapid]) == most && len(bySpeed[pgn.Blitz]) == most {
			break
		}
	}
	return bySpeed, nil
}

// isUseful reports whether rated people played a game from the start: at blitz, or at rapid with Lichess's analysis.
func isUseful(g *pgn.Game) bool {
	rated := g.Tags.Rating(rules.White) > 0 && g.Tags.Rating(rules.Black) > 0
	byBot := g.Tags.Get("WhiteTitle") == "BOT" || g.Tags.Get("BlackTitle") == "BOT"
	if !rated || byBot || !g.Start.IsStart() || len(g.Main.Moves) < 2 {
		return false
	}
	analysed := g.Tags.Site() == pgn.Lichess && g.Main.Moves[0].Eval != nil && g.Main.Moves[1].Eval != nil
	return g.Speed() == pgn.Blitz || g.Speed() == pgn.Rapid && analysed
}
