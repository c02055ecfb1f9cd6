package gate

import (
	"fmt"
	"math"
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/chance"
	"kibitz/analysis/motif"
	"kibitz/analysis/review"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

const (
	// linePlies is how much of a line is told, unless it mates or its point comes later: three moves a side.
	linePlies = 6
	// peerChoices is how many of the peers' likeliest moves get their shares told.
	peerChoices = 3
)

// OfPosition returns the facts for a question about a position, asked by its side to move at a rating.
// The lines are the engine's, best first. Set the Question, Text and Lessons on the result.
func OfPosition(p *rules.Position, rating int, lines ...uci.Line) Facts {
	f := begin(Answer, p, rating)
	grader := review.Grader{Curve: chance.Fitted(), In: chance.In(p, rating), Position: p}
	for i, l := range lines {
		if i == 0 {
			f.add(Best, Sound, p, l, cause.Fact{})
			f.Numbers = append(f.Numbers, Number{Name: "Your win chance", Unit: Chance, Value: percent(grader.Chance(l.Score))})
		} else {
			f.add(Alternative, gradeOf(grader.Grade(lines[0], l)), p, l, cause.Fact{})
		}
	}
	return f
}

// OfMove returns the facts for rephrasing the verdict on a judged move of the student's, with its cause.
// The role is Played, or Asked for a move that a question names. Set the Text and Lessons on the result;
// and for a question, the Task and the Question. If the move is the opponent's, set Student with [Facts.For].
func OfMove(m review.Move, role Role) Facts {
	p := m.Position
	f := begin(Rephrase, p, m.Rating)
	why := cause.Of(m)
	f.add(Best, Sound, p, m.Best, why.Missed)
	f.add(role, gradeOf(m.Verdict), p, m.Played, why.Allowed)
	if m.Verdict.IsError() {
		reply := uci.Line{Score: m.Played.Score.Negated(), Moves: m.Refutation()}
		f.add(Refutation, "", p.Play(m.Move), reply, why.Allowed)
	}
	for _, other := range m.Sound {
		if other.Line.First() != m.Best.First() {
			f.add(Alternative, Sound, p, other.Line, cause.Fact{})
		}
	}
	f.Numbers = []Number{
		{Name: "Your win chance before the move", Unit: Chance, Value: percent(m.Chance)},
		{Name: "Your win chance after " + m.SAN(), Unit: Chance, Value: percent(m.After), Move: m.Move},
		{Name: "Win chance lost by " + m.SAN(), Unit: Points, Value: percent(m.Chance) - percent(m.After), Move: m.Move},
	}
	return f.WithPeers(m.Peers)
}

// For returns the facts as told to the player of a side, whose win chances they then give.
func (f Facts) For(student rules.Color) Facts {
	if student != f.Student {
		f.Student, f.Numbers = student, slices.Clone(f.Numbers)
		for i, n := range f.Numbers {
			if n.Unit == Chance {
				f.Numbers[i].Value = 100 - n.Value
			}
		}
	}
	return f
}

// WithThreat adds the engine's best line from Position.Pass. In check there is no threat to add.
func (f Facts) WithThreat(afterPass uci.Line) Facts {
	if passed := f.Position.Pass(); passed != nil {
		f.Lines = slices.Clip(f.Lines)
		f.add(Threat, "", passed, afterPass, cause.Fact{})
	}
	return f
}

// WithPeers adds the share of the student's peers who play each of the lines' first moves, and their
// likeliest moves too, ungraded. Call it after the lines are in.
func (f Facts) WithPeers(odds human.Odds) Facts {
	f.Lines, f.Numbers = slices.Clip(f.Lines), slices.Clip(f.Numbers)
	for i, choice := range odds {
		known := slices.ContainsFunc(f.Lines, func(l Line) bool { return l.Moves[0] == f.Position && l.step(0).Move == choice.Move })
		if !known && i >= peerChoices {
			continue
		}
		if !known {
			f.Lines = append(f.Lines, Line{Role: Popular, Moves: motif.NewLine(f.Position, []rules.Move{choice.Move})})
		}
		name := fmt.Sprintf("Players at your level who choose %s", f.Position.SAN(choice.Move))
		f.Numbers = append(f.Numbers, Number{Name: name, Unit: Share, Value: percent(choice.Probability), Move: choice.Move})
	}
	return f
}

// OfBlindspot returns the facts for naming a blindspot, given the coach's description of it: the student
// erred in count of so many chances, where peers would err in peerCount.
func OfBlindspot(description string, count, chances, peerCount int) Facts {
	return Facts{Task: Name, Text: description, Numbers: []Number{
		{Name: "Times you went wrong", Unit: Count, Value: count, Of: chances},
		{Name: "Times that players at your level would", Unit: Peers, Value: peerCount, Of: chances},
	}}
}

func begin(task Task, p *rules.Position, rating int) Facts {
	f := Facts{Task: task, Position: p, Student: p.Turn(), Rating: rating}
	if before := p.Previous(); before != nil {
		f.Lines = []Line{{Role: Previous, Moves: motif.Line{before, p}}}
	}
	return f
}

// add appends an engine's line, cut where it has made its point and no exchange is half done.
func (f *Facts) add(role Role, grade Grade, from *rules.Position, l uci.Line, point cause.Fact) {
	line := Line{Role: role, Grade: grade, Moves: motif.NewLine(from, l.Moves), Score: l.Score}
	if line.Moves.Len() == 0 {
		return
	}
	ownPoint := !point.IsZero() && point.Side() == line.side()
	if l.Score.Mate == 0 {
		plies := linePlies
		if role == Refutation {
			plies-- // so that it ends where the line of the move refuted does
		}
		if ownPoint {
			plies = max(plies, point.Line.Len())
		} else if !point.IsZero() {
			plies = max(plies, point.Line.Len()+1)
		}
		line.Moves = line.Moves.Settled(plies)
	}
	// A pattern that gains nothing is an accident of the line.
	if l.Score.Mate > 0 || f.profit(&line, line.side()) > 0 {
		line.Motifs = line.Moves.Motifs()
	}
	if ownPoint && point.Kind != "" && point.Ply < line.Moves.Len() && !slices.ContainsFunc(line.Motifs, func(m motif.Motif) bool { return m.Kind == point.Kind && m.Ply == point.Ply }) {
		line.Motifs = append(line.Motifs, point.Motif)
	}
	f.Lines = append(f.Lines, line)
}

func gradeOf(v review.Verdict) Grade {
	switch {
	case v.IsError():
		return Grade(v)
	case v == "":
		return ""
	}
	return Sound
}

func percent(share float64) int { return int(math.Round(100 * share)) }
