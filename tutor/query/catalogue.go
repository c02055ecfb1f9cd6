package query

import (
	"context"
	"slices"
	"strings"
	"sync"

	"kibitz/tutor/lesson"
)

// Query is one kind of question.
type Query struct {
	Name    string
	About   string   // for a program that chooses among the queries
	OnBoard bool     // it needs a position
	Topics  []string // the values of its argument "topic"; with none given, it is the first

	params    string // the JSON names of the other [Args] that it reads
	looksBack bool   // it has something to say after the game has ended
	answer    func(*inquiry, context.Context) (Answer, error)
}

const (
	boardParams = "color game move_number after "
	gamesParams = "color opponent opening result speed since until last within kind "
)

type answerer = func(*inquiry, context.Context) (Answer, error)

func onBoard(name, params, topics string, answer answerer, about string) Query {
	q := anywhere(name, boardParams+params, topics, answer, about)
	q.OnBoard = true
	return q
}

func anywhere(name, params, topics string, answer answerer, about string) Query {
	return Query{Name: name, About: about, Topics: strings.Fields(topics), params: params, answer: answer}
}

func (q Query) evenAfterTheEnd() Query {
	q.looksBack = true
	return q
}

// All returns the queries. The list is shared.
func All() []Query { return all() }

var all func() []Query

// The answers call one another by way of the list, which a plain initializer cannot do.
func init() { all = sync.OnceValue(queries) }

func queries() []Query {
	var lessons []string
	for _, l := range lesson.All() {
		lessons = append(lessons, l.Key)
	}
	return []Query{
		onBoard("best_move", "side", "best tactic mate avoid", (*inquiry).onBest,
			"The engine's best move with its point and the other sound moves; or whether there is a tactic or a mate; or the traps to avoid."),
		onBoard("hint", "", "", (*inquiry).onHint, "A hint that does not give the move away."),
		onBoard("judge_move", "move side past", "", (*inquiry).onNamedMoves,
			"The verdict on up to three named moves, or on the last move of a line, or why a move is illegal.").evenAfterTheEnd(),
		onBoard("last_move", "side", "", (*inquiry).onLastMove, "The verdict on the move that was just played, and what was better.").evenAfterTheEnd(),
		onBoard("threats", "side", "against own", (*inquiry).onThreats, "What a side threatens: the opponent, or with the topic own, the student."),
		onBoard("hanging_pieces", "side", "", (*inquiry).onHanging, "The pieces that can be taken with profit, and those that are undefended."),
		onBoard("plan", "side", "", (*inquiry).onPlan, "What a side should aim at."),
		onBoard("standing", "side", "chances resign draw", (*inquiry).onStanding, "Who stands better and by how much; or whether to resign, or to take a draw."),
		onBoard("piece", "side piece square", "placing safety worst best", (*inquiry).onPiece,
			"How a piece or a pawn is placed, with its best move; or whether it is safe; or a side's least or most active piece."),
		onBoard("square", "square", "", (*inquiry).onSquare, "Who attacks and defends a square; or with none, the outposts of both sides."),
		onBoard("pawns", "side", "", (*inquiry).onPawns, "The passed, isolated and doubled pawns of both sides."),
		onBoard("king_safety", "side", "", (*inquiry).onKing, "How safe a side's king is or, with no side, which of the two is less so."),
		onBoard("trade", "piece", "", (*inquiry).onTrade, "Whether the student should trade pieces, or one kind of them."),
		onBoard("ending", "side", "method catch", (*inquiry).onEnding, "The result of an ending and its method; or whether a king can catch a passed pawn."),
		onBoard("opening_name", "", "", (*inquiry).onOpeningName, "The name and the idea of the opening on the board.").evenAfterTheEnd(),
		onBoard("board", "side piece square", "turn check over moves material pins", (*inquiry).onState,
			"What the board shows: whose turn it is, check, whether the game is over, the legal moves, the material or the pins."),

		anywhere("game", gamesParams+"game move_number back side phase", "summary turning_point accuracy opening endgame best_move chances missed clock move moves",
			(*inquiry).onGame, "One of the student's games: by its number, or the latest that fits, or else the one on the board. "+
				"The topic move judges the move at move_number, and moves lists them all."),
		anywhere("games", gamesParams, "latest most_accurate least_accurate", (*inquiry).onGames, "The student's games that fit a description, with their numbers."),
		anywhere("results", gamesParams, "", (*inquiry).onResults, "The student's wins, draws and losses in the games that fit a description."),
		anywhere("colours", "speed since until last", "", (*inquiry).onColours, "Whether the student does better with White or with Black."),
		anywhere("speeds", "color since until last", "", (*inquiry).onSpeeds, "The student's results and accuracy at each speed."),
		anywhere("openings", "color opening speed", "worst best commonest", (*inquiry).onOpenings, "The student's worst, best or commonest openings."),
		anywhere("phases", "phase speed", "", (*inquiry).onPhases, "How often the student errs in the opening, the middlegame and the endgame."),
		anywhere("clock", "speed", "overall rushing short errors forfeits", (*inquiry).onClock, "How the student uses the clock: haste, time trouble and losses on time."),
		anywhere("skill", "words", "tactics threats pieceSafety guardingTheKing positionalPlay endings", (*inquiry).onSkill, "One of the student's skills against their peers', or the blindspot that some words name."),
		anywhere("strengths", "", "", (*inquiry).onStrengths, "What the student does best."),
		anywhere("conversion", "speed", "", (*inquiry).onConversion, "How often the student wins won positions, saves lost ones and punishes errors."),
		anywhere("errors", gamesParams, "blunders accuracy", (*inquiry).onErrors, "The student's blunders per game, and mean accuracy."),
		anywhere("trend", "speed since until", "", (*inquiry).onTrend, "Whether the student's rating, accuracy and blunders are changing."),
		anywhere("rating", "speed", "", (*inquiry).onRating, "The student's rating, its peak, and the rating that their moves suggest."),
		anywhere("training", "", "", (*inquiry).onTraining, "The student's drills: the streak, the share solved and what is due."),
		anywhere("past_mistakes", "words", "", (*inquiry).onPast, "The student's own mistakes that are most like some words or, with none, the position."),
		anywhere("weaknesses", "", "", (*inquiry).onWeaknesses, "Why the student loses, and the skill to work on."),
		anywhere("next", "rating minutes", "today rating endgame game", (*inquiry).onNext,
			"What to do today, how to reach a rating, which ending to learn next, or which game to review."),

		anywhere("rule", "", keysOf(rulebook()), (*inquiry).onRule, "A rule of chess, or the meaning of a term."),
		anywhere("lesson", "also", strings.Join(lessons, " "), (*inquiry).onLesson, "A short lesson on a tactic, a habit, a strategic idea, an ending or an opening."),
		anywhere("help", "", keysOf(manual()), (*inquiry).onHelp, "How to do something in kibitz."),
	}
}

// Named returns the query with a name.
func Named(name string) (Query, bool) {
	for _, q := range All() {
		if q.Name == name {
			return q, true
		}
	}
	return Query{}, false
}

// Takes reports whether a query reads the argument with a JSON name.
func (q Query) Takes(param string) bool {
	return param == "topic" && len(q.Topics) > 0 || slices.Contains(strings.Fields(q.params), param)
}
