package profile

import (
	"fmt"
	"strings"
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
	"kibitz/tutor/schedule"
)

var familyWords = map[blindspot.Family]struct{ name, advice string }{
	blindspot.LooseMaterial:       {"Leaving material to be taken", "Before you move, check that each of your pieces is safe where it stands."},
	blindspot.Unguarding:          {"Leaving a piece undefended", "Before you move a piece, ask what it is guarding or shielding."},
	blindspot.AllowedMates:        {"Allowing mates", "Before you move, look at every check your opponent will have."},
	blindspot.MissedMates:         {"Missing mates", "When the enemy king is short of squares, try every check."},
	blindspot.AllowedLineTactics:  {"Allowing pins, skewers and discoveries", "Follow each enemy bishop, rook and queen through the first piece in its way."},
	blindspot.MissedLineTactics:   {"Missing pins, skewers and discoveries", "Follow each of your bishops, rooks and queens through the first piece in its way."},
	blindspot.AllowedCombinations: {"Overlooking forcing replies", "Before you move, follow each of your opponent's checks and captures one move further."},
	blindspot.MissedCombinations:  {"Missing forcing combinations", "Follow each of your checks and captures one move further, even those that give something up."},
	blindspot.MissedMaterial:      {"Missing a winning capture", "On every move, look at each capture you have before anything else."},
	blindspot.Draws:               {"Overlooking draws", "When one side is far ahead, look for stalemate and for endless checks."},
	blindspot.Trades:              {"Misjudging trades", "Before you trade or avoid a trade, ask who is better off with what stays on the board."},
	blindspot.Time:                {"Wasting moves", "Prefer moves that bring out a piece or make a threat, to squares where it cannot be chased."},
	blindspot.Pawns:               {"Misjudging pawn play", "Check each side's pawn advances and captures, and picture the pawns after them."},
	blindspot.EndgameKing:         {"Misplaying the king in the ending", "Bring the king toward the pawns, and mind where the other king can go."},
}

// name puts what a pattern's mistakes share into plain words.
func name(p blindspot.Pattern) string {
	if p.Family != "" {
		return familyWords[p.Family].name
	}
	words := coach.Name(p.Causes[0])
	for i, c := range p.Conditions {
		words += []string{": ", ", "}[min(i, 1)] + condition(c)
	}
	return words
}

func condition(c blindspot.Condition) string {
	var is, isNot string
	switch {
	case c.Victim == rules.Pawn:
		is, isNot = "a pawn at stake", "more than a pawn at stake"
	case c.Victim != rules.NoKind:
		is, isNot = withArticle(c.Victim)+" at stake", "no "+c.Victim.String()+" at stake"
	case c.Actor != rules.NoKind:
		is, isNot = c.Actor.String()+" moves", "not "+c.Actor.String()+" moves"
	case c.Backward:
		is, isNot = "backward moves", "not backward moves"
	case c.LongRange:
		is, isNot = "at long range", "at short range"
	default:
		is, isNot = "in the "+c.Phase.String(), "outside the "+c.Phase.String()
	}
	if c.Not {
		return isNot
	}
	return is
}

func withArticle(k rules.Kind) string {
	if k == rules.Queen {
		return "the queen"
	}
	return "a " + k.String()
}

func advice(p blindspot.Pattern) string {
	if p.Family != "" {
		return familyWords[p.Family].advice
	}
	return coach.Habit(p.Causes[0])
}

// InSentence returns a blindspot's name as it reads in the middle of a sentence.
func InSentence(name string) string {
	name, conditions, narrowed := strings.Cut(strings.ToLower(name), ": ")
	if narrowed {
		name += " (" + conditions + ")"
	}
	return name
}

// Source says where a mistake came from: "Your game against X, 18 days ago, move 31".
func (e Event) Source(now time.Time) string {
	source := fmt.Sprintf("Your game against %s, %s", e.Opponent, When(e.Time, now))
	if p, err := e.Position(); err == nil {
		source += fmt.Sprint(", move ", p.MoveNumber())
	}
	return source
}

// Date says on which day a game was played: "3 Nov 2021" or "undated".
func Date(played time.Time) string {
	if played.IsZero() {
		return "undated"
	}
	return played.Format("2 Jan 2006")
}

// When says when a game was played: "today", "yesterday", "18 days ago", "in May 2024" or "undated".
func When(played, now time.Time) string {
	const longAgo = 100 // days
	if played.IsZero() {
		return "undated"
	}
	switch days := schedule.Between(schedule.DayOf(played.In(now.Location())), schedule.DayOf(now)); {
	case days <= 0:
		return "today"
	case days == 1:
		return "yesterday"
	case days < longAgo:
		return fmt.Sprint(days, " days ago")
	}
	return "in " + played.Format("January 2006")
}
