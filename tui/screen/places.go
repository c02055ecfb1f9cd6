package screen

import "slices"

// Place is a screen that can be reached from anywhere.
type Place struct {
	Key         string // that opens it from Home: none of vim's h, j, k and l, nor q
	Name, About string
	To          Destination
}

// Door is an entry of Home's menu. One that leads to several places lets the student choose.
type Door struct {
	Name, About string
	Places      []Place
}

func doorTo(p Place) Door { return Door{p.Name, p.About, []Place{p}} }

var doors = []Door{
	doorTo(Place{"p", "Play", "A coached game against a bot that errs as people do.", Play{Choose: true}}),
	doorTo(Place{"d", "Drill", "Today's positions, from the ways in which you lose.", Drill{}}),
	{"Games", "Review your games, import them, or enter one from its scoresheet.", []Place{
		{"g", "All games", "Every game that you played here or imported.", Games{}},
		{"r", "Review the last game", "Walk through it and see where it turned.", Review{}},
		{"i", "Import games", "From Lichess, Chess.com or a PGN file.", Games{Import: true}},
		{"n", "Enter a game", "Type in a game from its scoresheet, slips and all.", Enter{}},
	}},
	{"Your play", "Why you lose, and whether that is changing.", []Place{
		{"b", "Blindspots", "Why you lose, what it costs, and what to do.", Blindspots{}},
		{"t", "Progress", "Your rating and accuracy over time.", Progress{}},
		{"w", "Weekly report", "What changed this week, and what to work on next.", Report{}},
	}},
	{"Study", "Openings, endgames, lessons, and a coach to ask.", []Place{
		{"o", "Openings", "Your tree and its leaks, and your repertoire.", Openings{}},
		{"v", "Scout an opponent", "What they play, and how to prepare for it.", Scout{}},
		{"f", "Endgames", "A course with exact answers.", Endgames{}},
		{"e", "Lessons", "Short lessons on tactics, plans and endings.", Lesson{}},
		{"c", "Ask the coach", "A question about an idea or your own play.", Ask{}},
		{"m", "Learn the moves", "The rules of chess, for someone who has never played.", Basics{}},
	}},
	doorTo(Place{"a", "Analyse", "A board with variations, the engine and the coach. It saves as you go.", Analyse{}}),
	doorTo(Place{"s", "Settings", "Your rating, the coach's manner and the look of the board.", Settings{}}),
}

// Doors returns the entries of Home's menu. The slice is shared and must not be changed.
func Doors() []Door { return doors }

// Places returns all that the doors lead to.
func Places() (places []Place) {
	for _, d := range doors {
		places = slices.Concat(places, d.Places)
	}
	return places
}
