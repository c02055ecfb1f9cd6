package spoken

import (
	"fmt"
	"strings"
	"time"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/play"
)

// told is how much of a game the student has heard.
type told struct {
	moves         int
	isVerdictOwed bool         // on their last move
	remark        coach.Remark // the last one, or the last advice
	onMove        *string      // as much as has been said of the remark on their last move; nil if its verdict has not been
	trouble       string

	isFocusSaid, isResultSaid, isSummarySaid, isReminderSaid bool
}

// shortOfTime is the time left from which it is said unasked, with each reply. It is chosen, not fitted.
const shortOfTime = time.Minute

func (t *table) introduce(state play.State) {
	t.moves, t.moveNumber = len(state.Moves), state.Position.MoveNumber()
	t.sayf("You play %s against %s, rated %d.", state.Side, state.Name, t.Settings.DisplayRating(state.Rating))
	if state.Control.Base > 0 {
		t.say(t.clocks(state))
	}
	if state.Control.Increment > 0 {
		t.sayf("Each move adds %s.", duration(state.Control.Increment))
	}
	t.say(state.Goal.Brief, play.Task(state.Terms))
	if state.Serious {
		t.say("This is a Serious game: no verdicts and no help until it is over.")
	}
	if !state.Position.IsStart() && !t.isForCard {
		t.say(position(state.Position))
	}
	if last := lastMove(state.Position); last != "" {
		t.say("Last move, " + last)
	}
	t.say("On your turn type a move, or help.")
}

// narrate says what has happened since it last did. A reply waits for the verdict on the move before it.
func (t *table) narrate() (busy bool, err error) {
	state := t.game.State()
	for t.sayVerdict(state); t.moves < len(state.Moves) && !t.isVerdictOwed; t.sayVerdict(state) {
		t.sayMove(state)
	}
	t.sayAsides(state)
	if !state.Over() {
		return (t.isVerdictOwed || !state.ToMove()) && state.Unsaved == nil, nil
	}
	if !t.isVerdictOwed {
		t.sayEnd(state)
	}
	if t.isSummarySaid && t.isForCard {
		return false, errDone
	}
	return !t.isSummarySaid, nil
}

func (t *table) sayMove(state play.State) {
	m := state.Moves[t.moves]
	t.moves, t.moveNumber = t.moves+1, m.Position.MoveNumber()
	text := lastMove(m.Position.Play(m.Move))
	if m.Mover() == state.Side {
		t.isVerdictOwed, t.onMove = !state.Serious, nil
		text = "You" + strings.TrimPrefix(text, state.Side.String())
	} else if left := state.Clock.Left(state.Side, t.Now()); state.Clock.Running() && left < shortOfTime {
		text += " You have " + duration(left) + "."
	}
	t.say(text)
}

// sayVerdict waits for the remark, unless that would cost the student time. The remark is then said when it comes.
func (t *table) sayVerdict(state play.State) {
	isHurried := state.Clock.Running() && state.ToMove()
	if !t.isVerdictOwed || (state.Judging || state.Explaining) && !isHurried {
		return
	}
	t.isVerdictOwed = false
	if m := state.Moves[state.LastOwn]; m.Verdict.IsError() || m.Verdict != "" && !t.Settings.Choices().ErrorsOnly {
		t.remark = state.Remarks[state.LastOwn]
		t.onMove = new(t.remark.Text)
		t.say(t.verdict(m, state.Side, "Win chance "), t.remark.Text)
	}
}

// sayAsides says what comes in its own time: the focus, the rest of a remark, and trouble.
func (t *table) sayAsides(state play.State) {
	if !t.isFocusSaid && state.Focus != "" && state.LastOwn < 0 && !t.isForCard {
		t.isFocusSaid = true
		t.say(state.Focus)
	}
	if t.onMove != nil && !state.Over() && *t.onMove != state.Remarks[state.LastOwn].Text {
		t.remark = state.Remarks[state.LastOwn]
		for sentence := range strings.SplitSeq(t.remark.Text, ". ") {
			if !strings.Contains(*t.onMove, sentence) {
				t.say(sentence)
			}
		}
		*t.onMove = t.remark.Text
	}
	var trouble string
	if state.Unsaved != nil {
		trouble = screen.Sentence(state.Unsaved)
	} else if state.Trouble != nil {
		trouble = screen.Sentence(state.Trouble) + ". For verdicts, see `kibitz doctor`."
	}
	if trouble != t.trouble {
		t.trouble = trouble
		t.say(trouble)
	}
}

func (t *table) sayEnd(state play.State) {
	if !t.isResultSaid {
		t.isResultSaid = true
		heading, reason := state.Announcement()
		t.say(heading + ". " + reason)
		if r := state.Standing; r != nil {
			t.sayf("Your rating from results goes from %d to %d.", t.Settings.DisplayRating(r.Rating-r.Change), t.Settings.DisplayRating(r.Rating))
		}
	}
	if isReviewing := state.Summary == nil && state.LastOwn >= 0 && state.Trouble == nil; !t.isSummarySaid && !isReviewing {
		t.isSummarySaid, t.moveNumber = true, 0
		t.say(map[store.Outcome]string{store.Reached: "Goal reached.", store.Missed: "Goal missed."}[state.Outcome])
		if state.Summary != nil && state.LastOwn >= 0 {
			t.sayf("Your accuracy was %.0f%%.", review.TallyOf(state.Moves, state.Side).Accuracy)
			t.say(state.Pacing(), strings.Join(state.Summary.Sentences(), "\n"))
		}
		if state.Game != 0 && !t.isForCard {
			t.sayf("Saved as game %d. Type review, rematch or leave.", state.Game)
		}
	}
	if !t.isReminderSaid && state.Reminder != "" {
		t.isReminderSaid = true
		t.say(state.Reminder)
	}
}

func (t *table) clocks(state play.State) string {
	if state.Control.Base == 0 {
		return "This game has no clock."
	}
	left := func(side rules.Color) string { return duration(state.Clock.Left(side, t.Now())) }
	return fmt.Sprintf("You have %s, and %s has %s.", left(state.Side), state.Side.Other(), left(state.Side.Other()))
}

func duration(d time.Duration) string {
	d = d.Round(time.Second)
	minutes, seconds := int(d.Minutes()), int(d.Seconds())%60
	switch {
	case minutes == 0:
		return coach.Plural(seconds, "second")
	case seconds == 0:
		return coach.Plural(minutes, "minute")
	}
	return coach.Plural(minutes, "minute") + " " + coach.Plural(seconds, "second")
}

// verdict says the one on a judged move. Only an error's comes with a side's win chances, as figures take time to hear.
func (s *session) verdict(m review.Move, side rules.Color, chanceLabel string) string {
	parts := []string{review.Verdict(desk.VerdictOf(m)).Title()}
	if !m.Verdict.IsError() {
		parts[0] += " move"
	} else if evidence := desk.Evidence(m, side, chanceLabel, &theme.Theme{Glyphs: theme.Glyphs{Arrow: "to"}}); evidence != "" {
		parts = append(parts, coach.Capital(evidence))
	}
	if s.Settings.Choices().Centipawns {
		parts = append(parts, "Score "+strings.Replace(desk.WhiteScore(m).String(), "#", "mate in ", 1))
	}
	if best := m.Best.First(); best != m.Move && m.Verdict != review.Book {
		parts = append(parts, "Best was "+words(m.Position, best))
	}
	return strings.Join(parts, ". ") + "."
}
