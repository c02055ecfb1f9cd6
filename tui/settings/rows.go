package settings

import (
	"cmp"
	"strconv"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tui/board"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/schedule"
	"kibitz/tutor/settings"
)

// sections is the table of settings. A name fits in 18 columns, and what is said about it in 150 characters.
var sections = []section{
	{"You", []row{
		text("Rating", "The coach compares you with players of this rating, and the bot starts at it. Until you set one, it follows your imported games.", rating, setRating),
		choice("Rated on", "Chess.com's ratings run below Lichess's, so kibitz converts them.",
			func(s *store.Settings) *pgn.Site { return &s.Site }, Sites...),
		choice("Rated at", "The speed of the games that your rating comes from. Most people's blitz rating is below their rapid one.",
			func(s *store.Settings) *pgn.Speed { return &s.Speed }, speeds...),
		text("Minutes a day", "How long the daily drills take, from 5 to 60. At least two thirds go to your focus and your costliest skills.", minutes, setMinutes),
	}},
	accountSection,
	{"Coach", []row{
		choice("Speaks to", "A beginner gets short lines and a thinking habit; an advanced player, plans and weak squares. Auto follows your rating.",
			func(s *store.Settings) *string { return &s.Level }, named("auto", coach.Beginner.String(), coach.Club.String(), coach.Advanced.String())...),
		toggle("Centipawns", "Show the engine's score beside the win chance.",
			func(s *store.Settings) *bool { return &s.Centipawns }),
		toggle("Lichess's scale", "Judge moves by Lichess's win chances, which suit masters, instead of those at your rating.",
			func(s *store.Settings) *bool { return &s.LichessScale }),
	}},
	playSection,
	{"Look", []row{
		choice("Theme", "The colours of the board and the accents. Colour-blind never sets red against green.",
			func(s *store.Settings) *string { return &s.Theme }, named(theme.Names()...)...),
		choice("Pieces", "Auto draws pictures where the terminal says that it can, and else sprites, made of blocks. ASCII uses letters, capitals for White.",
			func(s *store.Settings) *string { return &s.Pieces }, named("auto", string(board.Pictures), string(board.Sprites), string(board.Unicode), string(board.ASCII))...),
		choice("Background", "Auto asks the terminal whether it is dark or light.",
			func(s *store.Settings) *string { return &s.Background }, named("auto", "dark", "light")...),
		toggle("ASCII only", "For fonts without chess glyphs, blocks or box lines.",
			func(s *store.Settings) *bool { return &s.ASCII }),
	}},
	languageSection,
	statusSection,
}

// Sites are the scales that a rating can be on. The first is the default.
var Sites = []Option[pgn.Site]{{"Lichess", pgn.Lichess}, {"Chess.com", pgn.ChessCom}, {"elsewhere", pgn.OtherSite}}

func rating(s store.Settings) string {
	if s.Rating == 0 {
		return ""
	}
	return strconv.Itoa(s.Rating)
}

func setRating(text string) (edit, error) {
	rating, err := settings.ParseRating(text)
	return func(s *store.Settings) { s.Rating = rating }, err
}

func minutes(s store.Settings) string { return strconv.Itoa(cmp.Or(s.Minutes, schedule.UsualMinutes)) }

func setMinutes(text string) (edit, error) {
	minutes, err := schedule.ParseMinutes(text)
	return func(s *store.Settings) { s.Minutes = minutes }, err
}

var speeds = []Option[pgn.Speed]{{"rapid", pgn.Rapid}, {"blitz", pgn.Blitz}, {"bullet", pgn.Bullet}, {"classical", pgn.Classical}}
