package store

import "kibitz/engine/pgn"

// SettingsKey is the key of the one record in [SettingsTable].
const SettingsKey = "student"

// SettingsTable holds the student's choices.
var SettingsTable = NewTable[string, Settings]("settings")

// Settings are the student's choices. The zero value of each is its default.
type Settings struct {
	Welcomed bool      `json:"welcomed,omitempty"` // the first-run questions were answered or skipped
	Rating   int       `json:"rating,omitempty"`   // on the RatingScale; 0 if unknown
	Site     pgn.Site  `json:"site,omitempty"`     // whose ratings the student knows
	Speed    pgn.Speed `json:"speed,omitempty"`    // of those ratings; rapid by default
	Followed int       `json:"followed,omitempty"` // the rating last taken from their games; while Rating is this, it follows them
	Level    string    `json:"level,omitempty"`    // of the coach's words; by default it follows the rating
	Minutes  int       `json:"minutes,omitempty"`  // of drills a day; ten by default

	BasicsStep int `json:"basics_step,omitempty"` // the step at which "Learn the moves" opens, from 0

	Color        string `json:"color,omitempty"`         // that the student plays; white by default
	Clock        string `json:"clock,omitempty"`         // such as 10+5; none by default
	FollowRating bool   `json:"follow_rating,omitempty"` // the bot follows the rating from results, not the given one
	NoPause      bool   `json:"no_pause,omitempty"`      // the bot moves at once
	Guest        string `json:"guest,omitempty"`         // the command line of a UCI engine to offer as an opponent
	ErrorsOnly   bool   `json:"errors_only,omitempty"`   // sound moves get no live verdict
	AskFirst     bool   `json:"ask_first,omitempty"`     // "are you sure?" before a blunder stands
	Blindfold    bool   `json:"blindfold,omitempty"`     // the pieces are hidden while a game is played

	Background string `json:"background,omitempty"` // dark or light; by default the terminal is asked
	ASCII      bool   `json:"ascii,omitempty"`      // draw nothing else
	Theme      string `json:"theme,omitempty"`
	Pieces     string `json:"pieces,omitempty"` // by default pictures where the terminal has them, and else sprites

	Centipawns   bool `json:"centipawns,omitempty"`    // show the engine's scores too
	LichessScale bool `json:"lichess_scale,omitempty"` // judge moves on Lichess's curve
	CountBullet  bool `json:"count_bullet,omitempty"`  // look for blindspots in bullet games too

	LichessName  string `json:"lichess_name,omitempty"`
	ChessComName string `json:"chesscom_name,omitempty"`
	SyncAtLaunch bool   `json:"sync_at_launch,omitempty"` // fetch new games from the accounts when the program opens

	LanguageModel LanguageModel `json:"language_model,omitzero"`

	Calibration *Calibration `json:"calibration,omitempty"` // by default the embedded curve
}

// Account returns the field of the student's username on Lichess or Chess.com.
func (s *Settings) Account(site pgn.Site) *string {
	return map[pgn.Site]*string{pgn.Lichess: &s.LichessName, pgn.ChessCom: &s.ChessComName}[site]
}

// RatingScale returns the one on which the student's rating is given, and ratings are shown.
func (s Settings) RatingScale() pgn.RatingScale { return pgn.RatingScaleOf(s.Site, s.Speed) }
