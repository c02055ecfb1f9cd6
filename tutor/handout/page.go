package handout

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
	"kibitz/tutor/retry"
)

//go:embed page.html
var pageText string

// pageContent is what the template shows. It escapes every text.
type pageContent struct {
	Student, Date string
	Rating        int
	HasNotes      bool
	Diagnosis     string
	Skills        []profile.Skill
	Caveats       []string
	Games         []gameContent
}

type gameContent struct {
	Title, Details, Accuracy, Preface string
	Summary                           []string
	Graph                             string // the points of a polygon, in a box of 100 by 20
	GraphTitle                        string
	Passages                          []passage
}

// passage is a run of moves, and what is said of its last.
type passage struct {
	Moves   []moveContent
	Comment string // of the PGN, whoever wrote it
	Note    string
	Diagram *diagram
	Verdict review.Verdict
	Heading string
	Remark  string
	Better  string
}

type moveContent struct {
	Text    string
	Verdict review.Verdict
}

// mostDiagrams is how many key moments of a game are shown.
const mostDiagrams = 4

func (hs *Handouts) writePage(w io.Writer, reviews []library.Review, hasNotes bool) error {
	p, err := hs.Profiles.Open()
	if err != nil {
		return err
	}
	content := pageContent{Date: profile.Date(hs.Now()), Rating: hs.Settings.Choices().Rating, HasNotes: hasNotes, Diagnosis: p.Diagnosis(), Caveats: p.Caveats()}
	if !p.TooEarly() {
		content.Skills = p.Skills
	}
	for _, r := range reviews {
		if side, plays := r.Game.Student.Color(); plays && r.Game.Score.Tags.Player(side) != library.StudentName {
			content.Student = cmp.Or(content.Student, r.Game.Score.Tags.Player(side))
		}
		content.Games = append(content.Games, hs.gameContent(r))
	}
	page, err := template.New("page").Parse(pageText)
	if err != nil {
		return err
	}
	return page.Execute(w, content)
}

func (hs *Handouts) gameContent(r library.Review) gameContent {
	score, tags := r.Game.Score, r.Game.Score.Tags
	viewer, _ := r.Game.Student.Color()
	var players, accuracies []string
	for _, side := range rules.Colors {
		name, tally := cmp.Or(tags.Player(side), side.String()), review.TallyOf(r.Moves, side)
		if rating := hs.Settings.RatingInGame(r.Game.Origin, r.Game.Score.RatingScale(), tags.Rating(side)); rating > 0 {
			name += fmt.Sprintf(" (%d)", rating)
		}
		players = append(players, name)
		accuracies = append(accuracies, fmt.Sprintf("%s %.0f%%, %s and %s", side, tally.Accuracy, coach.Plural(tally.Mistakes, "mistake"), coach.Plural(tally.Blunders, "blunder")))
	}
	summary := hs.Library.Audience(r.Game).OnGame(r.Moves, score.Result)
	return gameContent{
		Title:    strings.Join(players, " – ") + ", " + strings.ReplaceAll(string(score.Result), "1/2", "½"),
		Details:  coach.Joined(" · ", tags.Get("Event"), profile.Date(r.Game.Time()), string(score.Speed()), score.Final.Opening().Name),
		Accuracy: "Accuracy: " + strings.Join(accuracies, "; ") + ".",
		Preface:  pgn.Prose(score.Main.Comment),
		Summary:  summary.Sentences(),
		Graph:    graph(r.Moves, viewer), GraphTitle: viewer.String() + "'s win chance through the game",
		Passages: hs.passages(r, keyMoments(r, summary), viewer),
	}
}

func graph(moves []review.Move, viewer rules.Color) string {
	points := "100,20 0,20 0,10"
	for i, m := range moves {
		chance := m.WhiteChance()
		if viewer == rules.Black {
			chance = 1 - chance
		}
		points += fmt.Sprintf(" %.1f,%.1f", 100*float64(i+1)/float64(len(moves)), 20*(1-chance))
	}
	return points
}

// keyMoments returns the indices of the errors that get a diagram: the turning point, and then the student's.
func keyMoments(r library.Review, summary coach.Summary) (key []int) {
	if turn := summary.TurningPoint; turn.Text != "" && r.Moves[turn.Index].Verdict.IsError() {
		key = append(key, turn.Index)
	}
	for _, i := range review.CriticalMoments(r.Moves, retry.Sides(r.Game)...) {
		if len(key) < mostDiagrams && !slices.Contains(key, i) {
			key = append(key, i)
		}
	}
	return key
}

// passages divides a game at its key moments, its comments and the student's notes.
func (hs *Handouts) passages(r library.Review, key []int, viewer rules.Color) []passage {
	remarks, passages := hs.Library.Remarks(r), []passage{{}}
	for i, m := range r.Moves {
		p := &passages[len(passages)-1]
		move := m.SAN()
		if len(p.Moves) == 0 || m.Mover() == rules.White {
			move = m.Position.LineSAN(m.Move)
		}
		p.Moves = append(p.Moves, moveContent{move + m.Verdict.Symbol(), m.Verdict})
		p.Comment, p.Note = pgn.Prose(r.Game.Score.Main.Moves[i].Comment), r.Game.Notes[i]
		if slices.Contains(key, i) {
			p.Diagram, p.Verdict, p.Remark = newDiagram(m, viewer), m.Verdict, remarks[i].Text
			p.Heading = fmt.Sprintf("%s%s %s", m.Position.LineSAN(m.Move), m.Verdict.Symbol(), m.Verdict.Title())
			p.Better = m.Position.LineSAN(m.Best.Moves[:min(len(m.Best.Moves), library.VariationPlies)]...)
		}
		if p.Comment != "" || p.Note != "" || p.Diagram != nil {
			passages = append(passages, passage{})
		}
	}
	return passages
}
