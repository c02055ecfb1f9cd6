// Package scout reads an opponent's games for their openings. It stores none of them.
package scout

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"kibitz/analysis/opening"
	"kibitz/analysis/rating"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/history"
	"kibitz/tutor/openings"
	"kibitz/tutor/source"
)

// MostGames is how many of an opponent's latest games are looked at.
const MostGames = 500

// Opponent is what somebody's games show. It never changes.
type Opponent struct {
	Name    string
	Rating  int             // on Lichess's scale; 0 if no game gives one
	Trees   [2]opening.Tree // by the colour that they had
	Skipped int             // games that could not be read
}

// Games returns how many games the trees hold.
func (o Opponent) Games() int {
	return len(o.Trees[rules.White].Games) + len(o.Trees[rules.Black].Games)
}

// gathered is the starts of some games, in the order in which they were read.
type gathered struct {
	entries []store.Entry
	skipped int
}

func (g *gathered) add(game *pgn.Game) {
	tags := game.Tags
	e := store.Entry{Time: tags.Time(), RatingScale: game.RatingScale(), Result: game.Result, Line: opening.LineOf(game.Final, nil), Opening: game.Final.Opening()}
	for _, side := range rules.Colors {
		e.Players[side], e.Ratings[side] = strings.Clone(tags.Player(side)), tags.Rating(side) // a name would keep the game's text
	}
	if e.Line.Len() > 0 {
		g.entries = append(g.entries, e)
	}
}

// FromFiles scouts a player in some PGN, or with no name the one who is in most of its games.
func FromFiles(ctx context.Context, files []pgn.File, player string) (Opponent, error) {
	var g gathered
	for _, file := range files {
		for game, err := range file.Games() {
			switch {
			case ctx.Err() != nil:
				return Opponent{}, ctx.Err()
			case errors.As(err, new(*pgn.GameError)):
				g.skipped++
			case err != nil:
				return Opponent{}, fmt.Errorf("%s: %w", file.Name, err)
			case player == "" || history.SameName(player, game.Tags.Player(rules.White)) || history.SameName(player, game.Tags.Player(rules.Black)):
				g.add(game)
			}
		}
	}
	slices.Reverse(g.entries) // of games with one date, the one that stands later is the later
	if player == "" {
		var err error
		if player, err = g.protagonist(); err != nil {
			return Opponent{}, err
		}
	}
	return g.opponent(player)
}

// ErrWho means that the games do not show whom to scout.
var ErrWho = errors.New("name the player")

// protagonist returns the player who is in more games than any other, and in at least half of them.
func (g gathered) protagonist() (string, error) {
	games := map[string]int{}
	for _, e := range g.entries {
		games[e.Players[rules.White]]++
		games[e.Players[rules.Black]]++
	}
	delete(games, "")
	names := slices.SortedFunc(maps.Keys(games), func(a, b string) int { return cmp.Or(games[b]-games[a], cmp.Compare(a, b)) })
	if len(names) == 0 {
		return "", errors.New("none of these games names a player and has moves from the starting position")
	}
	if 2*games[names[0]] >= len(g.entries) && (len(names) == 1 || games[names[0]] > games[names[1]]) {
		return names[0], nil
	}
	return "", fmt.Errorf("these games are of several people, such as %.40q and %.40q: %w", names[0], names[min(1, len(names)-1)], ErrWho)
}

// FromAccount fetches an account's latest games. Progress is told how many have come.
func FromAccount(ctx context.Context, account source.Account, progress func(games int)) (Opponent, error) {
	var g gathered
	err := source.Client{}.Fetch(ctx, account, source.Cursor{}, MostGames, func(b source.Batch) error {
		for _, game := range b.Games {
			g.add(game)
		}
		account.Name, g.skipped = cmp.Or(b.Player, account.Name), g.skipped+len(b.Skipped)
		progress(len(g.entries))
		return nil
	})
	if err != nil && (!errors.Is(err, source.ErrIncomplete) || len(g.entries) == 0) {
		return Opponent{}, err
	}
	return g.opponent(account.Name)
}

func (g gathered) opponent(name string) (Opponent, error) {
	o := Opponent{Skipped: g.skipped, Trees: [2]opening.Tree{{Side: rules.White}, {Side: rules.Black}}}
	slices.SortStableFunc(g.entries, func(a, b store.Entry) int { return b.Time.Compare(a.Time) })
	for i := 0; i < len(g.entries) && o.Games() < MostGames; i++ {
		e := &g.entries[i]
		side := slices.IndexFunc(e.Players[:], func(player string) bool { return history.SameName(player, name) })
		if side < 0 {
			continue
		}
		o.Name, o.Trees[side].Games = cmp.Or(o.Name, e.Players[side]), append(o.Trees[side].Games, openings.GameOf(e, rules.Color(side)))
		if o.Rating == 0 && e.Ratings[side] > 0 {
			o.Rating = rating.ToLichess(e.RatingScale, e.Ratings[side])
		}
	}
	if o.Games() == 0 {
		return o, fmt.Errorf("there is no game of standard chess with a player named %.40q", name)
	}
	return o, nil
}

// Sparring returns the opponent as the bot plays them. It is stored with a game, so it leaves out the positions that
// they have had only once.
func (o Opponent) Sparring() *store.Sparring {
	habits := o.Trees[rules.White].Habits(rules.White, opening.OfPlayer)
	maps.Copy(habits, o.Trees[rules.Black].Habits(rules.Black, opening.OfPlayer))
	maps.DeleteFunc(habits, func(_ uint32, played []opening.Habit) bool { return len(played) == 1 && played[0].Weight <= 1 })
	return &store.Sparring{Name: o.Name, Habits: habits}
}
