package screen

import (
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
)

// Destination is a screen and what to open it on. The zero value of each is a sensible place to start.
type Destination interface{ destination() }

// The destinations.
type (
	// Home is the menu and the day's overview.
	Home struct{}
	// Welcome is the first run.
	Welcome struct{}
	// Settings is the preferences.
	Settings struct{}
	// Status is the report on everything that the program depends on.
	Status struct{}

	// Play is a game against the bot.
	Play struct {
		Rating   int             // the bot's, on Lichess's scale; 0 for the usual one
		Opponent string          // "novice", "maia" or a UCI engine's command line; "" for the bot
		Color    string          // the student's: white, black or random; "" for the usual one, or From's side to move
		Clock    string          // such as "10+5", or "none"; "" for the usual one
		From     *rules.Position // where to start; nil for a new game
		Line     *rules.Position // the end of a line, which the bot follows for as long as the student does
		Serious  bool
		Seed     uint64          // 0 for a random one
		Goal     store.Goal      // what the student sets out to do
		Sparring *store.Sparring // the person whose openings the bot plays, or nil
		Choose   bool            // offer these options first instead of starting at once

		Resume bool   // continue an unfinished game instead
		Game   uint64 // its ID; 0 for the latest
	}

	// Review is the walk through a game.
	Review struct {
		Game  uint64    // its ID; 0 for the last
		Score *pgn.Game // a game to review without storing it, instead
		Ply   int       // open after this many of its moves, and offer no key moments; 0 for the usual start
		Notes bool      // go to the student's first note once the review is complete
	}

	// Games is the list of stored games.
	Games struct {
		Import bool   // start by asking what to import
		PGN    string // start by importing this text
	}
	// Progress is the dashboard.
	Progress struct{}
	// Blindspots is the student's profile, with the cursor on the one that has the key, or else on the first.
	Blindspots struct{ Key string }
	// Openings is the student's opening tree.
	Openings struct{}
	// Scout is the openings of an opponent. With none named, it asks.
	Scout struct {
		Source string // a PGN file, or a site and a username
		Player string // in a file; "" for the one who is in most of its games
	}
	// Report is the weekly report.
	Report struct{}

	// Drill is a session of cards.
	Drill struct {
		Count     int    // 0 for the usual number
		Blindspot string // a key; "" for all
		Kind      string // of card; "" for all
	}

	// Analyse is the analysis board. It opens on the first of Game, Score and Repertoire that is given, or else on
	// the moves that led to Position.
	Analyse struct {
		Game       uint64     // a stored game or study
		Score      *pgn.Game  // one that is not stored
		Repertoire store.Seat // a colour's repertoire
		Chapter    int        // of that, from 1; 0 for the one that leads nearest to Position

		Position *rules.Position // to show first; nil for the start
		Held     rules.Squares   // the square of a piece that has been picked up, if any
		Rating   int             // 0 for the student's
		Flipped  bool
	}

	// Enter is a scoresheet: a stored game to edit, a sheet that was begun, or else a new one.
	Enter struct {
		Game  uint64
		Sheet string // its key
	}

	// Guess is a game to play through by guessing one side's moves.
	Guess struct {
		Game  uint64
		Score *pgn.Game // a game that is not stored, instead
		Ply   int       // start after this many of its moves
	}

	// Basics is the course "Learn the moves", at the step where the learner left off.
	Basics struct{}
	// Endgames is the endgame course.
	Endgames struct {
		Topic string // the key of one to play at once
		Once  bool   // leave after one position
	}
	// Lesson is one lesson, or without a key the list of them.
	Lesson struct{ Key string }

	// Ask is a conversation with the coach.
	Ask struct {
		Position *rules.Position // what it is about, with the moves that led there; nil for chess at large
		Game     uint64          // the stored game that it is from, or 0
		Flipped  bool
	}
)

func (Home) destination()       {}
func (Welcome) destination()    {}
func (Status) destination()     {}
func (Settings) destination()   {}
func (Play) destination()       {}
func (Review) destination()     {}
func (Games) destination()      {}
func (Progress) destination()   {}
func (Blindspots) destination() {}
func (Openings) destination()   {}
func (Report) destination()     {}
func (Drill) destination()      {}
func (Analyse) destination()    {}
func (Scout) destination()      {}
func (Enter) destination()      {}
func (Guess) destination()      {}
func (Basics) destination()     {}
func (Endgames) destination()   {}
func (Lesson) destination()     {}
func (Ask) destination()        {}

// navigation closes the top screen, opens another, or both.
type navigation struct {
	leave bool
	to    Destination
}

// Go opens a screen on top of this one. Going Home closes every other screen instead.
func Go(to Destination) tea.Cmd { return send(navigation{to: to}) }

// Replace closes this screen and opens another in its place.
func Replace(to Destination) tea.Cmd { return send(navigation{leave: true, to: to}) }

// Back closes this screen. Under the last screen lies Home.
func Back() tea.Cmd { return send(navigation{leave: true}) }

func send(msg tea.Msg) tea.Cmd { return func() tea.Msg { return msg } }
