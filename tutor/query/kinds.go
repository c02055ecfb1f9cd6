package query

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/history"
)

// The most moves of a short game, and the fewest of a long one.
const shortGame, longGame = 20, 50

// gameKind is a value of the argument "kind".
type gameKind struct {
	words    string
	reviewed bool // only a review shows it
	fits     func(*store.Entry, store.Digest) bool
}

var gameKinds = map[string]gameKind{
	"short":      {fmt.Sprint("of up to ", shortGame, " moves"), false, func(e *store.Entry, _ store.Digest) bool { return e.Moves <= 2*shortGame }},
	"long":       {fmt.Sprint("of over ", longGame, " moves"), false, func(e *store.Entry, _ store.Digest) bool { return e.Moves > 2*longGame }},
	"after-loss": {"straight after a loss", false, nil},
	"stronger":   {"against higher-rated players", false, func(e *store.Entry, _ store.Digest) bool { return ratingGap(e) > 0 }},
	"weaker":     {"against lower-rated players", false, func(e *store.Entry, _ store.Digest) bool { return ratingGap(e) < 0 }},
	"blunder":    {"with a blunder of yours", true, func(e *store.Entry, _ store.Digest) bool { return tallyOf(e).Blunders > 0 }},
	"clean":      {"with no blunder of yours", true, func(e *store.Entry, _ store.Digest) bool { return tallyOf(e).Blunders == 0 }},
	"on-time":    {"that ended on time", true, func(_ *store.Entry, d store.Digest) bool { return d.OnTime }},
	"mate":       {"that ended in checkmate", true, func(_ *store.Entry, d store.Digest) bool { return d.Mate }},
	"ending":     {"that reached an endgame", true, func(_ *store.Entry, d store.Digest) bool { return len(d.Phases) > 0 && d.Phases[rules.Endgame][1] > 0 }},
	"thrown": {"in which you let a won position go", true, func(e *store.Entry, d store.Digest) bool {
		return d.Winning && history.OutcomeOf(e) != history.Won
	}},
	"comeback": {"in which you saved a lost position", true, func(e *store.Entry, d store.Digest) bool {
		return d.Losing && history.OutcomeOf(e) != history.Lost
	}},
}

func gameKindNamed(name string) gameKind {
	if piece, isEnding := strings.CutSuffix(name, "-ending"); isEnding {
		return gameKind{"that reached a " + piece + " ending", true, func(_ *store.Entry, d store.Digest) bool { return slices.Contains(d.Endings, rules.KindNamed(piece)) }}
	}
	return gameKinds[name]
}

func (q *inquiry) ofKind(ctx context.Context, games []*store.Entry) ([]*store.Entry, error) {
	kind := gameKindNamed(q.Kind)
	if kind.fits == nil {
		return games, nil
	}
	var digests map[store.GameID]store.Digest
	if kind.reviewed {
		var err error
		if games, digests, err = q.Dashboards.Digests(ctx, games, nil); err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(games, func(e *store.Entry) bool { return !kind.fits(e, digests[e.ID]) }), nil
}
