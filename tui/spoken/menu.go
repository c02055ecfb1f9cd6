package spoken

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kibitz/analysis/rating"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor/bot"
	"kibitz/tutor/drill"
	"kibitz/tutor/play"
	"kibitz/tutor/settings"
)

const menuLine = "Menu: play, resume, drill, review, analyse, ask, help or quit."

func (s *session) menu() error {
	if err := s.welcome(); err != nil {
		return err
	}
	opens := func(open func(string) error) func(string) error {
		return func(rest string) error {
			err := open(rest)
			s.moveNumber = 0
			if err == nil {
				s.say(menuLine)
			}
			return err
		}
	}
	if id, err := s.Tables.Unfinished(); err == nil {
		s.sayf("Game %d is unfinished.", id)
	}
	s.say(menuLine, "The other commands run from the shell, as in kibitz blindspots --screen-reader; kibitz --help lists them.")
	return left(s.run(activity{commands: []command{
		{"play", "with any of a side, a rating, a clock and serious", "starts a game, as in play black 1400 10+5", opens(s.playAs)},
		{"resume", "", "goes on with the latest unfinished game", opens(s.resume)},
		{"drill", "", "does today's drills", opens(act(func() error { return s.drill(drill.Request{}) }))},
		{"review", "with a game's number", "reviews that game, or else the last", opens(withGame(s.review))},
		{"analyse analyze", "with a game's number", "opens that game, or else the starting position, to try moves", opens(withGame(s.analyseGame))},
		{"rating", "with a number", "changes your rating", s.setRating},
		{"leave menu", "", "", s.tell(func() string { return menuLine })},
	}}))
}

// withGame is a command's body that takes a game's number, or nothing for 0.
func withGame(open func(store.GameID, *pgn.Game) error) func(string) error {
	return func(number string) error {
		id, err := strconv.ParseUint(number, 10, 64)
		if err != nil && number != "" {
			return fmt.Errorf("%.40q is not a game's number; `kibitz games` lists them", number)
		}
		return open(store.GameID(id), nil)
	}
}

// welcome asks for a rating on the first run.
func (s *session) welcome() error {
	if choices := s.Settings.Choices(); choices.Welcomed || choices.Rating != 0 {
		return nil
	}
	s.say("Welcome to kibitz, a chess coach. What is your rating?")
	for {
		s.sayf("Type a Lichess rapid rating such as 1350, or 1350 chess.com, or 1350 elsewhere. New to chess? Type %d. Enter alone skips this.", rating.Beginner)
		line, err := s.await(activity{})
		if err != nil {
			return err
		} else if line == "" {
			return s.Settings.Change(func(set *store.Settings) { set.Welcomed = true })
		}
		if err = s.setRating(line); err == nil {
			return nil
		}
		s.say(screen.Sentence(err))
	}
}

var sites = map[string]pgn.Site{"": pgn.Lichess, "lichess": pgn.Lichess, "chess.com": pgn.ChessCom, "chesscom": pgn.ChessCom, "elsewhere": pgn.OtherSite}

func (s *session) setRating(text string) error {
	number, name, _ := strings.Cut(strings.ToLower(text), " ")
	given, err := settings.ParseRating(number)
	site, isKnown := sites[name]
	switch {
	case err != nil:
		return err
	case !isKnown:
		return fmt.Errorf("a rating is from lichess, chess.com or elsewhere, not %.40q", name)
	case given != 0:
		err = s.Settings.Change(func(set *store.Settings) {
			set.Rating, set.Site, set.Speed, set.Welcomed = given, site, pgn.Rapid, true
		})
	}
	s.sayf("Your rating is %d.", s.Settings.DisplayRating(s.Settings.Rating()))
	return err
}

// playAs starts a game on the terms that some words give, in any order.
func (s *session) playAs(terms string) error {
	var o play.Options
	for word := range strings.FieldsSeq(strings.ToLower(terms)) {
		number, _ := strconv.Atoi(word)
		switch _, clockErr := play.ParseClock(word); {
		case word == "serious":
			o.Serious = true
		case slices.Contains(play.Colors, word):
			o.Color = word
		case number >= bot.MinRating && number <= bot.MaxRating:
			o.Rating = s.Settings.FromDisplayRating(number)
		case clockErr == nil:
			o.Clock = word
		default:
			return fmt.Errorf("%.40q is not a side, a rating from %d to %d, a clock such as 10+5, or serious", word, bot.MinRating, bot.MaxRating)
		}
	}
	return s.play(o)
}
