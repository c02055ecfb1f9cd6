package settings

import (
	"strings"

	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/play"
)

var playSection = section{"Play", []row{
	choice("Bot's rating", "The bot starts at the rating that you gave, or follows the one that your Serious games earn.",
		func(s *store.Settings) *bool { return &s.FollowRating }, Option[bool]{"yours", false}, Option[bool]{"by results", true}),
	choice("Colour", "The side that you play unless you choose another.",
		func(s *store.Settings) *string { return &s.Color }, named(play.Colors...)...),
	choice("Clock", "Minutes for each side plus seconds a move, unless you choose another.",
		func(s *store.Settings) *string { return &s.Clock }, named(play.Clocks...)...),
	choice("Verdicts", "Which of your moves the coach speaks of in a Coached game.",
		func(s *store.Settings) *bool { return &s.ErrorsOnly }, Option[bool]{"every move", false}, Option[bool]{"errors only", true}),
	toggle("Are you sure?", "In a Coached game, ask before a blunder stands.",
		func(s *store.Settings) *bool { return &s.AskFirst }),
	toggle("Blindfold", "Play on an empty board. The pieces come back when the game ends, or for a look with ctrl+b.",
		func(s *store.Settings) *bool { return &s.Blindfold }),
	choice("Bot's pause", "The bot seems to think, and longer when the choice is hard. Off, it moves at once.",
		func(s *store.Settings) *bool { return &s.NoPause }, Option[bool]{"on", false}, Option[bool]{"off", true}),
	text("Guest engine", "The command line of any UCI engine, which a new game then offers as the opponent.",
		func(s store.Settings) string { return s.Guest }, setGuest),
}}

func setGuest(text string) (_ edit, err error) {
	text = strings.TrimSpace(text)
	if text != "" {
		_, err = uci.ParseCommand(text)
	}
	return func(s *store.Settings) { s.Guest = text }, err
}
