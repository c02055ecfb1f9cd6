package pgn

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"kibitz/engine/rules"
)

// Drawing is an arrow of a comment's [%cal] or, if its squares are one, a marked square of its [%csl].
type Drawing struct {
	Color    byte // G, R, Y or B
	From, To rules.Square
}

var (
	drawingCommand = regexp.MustCompile(`\[%c[as]l\s+([^\]]*)\]`)
	drawingText    = regexp.MustCompile(`^([GRYB]?)([a-h][1-8])-?([a-h][1-8])?$`)
	anyCommand     = regexp.MustCompile(`\[%[^\]]*\]`)
)

// ParseDrawing reads a drawing as "Ge2e4" or "Rd5". With no colour it is green.
func ParseDrawing(text string) (Drawing, error) {
	match := drawingText.FindStringSubmatch(text)
	if match == nil {
		return Drawing{}, fmt.Errorf("%.20q is no arrow or square: write e2e4 or d5, after R, Y or B for red, yellow or blue", text)
	}
	d := Drawing{Color: (match[1] + "G")[0], From: rules.ParseSquare(match[2]), To: rules.ParseSquare(match[3])}
	if d.To == rules.NoSquare {
		d.To = d.From
	}
	return d, nil
}

func (d Drawing) String() string {
	if d.From == d.To {
		return string(d.Color) + d.From.String()
	}
	return string(d.Color) + d.From.String() + d.To.String()
}

func drawingsIn(comment string) (items []string) {
	for _, command := range drawingCommand.FindAllStringSubmatch(comment, -1) {
		items = append(items, strings.FieldsFunc(command[1], func(r rune) bool { return r == ',' || r == ' ' })...)
	}
	return items
}

// Drawings returns the arrows and squares in a comment.
func Drawings(comment string) (drawings []Drawing) {
	for _, item := range drawingsIn(comment) {
		if d, err := ParseDrawing(item); err == nil {
			drawings = append(drawings, d)
		}
	}
	return drawings
}

// ToggleDrawing returns a comment with a drawing in place of any on the same squares, or without it if it was there.
// Drawings in other programs' colours stay.
func ToggleDrawing(comment string, d Drawing) string {
	items, text := drawingsIn(comment), d.String()
	had := slices.Contains(items, text)
	items = slices.DeleteFunc(items, func(item string) bool { return item[1:] == text[1:] })
	if !had {
		items = append(items, text)
	}
	var squares, arrows []string
	for _, item := range items {
		if len(item) == len("Gd5") {
			squares = append(squares, item)
		} else {
			arrows = append(arrows, item)
		}
	}
	comment = drawingCommand.ReplaceAllString(comment, "")
	if squares != nil {
		comment += " [%csl " + strings.Join(squares, ",") + "]"
	}
	if arrows != nil {
		comment += " [%cal " + strings.Join(arrows, ",") + "]"
	}
	return oneLine(comment)
}

// Prose returns the words of a comment, without its drawings and other commands.
func Prose(comment string) string {
	if !strings.Contains(comment, "[%") {
		return comment
	}
	return oneLine(anyCommand.ReplaceAllString(comment, ""))
}

// WithProse returns a comment with other words, and the same commands.
func WithProse(comment, prose string) string {
	return oneLine(prose + " " + strings.Join(anyCommand.FindAllString(comment, -1), " "))
}
