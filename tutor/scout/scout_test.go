package scout

import (
	"errors"
	"strings"
	"testing"
	"time"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/store"
	"kibitz/tutor/openings"
	"kibitz/tutor/play"
	"kibitz/tutor/source"
	"kibitz/tutor/source/sourcetest"
	"kibitz/tutor/tutortest"
)

func damiano(t *testing.T, player string) (Opponent, error) {
	text := strings.Repeat(`[White "A"] [Black "Doe, Jane"] [BlackElo "1400"] 1. e4 e5 2. Nf3 f6 3. Bc4 1-0 `, 4) +
		`[White "B"] [Black "Doe, Jane"] 1. d4 d5 0-1 ` + strings.Repeat(`[White "Doe, Jane"] [Black "C"] 1. b4 e5 1/2-1/2 `, 30) + `[White "Doe, Jane"] 1. e5 *`
	return FromFiles(t.Context(), []pgn.File{pgn.Stream("club.pgn", strings.NewReader(text))}, player)
}

func TestAnOpponentsLinesGapsAndErrorsAreFoundAndNothingIsStored(t *testing.T) {
	tu := tutortest.New(t)
	o, err := damiano(t, "jane doe")
	if err = errors.Join(err, tu.Books.Add(rules.White, rulestest.Position(t, "", "e4 e5 Nf3"))); err != nil || o.Games() != 35 || o.Skipped != 1 || o.Rating != 1400 {
		t.Fatalf("%+v, %v", o, err)
	}
	if lines := o.Lines(rules.Black); len(lines) != 2 || openings.Moves(lines[0].Position) != "1.e4 e5 2.Nf3 f6 3.Bc4" || lines[0].Losses != 4 {
		t.Errorf("%+v", lines)
	}
	book, _ := tu.Books.Open()
	mistakes, err := o.Errors(t.Context(), tu.Books, book)
	var said string
	for _, a := range append(o.Prepare(tu.Books, book), mistakes...) {
		said += string(a.Topic) + " " + openings.LastMove(a.Position) + ": " + a.Text + "\n"
	}
	for _, want := range []string{"gap 2...f6", "gap 1.b4", "error 2...f6: They have played 2...f6 4 times, in a line of yours"} {
		if !strings.Contains(said, want) || err != nil {
			t.Errorf("%q is not in %s, %v", want, said, err)
		}
	}
	if err := tu.Books.Add(rules.White, rulestest.Position(t, "", "e4 e5 Nf3 f6 Nxe5")); err != nil {
		t.Fatal(err)
	}
	book, _ = tu.Books.Open()
	if first := o.Prepare(tu.Books, book)[0]; first.Topic != Meeting || first.Position.Ply() != 4 {
		t.Errorf("with the gap filled: %+v", first)
	}
	if entries, _ := tu.Library.Entries(); len(entries) > 0 || tu.Settings.Choices() != (store.Settings{}) {
		t.Errorf("%d games are stored, and the settings are %+v", len(entries), tu.Settings.Choices())
	}
}

func TestThePlayerMustBeInTheGames(t *testing.T) {
	if o, err := damiano(t, ""); err != nil || o.Name != "Doe, Jane" {
		t.Errorf("%q, %v", o.Name, err)
	}
	if _, err := damiano(t, "Nobody"); err == nil || !strings.Contains(err.Error(), "Nobody") {
		t.Errorf("got %v", err)
	}
	one := []pgn.File{pgn.Stream("one", strings.NewReader(`[White "A"] [Black "B"] 1. e4 *`))}
	if _, err := FromFiles(t.Context(), one, ""); !errors.Is(err, ErrWho) {
		t.Errorf("got %v", err)
	}
}

func TestAnAccountIsScoutedOnEitherSite(t *testing.T) {
	sourcetest.New(t, sourcetest.Games("ann", time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC), 20)...)
	for _, site := range source.Sites() {
		if o, err := FromAccount(t.Context(), source.Account{Site: site, Name: "Ann"}, func(int) {}); err != nil || o.Games() != 20 {
			t.Errorf("%s: %d games, %v", site, o.Games(), err)
		}
	}
}

func TestTheBotPlaysTheOpponentsOpenings(t *testing.T) {
	tu := tutortest.New(t)
	o, _ := damiano(t, "")
	if err := tu.Settings.Change(func(s *store.Settings) { s.NoPause = true }); err != nil {
		t.Fatal(err)
	}
	g, err := tu.Tables.Start(t.Context(), play.Options{Color: "black", Seed: 1, Sparring: o.Sparring()})
	if err != nil {
		t.Fatal(err)
	}
	for g.State().Position.Ply() == 0 {
		time.Sleep(10 * time.Millisecond)
	}
	if first := g.State().Position.LastMove().String(); g.Close() != nil || first != "b2b4" {
		t.Errorf("it opens with %s", first)
	}
}
