package source

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// lichessGame is a game as Lichess's API gives it. Its JSON has finer clocks than its PGN.
type lichessGame struct {
	ID, Variant, Speed, Status, Source, Winner string
	InitialFen, Moves                          string
	Rated                                      bool
	CreatedAt, LastMoveAt                      int64 // Unix milliseconds
	Players                                    struct{ White, Black lichessPlayer }
	Opening                                    struct{ ECO, Name string }
	Clock                                      *struct{ Initial, Increment int } // seconds
	DaysPerTurn                                int
	Clocks                                     []int // centiseconds after each ply, and perhaps one more
	Analysis                                   []struct {
		Eval *int
		Mate int
	} // after each ply but a checkmate
}

type lichessPlayer struct {
	User       struct{ Name, ID, Title string }
	Name       string // in an imported game
	AILevel    int
	Rating     int
	RatingDiff *int
}

func (p lichessPlayer) name() string {
	if p.AILevel > 0 {
		return fmt.Sprintf("lichess AI level %d", p.AILevel)
	}
	return cmp.Or(p.User.Name, p.User.ID, p.Name, "Anonymous")
}

const day = 24 * time.Hour

// latestEnd returns the latest time at which the game can have ended.
func (g lichessGame) latestEnd() int64 {
	switch {
	case g.Clock != nil:
		return g.LastMoveAt + 1000*int64(g.Clock.Initial)
	case g.DaysPerTurn > 0:
		return g.LastMoveAt + int64(g.DaysPerTurn)*day.Milliseconds()
	}
	return g.LastMoveAt + longestTurn.Milliseconds()
}

func (g lichessGame) url() string { return "https://lichess.org/" + g.ID }

func (g lichessGame) unfinished() bool { return g.Status == "created" || g.Status == "started" }

func (g lichessGame) entry() entry {
	skip := func(reason string) entry { return entry{at: g.CreatedAt, url: g.url(), reason: reason} }
	switch {
	case g.ID == "":
		return entry{reason: "the site's record of the game is damaged"}
	case g.Variant != "standard" && g.Variant != "fromPosition":
		return variantEntry(g.CreatedAt, g.url(), g.Variant)
	case g.Status == "aborted":
		return skip("the game was aborted")
	case g.unfinished() && g.Source != "import":
		return skip("the game is still being played")
	}
	start, err := rules.ParseFEN(cmp.Or(g.InitialFen, rules.StartFEN))
	if err != nil {
		return skip(err.Error())
	}
	final, err := start.PlayText(g.Moves)
	if err != nil {
		return skip(err.Error())
	}
	game := pgn.NewGame(g.tags(), final, g.result())
	for i := range game.Main.Moves {
		m := &game.Main.Moves[i]
		if i < len(g.Clocks) {
			m.Clock, m.HasClock = time.Duration(g.Clocks[i])*10*time.Millisecond, true
		}
		if i < len(g.Analysis) {
			if a := g.Analysis[i]; a.Eval != nil {
				m.Eval = &pgn.Eval{Centipawns: *a.Eval}
			} else if a.Mate != 0 {
				m.Eval = &pgn.Eval{Mate: a.Mate}
			}
		}
	}
	// Reading it back cleans the text and gives the game its Source.
	return readEntry(g.CreatedAt, g.url(), game.String())
}

func (g lichessGame) result() rules.Result {
	switch {
	case g.Winner == "white":
		return rules.WhiteWins
	case g.Winner == "black":
		return rules.BlackWins
	case g.unfinished() || g.Status == "unknownFinish" || g.Status == "noStart":
		return rules.Unfinished
	}
	return rules.Draw
}

// lichessTerminations gives the Termination tag of each status for which it is not "Normal".
var lichessTerminations = map[string]string{
	"created": "Unterminated", "started": "Unterminated", "unknownFinish": "Unknown",
	"outoftime": "Time forfeit", "noStart": "Abandoned", "cheat": "Rules infraction",
	"timeout": "Abandoned", // the player left, though the site's own PGN says "Time forfeit"
}

func (g lichessGame) tags() pgn.Tags {
	var tags pgn.Tags
	set := func(name, value string) {
		if value != "" {
			tags.Set(name, value)
		}
	}
	kind, began := "Casual", time.UnixMilli(g.CreatedAt).UTC()
	if g.Rated {
		kind = "Rated"
	}
	set("Event", kind+" "+g.Speed+" game")
	set("Site", g.url())
	set("Date", began.Format("2006.01.02"))
	set("Round", "-")
	set("UTCDate", tags.Get("Date"))
	set("UTCTime", began.Format(time.TimeOnly))
	for c, p := range [...]lichessPlayer{g.Players.White, g.Players.Black} {
		side := rules.Color(c).String()
		set(side, p.name())
		if p.Rating > 0 {
			set(side+"Elo", strconv.Itoa(p.Rating))
		}
		if p.RatingDiff != nil {
			set(side+"RatingDiff", fmt.Sprintf("%+d", *p.RatingDiff))
		}
		set(side+"Title", p.User.Title)
	}
	switch {
	case g.Clock != nil:
		set("TimeControl", fmt.Sprintf("%d+%d", g.Clock.Initial, g.Clock.Increment))
	case g.DaysPerTurn > 0:
		set("TimeControl", fmt.Sprintf("1/%d", g.DaysPerTurn*int(day/time.Second)))
	case g.Source != "import":
		set("TimeControl", "-")
	}
	if g.Variant == "fromPosition" {
		set("Variant", "From Position")
	}
	set("ECO", g.Opening.ECO)
	set("Opening", g.Opening.Name)
	set("Termination", cmp.Or(lichessTerminations[g.Status], "Normal"))
	return tags
}
