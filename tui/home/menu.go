package home

import "kibitz/tui/screen"

// item is an entry of the menu. Its key is none of vim's h, j, k and l, nor q.
type item struct {
	key, name, about string
	to               screen.Destination
}

// menu is the groups of the menu. An item shows only if the program has its screen.
var menu = [][]item{
	{
		{"p", "Play", "A coached game against a bot that errs as people do.", screen.Play{Choose: true}},
		{"d", "Drill", "Today's positions, from the ways in which you lose.", screen.Drill{}},
		{"r", "Review", "Walk through your last game and see where it turned.", screen.Review{}},
	},
	{
		{"g", "Games", "All your games, played here or imported.", screen.Games{}},
		{"n", "Enter a game", "Type in a game from its scoresheet, slips and all.", screen.Enter{}},
		{"b", "Blindspots", "Why you lose, what it costs, and what to do.", screen.Blindspots{}},
		{"o", "Openings", "Your tree and its leaks, your repertoire, and your next opponent.", screen.Openings{}},
		{"f", "Endgames", "A course with exact answers, from the endings that cost you most.", screen.Endgames{}},
		{"t", "Progress", "Your rating and accuracy over time.", screen.Progress{}},
		{"w", "Weekly report", "What changed this week, and what to work on next.", screen.Report{}},
	},
	{
		{"a", "Analyse", "A board with variations, the engine and the coach. It saves as you go.", screen.Analyse{}},
		{"e", "Lessons", "Short lessons on tactics, plans and endings.", screen.Lesson{}},
		{"c", "Ask the coach", "Ask about a position, an idea or your own play.", screen.Ask{}},
		{"s", "Settings", "Your rating, the coach's manner and the look of the board.", screen.Settings{}},
	},
}
