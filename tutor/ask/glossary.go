package ask

// defining matches a question that asks what a term is, or how it works.
func defining(term string) wording {
	return anyOf(`(what (is|are|does)|define|explain|meaning of|rules? (of|for)|how (do|does|to)( i| you)?)( (a|an|the))? (` + term + `)( (mean|works?|moves?|in chess))*$`)
}

// glossary has the rules of the game and the coach's own terms, which no lesson teaches.
var glossary = []struct {
	question wording
	answer   string
}{
	{anyOf(`en ?passant`), "When a pawn moves two squares and lands beside an enemy pawn, that pawn may take it as if it had moved only one. This is en passant, and it is allowed only on the very next move."},
	{defining(`castl(e|ing)`), "To castle, move the king two squares toward a rook, which lands on the square that the king crossed. Neither may have moved, the squares between them must be empty, and the king may not castle out of, through or into check."},
	{defining(`check`), "A king that is attacked is in check. The next move must end it: move the king, take the attacker, or put something in between."},
	{anyOf(`(what is|define|explain)( a)? (check)?mate( in chess)?\s*\z`), "Checkmate is a check that no move can end. It wins the game."},
	{defining(`pawns?`), "A pawn moves straight ahead one square, or two from where it starts, and takes one square diagonally ahead. On the last rank it becomes a queen, rook, bishop or knight."},
	{defining(`knights?|horses?`), "A knight moves two squares one way and one to the side, and jumps over anything between."},
	{defining(`bishops?`), "A bishop moves any distance along a diagonal, so it stays on squares of one colour."},
	{defining(`rooks?`), "A rook moves any distance along a rank or a file."},
	{defining(`queens?`), "A queen moves any distance along a rank, a file or a diagonal."},
	{defining(`kings?`), "A king moves one square in any direction, but never onto an attacked one."},
	{anyOf(`(fifty|50) moves? (rule|draw)`), "A game is drawn when each side has made fifty moves with no capture and no pawn move."},
	{anyOf(`can (a |my )?pawns? (move|go|take|capture) (back|backwards?|sideways)`), "No. A pawn only moves straight ahead, and only takes diagonally ahead."},
	{anyOf(`can( the| two| both)? kings (\w+ ){0,2}(next to|beside|touch|adjacent)`), "No. A king may never move onto an attacked square, so the kings always have a square between them."},
	{anyOf(`can i castle (out of|through|into|in|while in|when in) check`), "No. The king may not castle out of, through or into check."},
	{anyOf(`can i have (two|2|more than one|multiple) queens`), "Yes. A pawn that reaches the last rank may become a queen, even if you still have one."},
	{anyOf(`who (moves|goes|plays|starts) first`), "White moves first."},
	{anyOf(`set ?up (the|a) (chess ?)?(board|pieces)`, `how many squares (\w+ ){1,4}(chess ?)?board`), "The board has 64 squares, with a light one in each player's right-hand corner. From the corners inward stand rooks, knights and bishops, then the queen on her own colour and the king. The pawns fill the rank in front."},
	{defining(`elo|(elo |chess )?ratings?`), "A rating, often called Elo, measures strength by results: it rises when you score more than was expected against your opponents, and falls when you score less."},
	{anyOf(`(is|are) (an?|the|each) MAN worth`, `piece values?`, `values? of (an?|the) MAN`), "Count a pawn as 1, a knight or a bishop as 3, a rook as 5 and a queen as 9."},
	{anyOf(`(what is an?|define|what does( an?)?) (blunder|mistake|inaccuracy)( mean)?\s*\z`), "An inaccuracy, a mistake and a blunder are errors of growing size, measured by how much win chance the move gives away against the best one."},
	{anyOf(`(what is( an?)?|define|what does( the)?) win chance( mean)?\s*\z`), "Win chance is the share of the points that players of your rating go on to score from a position, with a draw counting half."},
}

// onTerm answers from the glossary, unless the question is about the board.
func (q *inquiry) onTerm() (Answer, bool) {
	for _, entry := range glossary {
		if entry.question.MatchString(q.words) && !particular.MatchString(q.words) {
			return saying(entry.answer), true
		}
	}
	return Answer{}, false
}
