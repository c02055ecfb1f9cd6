package pgn

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// longestInMinutes is the largest bare number that is ever meant as minutes.
const longestInMinutes = 180

// TimeControl returns the game's time control, and false if it had none or the tags do not say.
//
// The standard counts in seconds, but people write "90+30" for 90 minutes. The game's clocks decide which is
// meant, or without them the likelier reading.
func (g *Game) TimeControl() (TimeControl, bool) {
	text := g.Tags.Get("TimeControl")
	periods, standard := standardPeriods(text)
	if !standard {
		periods = prosePeriods(text)
	} else if g.countsInMinutes(controlOf(periods)) {
		for i := range periods {
			periods[i].Time *= 60
		}
	}
	control := controlOf(periods)
	if control.Expected() == 0 {
		return TimeControl{}, false
	}
	return control, true
}

func controlOf(periods []Period) TimeControl {
	if len(periods) == 0 {
		return TimeControl{}
	}
	control := TimeControl{Base: periods[0].Time, Increment: periods[0].Increment, Moves: periods[0].Moves}
	copy(control.Later[:], periods[1:])
	return control
}

var standardPeriod = regexp.MustCompile(`^(?:(\d{1,3})/|\*)?([\d.]+)(?:\+([\d.]+))?$`)

// standardPeriods reads the standard's form, such as "180+2" or "40/5400+30:1800+30".
func standardPeriods(text string) ([]Period, bool) {
	var periods []Period
	for field := range strings.SplitSeq(strings.ReplaceAll(text, " ", ""), ":") {
		match := standardPeriod.FindStringSubmatch(field)
		followsLast := len(periods) > 0 && periods[len(periods)-1].Moves == 0
		if match == nil || followsLast {
			return nil, false
		}
		var p Period
		p.Moves, _ = strconv.Atoi(match[1])
		p.Increment, _ = parseSeconds(match[3])
		p.Time, _ = parseSeconds(match[2])
		if p.Time == 0 && strings.Trim(match[2], "0.") != "" {
			return nil, true // in the standard's form, but no time that a clock could show
		}
		periods = append(periods, p)
	}
	return periods, true
}

// countsInMinutes reports whether a control that was read as seconds was meant as minutes.
func (g *Game) countsInMinutes(c TimeControl) bool {
	if c.Base > longestInMinutes*time.Second || c.Moves == 1 {
		return false
	}
	minutes, clocked := g.clocksShowMinutes(c)
	if clocked {
		return minutes
	}
	writtenByProgram := g.Tags.Site() != OtherSite || c.Increment%time.Second != 0
	usualBullet := c.Moves == 0 && c.Base%time.Minute == 0 && c.Increment <= c.Base/10
	return !writtenByProgram && !usualBullet
}

// clocksShowMinutes reports whether the game's first clock shows far more time than a control can have given
// in seconds, and whether there are any clocks.
func (g *Game) clocksShowMinutes(c TimeControl) (minutes, clocked bool) {
	const margin = 3 // for time that an arbiter or a generous opponent adds
	i := slices.IndexFunc(g.Main.Moves, func(m Move) bool { return m.Clock > 0 })
	if i < 0 {
		return false, false
	}
	clock, moveNumber := g.Main.Moves[i].Clock, (g.Start.Ply()+i)/2+1
	if moveNumber == 1 && clock < c.Base*60/margin {
		return false, true // a first move does not take most of the time
	}
	given := c.Base
	for number := 1; number <= min(moveNumber, MaxPlies); number++ {
		increment, nextPeriod := c.Added(number)
		given += increment + nextPeriod
	}
	return clock/margin > given, true
}
