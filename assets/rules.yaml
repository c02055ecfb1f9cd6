# The rules of chess, and the terms that no lesson teaches. "may" answers "can I ...?".
- key: goal
  text: >-
    You win by checkmating the other king, so that it is attacked and has no escape. White moves first, and the players take turns to move one piece. A piece takes an enemy by moving onto its square. Ask how each piece moves, or about castling, promotion and draws.
- key: setup
  text: >-
    The board has 64 squares, with a light one in each player's right-hand corner. From the corners inward stand rooks, knights and bishops, then the queen on her own colour and the king. The pawns fill the rank in front.
- key: first-move
  text: >-
    White moves first. That is a small advantage, so players take turns with the colours.
- key: pawn
  text: >-
    A pawn moves straight ahead one square, or two from where it starts if both are empty. It takes one square diagonally ahead, and never moves back. On the last rank it becomes a queen, rook, bishop or knight.
- key: pawn-backward
  may: false
  text: >-
    A pawn never moves or takes backwards or sideways. It only moves straight ahead, and only takes diagonally ahead, so a piece right in front of it blocks it.
- key: knight
  text: >-
    A knight moves two squares one way and one to the side, and jumps over anything between. It is the only piece that jumps, and it takes only on the square where it lands.
- key: bishop
  text: >-
    A bishop moves any distance along a diagonal, forwards or back, so it stays on squares of one colour. It cannot jump.
- key: rook
  text: >-
    A rook moves any distance along a rank or a file, forwards or back. It cannot jump, except in castling.
- key: queen
  text: >-
    A queen moves any distance along a rank, a file or a diagonal. She cannot jump, or move as a knight does.
- key: king
  text: >-
    A king moves one square in any direction, but never onto an attacked one. Only in castling does it go two.
- key: king-captures
  text: >-
    A king can take any enemy piece next to it, even one that gives check, but only if nothing defends that piece.
- key: kings-apart
  may: false
  text: >-
    A king may never move onto an attacked square, so the kings always have a square between them, and one never checks the other.
- key: check
  text: >-
    A king that is attacked is in check. The next move must end it, by moving the king, taking the attacker or putting something in between. A king is never taken, and nobody has to say "check".
- key: checkmate
  lesson: mate-in-one
  text: >-
    Checkmate is a check that no move can end. The king cannot move away, and the attacker cannot be taken or blocked. It wins the game, while a plain check only has to be answered.
- key: stalemate
  lesson: stalemate
  text: >-
    Stalemate is when the player to move is not in check and has no legal move. It is a draw, however much material the other side has, because only checkmate wins, and that needs the king to be attacked.
- key: castling
  lesson: king-safety
  text: >-
    To castle, move the king two squares toward a rook, which lands on the square that the king crossed. Neither may have moved, the squares between them must be empty, and the king may not castle out of, through or into check. Short castling, O-O, is on the kingside, and long castling, O-O-O, on the queenside.
- key: castling-check
  may: false
  text: >-
    The king may not castle out of check, through an attacked square, or into check. Once the check is over it may, if neither it nor the rook has moved.
- key: castling-after-check
  may: true
  text: >-
    An earlier check does not stop you from castling, as long as the king and that rook have not moved, and the king is not in check now.
- key: castling-rook-attacked
  may: true
  text: >-
    You may castle when the rook is attacked, or crosses an attacked square. Only the king's three squares must be safe.
- key: castling-moved
  may: false
  text: >-
    Once the king has moved it can never castle, even if it goes back. A rook that has moved cannot castle either, though the other one still can.
- key: en-passant
  text: >-
    When a pawn moves two squares and lands beside an enemy pawn, that pawn may take it as if it had moved only one. This is en passant. Only a pawn can do it, and only on the very next move; it is not compulsory.
- key: promotion
  lesson: promotion
  text: >-
    A pawn that reaches the last rank must at once become a queen, rook, bishop or knight of its own colour. This is promotion. The choice is free, whatever has been taken, but it cannot stay a pawn or become a king.
- key: two-queens
  may: true
  text: >-
    A pawn that reaches the last rank may become a queen even if you still have one, so you could have nine.
- key: must-capture
  text: >-
    Capturing is never compulsory, unless it is your only legal move.
- key: pass
  may: false
  lesson: zugzwang
  text: >-
    You must move on your turn, even if every move harms you. With no legal move, it is checkmate or stalemate.
- key: pinned
  lesson: pin
  text: >-
    A piece that is pinned to its king may only move along the line of the pin. It still gives check, and still guards squares against the enemy king. One that is pinned to any other piece may move, at the price of what is behind it.
- key: draws
  text: >-
    A game is drawn by agreement, by stalemate, when a position comes up three times, after fifty moves each with no capture or pawn move, or when neither side can ever mate. Each player gets half a point.
- key: repetition
  lesson: perpetual-check
  text: >-
    A game is drawn when the same position comes up three times, with the same side to move and the same rights. The three need not be in a row. Over the board you must claim it; here it is automatic.
- key: fifty-moves
  text: >-
    A game is drawn when each side has made fifty moves with no capture and no pawn move. Either starts the count again.
- key: insufficient-material
  text: >-
    A game is drawn when neither side could ever mate. A lone king, or a king with one bishop or one knight, cannot mate a bare king. Two knights cannot force it. A queen, a rook, two bishops, or a bishop and a knight can.
- key: flag
  lesson: clock
  text: >-
    If your time runs out you lose, which is called being flagged. It is a draw if the other side could never mate, as with a bare king.
- key: time-controls
  text: >-
    10+5 means ten minutes each, with an increment of five seconds added after every move. Bullet is under about three minutes each, blitz from three to about eight, rapid from about ten to under an hour, and classical is longer. Slower games teach more.
- key: touch-move
  text: >-
    Over the board, if you touch a piece of yours you must move it, and if you touch an enemy piece you must take it, where that is legal. Say "I adjust" first to straighten one. An illegal move is taken back, and in a tournament is penalised.
- key: resigning
  lesson: saving-draws
  text: >-
    You may resign at any time, and never have to. It is not rude to play on. Resign only when you are sure that this opponent will win it; below club level, won games are often thrown away.
- key: values
  lesson: trades
  text: >-
    Count a pawn as 1, a knight or a bishop as 3, a rook as 5 and a queen as 9. The king has no price. So two minor pieces are usually worth more than a rook and about as much as a rook and a pawn, or a little more, and two rooks a little more than a queen.
- key: bishop-or-knight
  lesson: bishops
  text: >-
    They are worth about the same. A bishop is better in open positions and with pawns on both wings; a knight in closed ones, and where it has an outpost. Two bishops together, the bishop pair, are worth about half a pawn extra.
- key: exchange
  text: >-
    To win the exchange is to win a rook for a knight or a bishop, a gain of about two pawns; an exchange sacrifice gives that up on purpose. Knights and bishops are the minor pieces, and rooks and queens the major ones.
- key: notation
  text: >-
    The files are a to h from White's left, and the ranks 1 to 8 from White's side. A move is the piece's letter and its square, so Nf3 is a knight to f3; K is the king, Q the queen, R a rook, B a bishop, and a pawn has no letter. x is a capture, + check, # mate and =Q a promotion. O-O and O-O-O are short and long castling. In Nbd2 the b says which knight, and 5...Nf6 is Black's fifth move. 1-0 is a win for White, 0-1 for Black, and 1/2-1/2 a draw.
- key: glyphs
  text: >-
    After a move, ! means good, !! brilliant (often a sound sacrifice), !? interesting, ?! an inaccuracy, ? a mistake and ?? a blunder.
- key: evaluation
  text: >-
    An engine's score says who stands better, in pawns. +1.5 means that White is ahead by about a pawn and a half, in material or position; a minus favours Black, and 0.0 is level. A centipawn is a hundredth of a pawn, centipawn loss is how much a move gives up against the best one, M3 or #3 is mate in three, and depth is how many half-moves ahead it has looked.
- key: win-chance
  text: >-
    Win chance is the share of the points that players of your rating go on to score from a position, with a draw counting half.
- key: accuracy
  text: >-
    Accuracy, from 0 to 100%, measures how little win chance your moves gave away against the engine's best. kibitz uses Lichess's formula. It is higher in simple games, so compare it over many.
- key: errors
  lesson: blunder-check
  text: >-
    An inaccuracy, a mistake and a blunder are errors of growing size, measured by how much win chance the move gives away against the best one. A blunder usually loses material or the game.
- key: rating
  text: >-
    A rating, often called Elo, measures strength by results. It rises when you score more than was expected against your opponents, and falls when you score less; 200 points more means scoring about 75%. Each site has its own scale, and below about 2000 Lichess's numbers are higher than Chess.com's. A club player is typically from 1400 to 2000.
- key: titles
  text: >-
    FIDE gives titles for life. A Candidate Master (CM) has reached 2200, a FIDE Master (FM) 2300, an International Master (IM) 2400 and a Grandmaster (GM) 2500. The last two also need norms, which are strong results in tournaments.
- key: phases
  text: >-
    The opening is the first ten or so moves, in which the pieces come out. The middlegame follows, with plans and attacks. The endgame starts when few pieces are left, so that the kings can come forward and pawns can promote.
- key: gambit
  lesson: development
  text: >-
    A gambit is an opening that gives up material, usually a pawn, for quicker development or an attack. If you accept one, be ready to give the pawn back to catch up.
- key: fianchetto
  text: >-
    A fianchetto develops a bishop on the long diagonal, as with g3 and Bg2. It presses on the centre from afar and guards a castled king, whose squares become weak if that bishop is traded.
- key: book
  text: >-
    A book move is one that belongs to a known opening line, and theory is all such lines. A novelty is a new move, a transposition reaches a known position by another order of moves, and a repertoire is the set of openings that a player uses.
- key: initiative
  lesson: tempo
  text: >-
    The initiative belongs to the side that makes threats, so that the other can only answer. Counterplay is the defender's own threats, and compensation is what a side has for material, such as development or an attack.
- key: prophylaxis
  lesson: threats
  text: >-
    Prophylaxis is stopping what your opponent wants before they can do it. Ask what they would play if it were their move.
- key: battery
  text: >-
    A battery is two pieces on one line that back each other up, such as two rooks on a file, or a queen and a bishop on a diagonal.
- key: space
  lesson: centre
  text: >-
    The side whose pawns stand further forward has more space, and so more room to move its pieces. It should avoid trades; the cramped side should seek them, and prepare a pawn break.
- key: tactics-and-strategy
  lesson: forcing-moves
  text: >-
    A tactic is a short run of forcing moves that wins something, such as a fork or a pin. Strategy, or positional play, is the slow improvement of your pieces and pawns when nothing is forced. Look for tactics first, on every move.
- key: opposite-bishops
  lesson: bishops
  text: >-
    Bishops on opposite colours can never meet. In an ending the defender blocks the pawns on squares that the other bishop cannot reach, so even two extra pawns may only draw. With queens on, they favour the attacker, who has in effect an extra piece.
- key: fools-mate
  lesson: early-queen
  text: >-
    The fastest is Fool's Mate, 1.f3 e5 2.g4 Qh4#. Scholar's Mate takes four moves, 1.e4 e5 2.Bc4 Nc6 3.Qh5 Nf6 4.Qxf7#. Both need the loser's help.
- key: first-opening
  lesson: development
  text: >-
    Choose a few sound openings, keep to them, and learn their ideas before any long lines. A usual start is 1.e4 and the Italian as White, or 1.d4 and the London for quieter games; as Black, 1...e5 or the Caro-Kann against 1.e4, and 1...d5 against 1.d4. Neither first move is better.
- key: formats
  text: >-
    FEN is one line of text that describes a position. PGN is the text of whole games, with their players, moves and comments. Every chess site exports both, and kibitz reads both.
- key: endgame-principles
  lesson: active-king
  text: >-
    In an endgame, bring your king forward, make a passed pawn and push it, and keep your rook active, behind passed pawns. When ahead, trade pieces and keep pawns. Learn the basic mates first, then king and pawn, then Lucena and Philidor.
- key: studying-games
  text: >-
    Go through your own games first, the losses above all. Before you see the engine's verdict, find the moment at which the game turned, recall what you were thinking, and look for a better move. Take one lesson from each game. In a master's game, guess each move before you see it.
- key: training-tactics
  lesson: forcing-moves
  page: drill
  text: >-
    Solve a few positions every day, and work each out to the end before you move. Ten or fifteen minutes daily does more than hours once a week. Repeat those that you miss, and in games look at every check, capture and threat as you would in a puzzle.
- key: learning-openings
  page: openings
  text: >-
    Learn why each move is played and what the plan is when the line ends, and keep the lines few and short. After each game, look up where you left them, and add one move. Recalling lines on a board, at growing intervals, keeps them better than reading does.
- key: fast-or-slow
  lesson: clock
  text: >-
    Games of fifteen minutes each or more leave time to practise thinking, and are better worth reviewing. Blitz is good for trying openings, and bullet trains little but speed. Fewer games, each reviewed, teach more than many.
- key: tournament
  text: >-
    Before a tournament, play some slow games on a real board, and write the moves down as you will have to. Sleep well, and learn no new opening. There, switch your phone off, keep to touch-move, press the clock with the hand that moved, and call the arbiter in any doubt.
- key: stronger-opponents
  text: >-
    Play the position and not the rating. Keep to your usual openings, stay active, and check their moves as you would anyone's, since they err too. Against a weaker player, play soundly and let the errors come.
