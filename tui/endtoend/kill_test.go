//go:build unix

package endtoend

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/drill/drilltest"
	"kibitz/tutor/tutortest"
)

var kills = flag.Int("kills", 2*len(activities), "how many times to kill the program; the full test is 500")

// cue is a pattern to wait for on the screen, and the keys that are pressed when it appears.
type cue struct{ pattern, keys string }

// activity is something to be killed in the middle of. Its check is told how many of its cues were shown.
type activity struct {
	args  []string
	cues  []cue
	check func(shown int)
}

var activities = []struct {
	name    string
	prepare func(*testing.T, *tutortest.Tutor) activity
}{
	{"play", playing}, {"import", importing}, {"review", reviewing}, {"drill", drilling},
	{"analyse", analysing}, {"enter", entering}, {"openings", preparing}, {"endgames", practising}, {"ask", asking},
}

// Each activity is first killed the instant that it is shown as done, which also times it, and then at random.
func TestAKillLosesNothingThatWasShownAndLeavesNoEngine(t *testing.T) {
	spans, random := make([]time.Duration, len(activities)), rand.New(rand.NewPCG(1, 2))
	var student *tutortest.Tutor
	for i := range *kills {
		kind := i % len(activities)
		if kind == 0 {
			student = tutortest.Open(t, newHome(t), "")
		}
		t.Run(activities[kind].name, func(t *testing.T) {
			a, life := activities[kind].prepare(t, student), patience
			if spans[kind] > 0 {
				life = time.Duration(1.1 * random.Float64() * float64(spans[kind]))
			}
			u, began := onTerminal(t, student.Home, a.args...), time.Now()
			shown := u.follow(a.cues, began.Add(life))
			lived := time.Since(began)
			_ = u.cmd.Process.Kill() // it may have finished
			u.ended()
			switch {
			case shown == len(a.cues):
				spans[kind] = lived
			case life == patience:
				t.Fatalf("waited in vain for %s:\n%s", a.cues[shown].pattern, u.text())
			default:
				spans[kind] += spans[kind] / 20 // in case the machine has slowed
				shown += u.follow([]cue{{pattern: a.cues[shown].pattern}}, time.Now())
			}
			t.Logf("killed after %v, at cue %d of %d", lived, shown, len(a.cues))
			_, err := student.DB.Verify()
			must(t, err)
			a.check(shown)
		})
	}
}

// follow acts on cues up to a deadline, and returns how many it saw.
func (u *terminal) follow(cues []cue, deadline time.Time) (seen int) {
	for _, c := range cues {
		for pattern := regexp.MustCompile(c.pattern); !pattern.MatchString(u.text()); time.Sleep(min(15*time.Millisecond, time.Until(deadline))) {
			if time.Now().After(deadline) {
				return seen
			}
		}
		u.press(c.keys)
		seen++
	}
	return seen
}

// playing has a cue for each move.
func playing(t *testing.T, student *tutortest.Tutor) activity {
	return activity{
		args: []string{"play", "--rating", "1200"},
		cues: []cue{{"your move", "Nf3\r"}, {`1\. ?Nf3`, ""}, {` 1\.\.\.\S+ . your move`, "Ng1\r"}, {`2\. ?Ng1`, ""}, {` 2\.\.\.\S+ . your move`, ""}},
		check: func(shown int) {
			if g, err := student.Library.Game(1); shown > 1 && (err != nil || len(g.Score.Main.Moves) < shown-1) {
				t.Errorf("%d moves were shown, and %q is stored: %v", shown-1, g.PGN, err)
			}
		},
	}
}

// importedGames is more than one transaction takes.
const importedGames = 600

// randomGames writes a file of short games between strangers.
func randomGames(t testing.TB) string {
	var text strings.Builder
	random := rand.New(rand.NewPCG(3, 4))
	for game := range importedGames {
		fmt.Fprintf(&text, "[White \"W%d\"]\n[Black \"B%d\"]\n\n", game, game)
		p := rules.Start()
		for range 3 {
			move := p.Moves()[random.IntN(len(p.Moves()))]
			text.WriteString(p.SAN(move) + " ")
			p = p.Play(move)
		}
		text.WriteString("1-0\n\n")
	}
	file := filepath.Join(t.TempDir(), "games.pgn")
	must(t, os.WriteFile(file, []byte(text.String()), 0o600))
	return file
}

// importing must also go on where it stopped.
func importing(t *testing.T, student *tutortest.Tutor) activity {
	args := []string{"import", randomGames(t), "--json", "--no-review"}
	return activity{args, []cue{{pattern: `"imported"`}}, func(shown int) {
		text, err := kibitz(t, student.Home, args...).Output()
		must(t, err)
		var again struct{ Imported, Duplicates int }
		must(t, json.Unmarshal(text, &again))
		if again.Imported+again.Duplicates != importedGames || shown > 0 && again.Imported > 0 {
			t.Errorf("importing again gave %s", text)
		}
	}}
}

func reviewing(t *testing.T, student *tutortest.Tutor) activity {
	id := tutortest.Store(t, student, "1. f3 e6 2. g4 Qh4# 0-1", "").ID
	return activity{[]string{"review", fmt.Sprint(id), "--effort", "quick", "--jobs", "1"}, []cue{{pattern: "(?i)accuracy"}}, func(shown int) {
		if entry, err := store.Entries.Load(student.DB, id); err != nil || entry.Value.Moves != 4 || shown > 0 && entry.Value.Reviewed == 0 {
			t.Errorf("the game is stored as %+v: %v", entry, err)
		}
	}}
}

// drilling has a cue for each card that is set, and one for each that is solved.
func drilling(t *testing.T, student *tutortest.Tutor) activity {
	var cues []cue
	for n := 1; n <= 2; n++ {
		card := drilltest.Puzzle(t, drilltest.TwoMatesFEN, drilltest.TwoMatesMoves)
		card.FEN, card.Lead = "6k1/5ppp/8/8/8/8/5PPP/R2R2K1 w - - 0 1", nil // with no move to watch first
		card.ID, card.Memory = fmt.Sprint("puzzle:", n), store.Memory{Stability: 1, Difficulty: 5, Lapses: 1, Last: "2020-01-01", Due: "2020-01-02"}
		_, err := store.Cards.Change(student.DB, card.ID, func(stored *store.Card) { *stored = card })
		must(t, err)
		cues = append(cues, cue{fmt.Sprintf(`(?s)card %d of.*move>`, n), "Ra8\r"}, cue{"Solved", "\r"})
	}
	return activity{[]string{"drill", "--count", "2"}, cues, func(shown int) {
		days, err := store.DrillDays.LoadAll(student.DB)
		answers := 0
		for _, day := range days {
			answers += len(day.Answers)
		}
		if err != nil || answers < shown/2 {
			t.Errorf("%d cards were shown as solved, and %v is stored: %v", shown/2, days, err)
		}
	}}
}

// storedFrom returns the rows of the games that arrived in one way.
func storedFrom(t *testing.T, student *tutortest.Tutor, origin store.Origin) []store.Entry {
	all, err := student.Library.Entries()
	must(t, err)
	return slices.DeleteFunc(slices.Clone(all), func(e store.Entry) bool { return e.Origin != origin })
}

func analysing(t *testing.T, student *tutortest.Tutor) activity {
	return activity{[]string{"analyse"}, []cue{{"move>", "Nf3\r"}, {"saved as study", "d5\r"}, {`Nf3 +d5`, ""}}, func(shown int) {
		if studies := storedFrom(t, student, store.Study); len(studies) > 1 || shown > 1 && (len(studies) == 0 || studies[0].Moves == 0) {
			t.Errorf("the studies are %+v", studies)
		}
	}}
}

// entering must leave the game as a sheet or in the library, and never as both.
func entering(t *testing.T, student *tutortest.Tutor) activity {
	const ctrlO = "\x0f"
	cues := []cue{{"You played", "\x1b"}, {"The moves", "d4 d5 c4 "}, {`2\. ?c4`, ctrlO}, {"kibitz +Review", ""}}
	return activity{[]string{"enter"}, cues, func(shown int) {
		sheets, err := student.Sheets.Waiting()
		games := storedFrom(t, student, store.Entered)
		if err != nil || len(sheets)+len(games) > 1 || shown == len(cues) && (len(games) == 0 || games[0].Moves != 3) {
			t.Errorf("the sheets are %+v, and the games %+v: %v", sheets, games, err)
		}
	}}
}

func preparing(t *testing.T, student *tutortest.Tutor) activity {
	must(t, student.Settings.Change(func(s *store.Settings) { s.Welcomed = true }))
	cues := []cue{{"kibitz +Home", "o"}, {`(?s)As White.*e4`, "*"}, {"✓", ""}}
	return activity{nil, cues, func(shown int) {
		all, err := student.Books.Repertoires()
		if prepared := all[rules.White].Moves.Moves(rules.Start()); err != nil || shown == len(cues) && len(prepared) != 1 {
			t.Errorf("the repertoire has %v: %v", prepared, err)
		}
	}}
}

func practising(t *testing.T, student *tutortest.Tutor) activity {
	const ctrlT = "\x14"
	return activity{[]string{"endgames", "opposition"}, []cue{{"to play and", ctrlT}, {"Hint 1 of", ""}}, func(shown int) {
		if topic, err := store.Endgames.Load(student.DB, "opposition"); err != nil || topic.Dealt > 1 || shown > 0 && topic.Dealt == 0 {
			t.Errorf("the topic is stored as %+v: %v", topic, err)
		}
	}}
}

// asking has the engine search, and stores nothing of its own.
func asking(*testing.T, *tutortest.Tutor) activity {
	return activity{nil, []cue{{"kibitz +Home", "c"}, {"Ask in your own", "is g4 good?\r"}, {`1\.g4`, ""}}, func(int) {}}
}
