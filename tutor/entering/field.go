package entering

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"kibitz/analysis/rating"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
)

// Field is one line of a scoresheet's heading.
type Field struct {
	Label, Example string
	tag            string                                           // "" for the student's side
	read           func(text string, now time.Time) (string, error) // turns what is typed into the tag's value; may be nil
}

// playerTags follow "White" or "Black" in the names of one player's tags.
var playerTags = []string{"", "Elo", pgn.NationalTag}

var fields = []Field{
	{Label: "You played", Example: "white, black or neither"},
	{Label: "White", tag: "White"},
	{"White's rating", "FIDE's, over the board", "WhiteElo", readRating},
	{"White's national", "", "White" + pgn.NationalTag, readRating},
	{Label: "Black", tag: "Black"},
	{"Black's rating", "FIDE's, over the board", "BlackElo", readRating},
	{"Black's national", "", "Black" + pgn.NationalTag, readRating},
	{Label: "Event", tag: "Event"},
	{Label: "Round", tag: "Round"},
	{"Date", "2024.03.31", "Date", readDate},
	{"Time control", "90+30, or 40/90 SD/30", "TimeControl", readControl},
	{"Result", "1-0, 0-1 or 1/2", "Result", readResult},
}

// Fields returns the lines of the heading: the usual ones, and then one for each other tag that the game has.
func (s Sheet) Fields() []Field {
	all := slices.Clone(fields)
	for _, tag := range s.Tags {
		isListed := slices.ContainsFunc(all, func(f Field) bool { return strings.EqualFold(f.tag, tag.Name) })
		isFixed := strings.EqualFold(tag.Name, "FEN") || strings.EqualFold(tag.Name, "SetUp") || tag.Name == pgn.RatingScaleTag && s.Record.ID == 0
		if !isListed && !isFixed {
			all = append(all, Field{Label: tag.Name, tag: tag.Name})
		}
	}
	return all
}

// Value returns what a field holds.
func (s Sheet) Value(f Field) string {
	if f.tag == "" {
		return cmp.Or(string(s.Record.Student), "neither")
	}
	if value := s.Tags.Get(f.tag); strings.Trim(value, "?.*") != "" {
		return value
	}
	return ""
}

// With returns the sheet with a field filled in, or why the text does not suit it.
func (s Sheet) With(f Field, text string, now time.Time) (_ Sheet, err error) {
	text = strings.TrimSpace(pgn.Clean(text))
	switch {
	case text == s.Value(f):
		return s, nil
	case f.tag == "":
		return s.withSeat(text)
	case text != "" && f.read != nil:
		if text, err = f.read(text, now); err != nil {
			return s, err
		}
	}
	if f.tag == "Date" && s.Tags.Get("UTCDate") != "" { // which would have the last word
		s = s.WithTag("UTCDate", text)
	}
	return s.WithTag(f.tag, text), nil
}

// withSeat seats the student. On a sheet with no moves yet, their name and ratings go with them.
func (s Sheet) withSeat(text string) (Sheet, error) {
	seats := map[string]store.Seat{"white": store.SeatOf(rules.White), "black": store.SeatOf(rules.Black), "neither": ""}
	for name, seat := range seats {
		if !strings.HasPrefix(name, strings.ToLower(cmp.Or(text, "neither"))) {
			continue
		}
		if changesSides := seat != "" && s.Record.Student != "" && seat != s.Record.Student; changesSides && len(s.Words) == 0 {
			for _, suffix := range playerTags {
				s = s.WithTag("White"+suffix, s.Tags.Get("Black"+suffix)).WithTag("Black"+suffix, s.Tags.Get("White"+suffix))
			}
		}
		s.Record.Student, s.Record.SeatChosen = seat, true
		return s, nil
	}
	return s, errors.New("you played white, black or neither")
}

func readRating(text string, _ time.Time) (string, error) {
	if n, err := strconv.Atoi(text); err != nil || n < rating.Lowest || n > rating.Highest {
		return "", fmt.Errorf("a rating is a whole number from %d to %d; leave it empty if there is none", rating.Lowest, rating.Highest)
	}
	return text, nil
}

func readDate(text string, now time.Time) (string, error) {
	day, precision := pgn.ParseDate(text)
	switch {
	case precision == pgn.NoDate:
		return "", errors.New("that date is not clear; 2024.03.31 is a form that always is")
	case day.After(now.AddDate(0, 0, 1)):
		return "", errors.New("that date is still to come")
	}
	return day.Format([...]string{"2006.??.??", "2006.01.??", pgn.DateLayout}[min(precision, pgn.ToDay)-pgn.ToYear]), nil
}

// inMinutes matches a control as players say it, with up to three hours.
var inMinutes = regexp.MustCompile(`^(\d\d?|1[0-8]\d) ?(?:\+ ?(\d+))?$`)

func readControl(text string, _ time.Time) (string, error) {
	if match := inMinutes.FindStringSubmatch(text); match != nil {
		minutes, _ := strconv.Atoi(match[1])
		text = fmt.Sprintf("%d+%s", 60*minutes, cmp.Or(match[2], "0"))
	}
	if _, known := (&pgn.Game{Tags: pgn.Tags{{Name: "TimeControl", Value: text}}}).TimeControl(); !known {
		return "", errors.New("write the time control as minutes plus seconds, such as 90+30, or as 40/90 SD/30")
	}
	return text, nil
}

func readResult(text string, _ time.Time) (string, error) {
	result, known := pgn.ParseResult(strings.NewReplacer("draw", "1/2", "Draw", "1/2").Replace(text))
	if !known {
		return "", errors.New("the result is 1-0, 0-1, 1/2 or *")
	}
	return string(result), nil
}
