package scout

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"kibitz/analysis/opening"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
	"kibitz/tutor/openings"
)

// Forecast returns what the opponent will play with a colour: their habits, and past those the human model.
func (o Opponent) Forecast(books *openings.Books, side rules.Color) openings.Forecast {
	peers := func(p *rules.Position) human.Odds { return books.OddsAt(cmp.Or(o.Rating, books.Settings.Rating()), p) }
	habits, leanings := o.Trees[side].Habits(side, opening.OfPlayer), o.Trees[side].Leanings(peers)
	return func(p *rules.Position) human.Odds { return habits.Odds(p, leanings.Apply(peers(p)), opening.OfPlayer) }
}

// Topic is why a line is worth preparing.
type Topic string

// The topics.
const (
	Meeting Topic = "meeting" // it is how a game between the two is likeliest to begin
	Gap     Topic = "gap"     // the student has no answer to it
	Error   Topic = "error"   // the opponent has made a mistake there
	Results Topic = "results" // the opponent does badly in it
)

// Advice is a line to prepare.
type Advice struct {
	Topic    Topic
	Side     rules.Color     // the student's
	Position *rules.Position // at its end, with its moves
	Text     string
	Proof    []rules.Move // from there
}

// How many of each topic a colour gets, and the share of games under which a gap is not named.
const mostGaps, mostErrors, leastGap = 2, 3, 0.05

// Prepare returns what the student should look at before a game, as far as that needs no engine.
func (o Opponent) Prepare(books *openings.Books, book openings.Book) (advice []Advice) {
	for _, side := range rules.Colors {
		theirs := o.Trees[side.Other()]
		if len(theirs.Games) == 0 {
			continue
		}
		forecast := o.Forecast(books, side.Other())
		answers, lack := book.Repertoires[side].Moves, "Your repertoire has no answer."
		if len(answers) == 0 {
			answers, lack = book.Played(side), "You have no usual answer."
		}
		gaps := slices.DeleteFunc(answers.Reach(side, forecast).Gaps, func(s opening.Spot) bool {
			return s.Share < leastGap || s.Position.IsStart() || theirs.At(s.Position).Games == 0
		})
		gaps = gaps[:min(len(gaps), mostGaps)]
		end := meeting(answers, side, forecast, theirs)
		if end.Ply() > 1 && !slices.ContainsFunc(gaps, func(s opening.Spot) bool { return s.Position.Key() == end.Key() }) {
			advice = append(advice, Advice{Topic: Meeting, Side: side, Position: end, Text: "Your likeliest start. " + o.record(theirs, end)})
		}
		for _, gap := range gaps {
			text := fmt.Sprintf("Expect it in %s. %s %s", openings.Frequency(gap), lack, o.record(theirs, gap.Position))
			advice = append(advice, Advice{Topic: Gap, Side: side, Position: gap.Position, Text: text})
		}
		if weak := theirs.Standings(); len(weak) > 0 && weak[0].Cost() >= openings.LeastCost {
			score, _ := weak[0].Score()
			text := fmt.Sprintf("Their worst results are in the %s: %.0f%% in %s. Results alone are only a lead.", weak[0].Family, 100*score, coach.Plural(weak[0].Games, "game"))
			advice = append(advice, Advice{Topic: Results, Side: side, Position: weak[0].Position(), Text: text})
		}
	}
	return advice
}

// meeting follows the student's first choices against the opponent's likeliest, for as long as both have been there.
func meeting(answers opening.Repertoire, side rules.Color, forecast openings.Forecast, theirs opening.Tree) *rules.Position {
	p := rules.Start()
	for p.Ply() < opening.Depth {
		moves := answers.Moves(p)
		if odds := forecast(p); p.Turn() != side && len(odds) > 0 {
			moves = []rules.Move{odds[0].Move}
		}
		if len(moves) == 0 || theirs.At(p.Play(moves[0])).Games == 0 {
			break
		}
		p = p.Play(moves[0])
	}
	return p
}

func (o Opponent) record(theirs opening.Tree, p *rules.Position) string {
	node := theirs.At(p)
	return fmt.Sprintf("They have had it in %s: +%d =%d -%d.", coach.Plural(node.Games, "game"), node.Wins, node.Draws, node.Losses)
}

// Errors has the engine look at the positions that the opponent meets most, and returns the mistakes that they have
// made there: first those in the student's own lines. It takes some ten seconds.
func (o Opponent) Errors(ctx context.Context, books *openings.Books, book openings.Book) (advice []Advice, err error) {
	for _, side := range rules.Colors {
		theirs, forecast := o.Trees[side.Other()], o.Forecast(books, side.Other())
		own := book.Hunt(side, forecast)
		own.Spots = slices.DeleteFunc(own.Spots, func(s opening.Spot) bool { return len(theirs.At(s.Position).Branches) == 0 })
		own.Bar = openings.InaccuracyBar
		var found []Advice
		for i, hunt := range []openings.Hunt{own, {Spots: theirs.Commonest(habitSpots), Forecast: forecast, Bar: own.Bar}} {
			if err := books.SearchTraps(ctx, uci.Live, hunt); err != nil {
				return advice, err
			}
			traps, err := books.Traps(hunt)
			if err != nil {
				return advice, err
			}
			for _, t := range traps {
				times := theirs.At(t.Position.Previous()).Played(t.Position.LastMove())
				isNamed := slices.ContainsFunc(found, func(a Advice) bool { return a.Position.Key() == t.Position.Key() })
				if times > 0 && !isNamed && len(found) < mostErrors {
					text := fmt.Sprintf("They have played %s %s, %s. %s", openings.LastMove(t.Position), coach.Plural(times, "time"),
						[...]string{"in a line of yours", "outside your usual lines"}[i], books.Punishment(t))
					found = append(found, Advice{Error, side, t.Position, text, t.Played.Moves[1:]})
				}
			}
		}
		advice = append(advice, found...)
	}
	return advice, nil
}

// habitSpots is how many of the opponent's own commonest positions are searched for each colour.
const habitSpots = 30
