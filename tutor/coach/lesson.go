package coach

import "kibitz/analysis/cause"

// lesson is how a cause is put to a student.
type lesson struct {
	name  string // a heading, in sentence case
	habit string // one sentence on what to do differently, without its full stop
}

var lessons = map[cause.Key]lesson{
	cause.LoosePiece:         {"Leaving a piece to be taken", "Before you move, check that each of your pieces is safe where it stands"},
	cause.LoosePawn:          {"Leaving a pawn to be taken", "Pawns count too: check which of yours are attacked and who guards them"},
	cause.GuardedSquare:      {"Moving onto a guarded square", "Before you let go of a piece, ask what can take it on its new square"},
	cause.IgnoredThreat:      {"Ignoring a threat", "After every move your opponent makes, ask what it threatens"},
	cause.MovedDefender:      {"Moving a defender away", "Before you move a piece, ask what it is protecting and whose way it will block"},
	cause.OpenedLine:         {"Exposing the piece behind", "Before you move a piece, look at what stands behind it on the same line"},
	cause.MiscountedExchange: {"Miscounting an exchange", "Count the attackers and the defenders, and play the captures through to the end"},

	cause.AllowedMate:             {"Allowing checkmate", "Before you move, look at every check your opponent will have"},
	cause.MissedMate:              {"Missing a checkmate", "When the enemy king is short of squares, try every check, even those that give up a piece"},
	cause.AllowedBackRankMate:     {"A weak back rank", "Give your king an escape square before your last guard leaves the back rank"},
	cause.MissedBackRankMate:      {"Missing a back-rank mate", "When the enemy king is shut in by its own pawns, count who guards its back rank"},
	cause.AllowedFork:             {"Walking into a fork", "Look for a square from which one enemy piece could attack two of yours"},
	cause.MissedFork:              {"Missing a fork", "Find two targets, such as the king and a loose piece, then a square that attacks both"},
	cause.AllowedPin:              {"Getting caught in a pin", "Watch for pieces in line with your king or queen: a pinned piece can neither run nor defend"},
	cause.MissedPin:               {"Missing a pin", "Look for enemy pieces in line with their king or queen, then pin them and attack them again"},
	cause.AllowedSkewer:           {"Walking into a skewer", "Avoid leaving your king or queen on an open line with another piece behind it"},
	cause.MissedSkewer:            {"Missing a skewer", "When two enemy pieces share a line, see whether attacking the front one wins the other"},
	cause.AllowedDiscoveredAttack: {"Allowing a discovered attack", "Look through your opponent's pieces: what is attacked if the front one moves?"},
	cause.MissedDiscoveredAttack:  {"Missing a discovered attack", "When one of your pieces blocks another, look for a threat it can make as it steps aside"},
	cause.AllowedTrappedPiece:     {"Getting a piece trapped", "Check that each of your pieces has a safe square to go to if it is attacked"},
	cause.MissedTrappedPiece:      {"Missing a trapped piece", "When an enemy piece is short of squares, look for a way to attack it"},
	cause.AllowedRemovalOfGuard:   {"Relying on a shaky defender", "Ask whether your defender can be taken, chased off or given a second job"},
	cause.MissedRemovalOfGuard:    {"Not removing the defender", "When one piece holds the defence together, try to take it or draw it away"},
	cause.AllowedAttraction:       {"Being lured onto a bad square", "Look at your opponent's sacrifices too, and at where taking them would leave you"},
	cause.MissedAttraction:        {"Missing a decoy", "If a tactic would work with their king or queen on another square, try to force it there"},
	cause.AllowedIntermezzo:       {"Overlooking an in-between move", "Never assume a recapture: your opponent may have a check or a bigger capture first"},
	cause.MissedIntermezzo:        {"Missing an in-between move", "Before you take back, look for a check or a bigger capture to play first"},
	cause.AllowedCheck:            {"Overlooking a check", "Before you move, follow each of your opponent's checks one move further"},
	cause.MissedCheck:             {"Missing a strong check", "On every move, look at all your checks and at what each one lets you do next"},
	cause.AllowedPressure:         {"Being outnumbered on a square", "Ask what your opponent can attack next, and whether you could defend it"},
	cause.MissedPressure:          {"Not piling on a target", "When a target cannot run, bring one more attacker against it"},
	cause.MissedCapture:           {"Missing free material", "On every move, look at each capture you have before anything else"},
	cause.MissedRecapture:         {"Not taking back", "When something of yours is taken, look at each way to take back first"},
	cause.MissedExchange:          {"Missing a winning exchange", "Play each capture through to the end, even when the target looks protected"},
	cause.AllowedStalemate:        {"Allowing stalemate", "When you are far ahead, check that your opponent will have a legal move"},
	cause.AllowedDraw:             {"Letting the opponent draw", "When you are winning, ask how your opponent could still force a draw"},
	cause.MissedDraw:              {"Missing a saving draw", "When you are losing, look for endless checks, stalemate or a trade of the last pawns"},

	cause.KingSafety:        {"Neglecting the king's safety", "Get your king safe early, keep its pawn cover, and count the pieces aimed at it"},
	cause.MissedAttack:      {"Not attacking the king", "When the enemy king is short of defenders, bring more pieces toward it"},
	cause.AllowedPassedPawn: {"Letting a passed pawn run", "Decide early which piece will stop each enemy passed pawn"},
	cause.MissedPassedPawn:  {"Not using a passed pawn", "When you have a passed pawn, or can make one, count how far it can run"},
	cause.SlowDevelopment:   {"Slow development", "Bring out your knights and bishops before you start anything else"},
	cause.LostTempo:         {"Getting chased around", "Prefer squares from which your piece cannot be chased away"},
	cause.MissedTempo:       {"Not gaining time", "Look for useful moves that also attack something"},
	cause.PawnStructure:     {"Pawn weaknesses", "Before a pawn move or a trade, picture how the pawns will stand after it"},
	cause.CentralPlay:       {"Pawn breaks and the centre", "Check each side's pawn advances, above all those that attack another pawn"},
	cause.PieceActivity:     {"Passive pieces", "When nothing is urgent, find your worst piece and a better square for it"},
	cause.BadTrade:          {"Making the wrong trade", "Before you trade, ask who is better off with what stays on the board"},
	cause.MissedTrade:       {"Avoiding a good trade", "Trade pieces when you are ahead or under attack, or when theirs is the better piece"},
	cause.PassiveKing:       {"A passive king in the ending", "In an ending the king is a fighting piece, so bring it toward the pawns"},
	cause.LostOpposition:    {"Losing the opposition", "In a pawn ending, try to face the other king with one square between and your opponent to move"},
}

// Name returns a cause in plain words, as a heading: "Missing a fork". It is empty for an unknown key.
func Name(k cause.Key) string { return lessons[k].name }

// Habit returns one sentence on how to think so as to avoid a cause. It is empty for an unknown key.
func Habit(k cause.Key) string { return prose(lessons[k].habit) }
