topic: Mates and the king
lessons:
- key: mate-in-one
  title: Seeing mate in one
  motifs: [mateIn1, mate]
  causes: [missedMate]
  cues: missing an immediate checkmate, an instant win, finishing the game, mate in 1, kiss of death, what is checkmate, definition, rules, what counts as being mated, I could have ended the game on the spot, overlooking a one-move win, an easy mate
  text: |
    Checkmate is a check that cannot be met by moving, blocking or capturing. The commonest is a guarded queen right beside the king.
    When the enemy king has few squares, try every check before any other move, even before taking a queen.
  example: {fen: "r4rk1/pp3p1p/5PpQ/8/8/8/q4PPP/3R2K1 w", line: "Qg7#", claim: mate, note: "The pawn guards the queen, and the queen covers every flight square."}
- key: mating-nets
  title: Mating nets
  motifs: [mateIn2]
  causes: [allowedMate]
  cues: getting checkmated suddenly, not seeing mate coming, trapping the king, no escape, mating patterns, mate in two, mate in 2, cutting off the escape squares around the king, the king keeps running away, hunting the king, closing in, finishing an attack, surrounding the king, delivering mate, mated out of nowhere
  text: |
    Mate needs two things: the flight squares covered, and a check. When a king has no moves, any check may be the last, so an attacker can spend anything to open a line to it.
    Count your own king's flight squares whenever enemy pieces come near. With none, look at every check and sacrifice against you before you move.
  example: {fen: "r4r1k/ppq1Nppp/8/8/4Q3/3R4/PP3PPP/6K1 w", line: "Qxh7+ Kxh7 Rh3#", claim: mate, note: "Anastasia's mate: the knight covers g8 and g6, and the queen opens the file."}
- key: back-rank
  title: The back-rank mate
  motifs: [backRankMate]
  causes: [allowedBackRankMate, missedBackRankMate]
  cues: king trapped behind its own pawns, a rook comes down to the first or last rank, weak back rank, breathing room, my own pawns boxed me in and a rook mated me, h3 or h6 to make air, mated on the first or eighth rank, no escape square after castling
  text: |
    A castled king behind three unmoved pawns is mated by any rook or queen that safely reaches its rank.
    Count the attackers and guards of that rank before your last rook leaves it. In a quiet moment, move a pawn to give the king an escape square.
  example: {fen: "2r3k1/pp3ppp/q7/8/8/8/PP1Q1PPP/3R2K1 w", line: "Qd8+ Rxd8 Rxd8#", claim: mate, note: "Two pieces attack d8 and only one guards it."}
- key: smothered-mate
  title: The smothered mate
  motifs: [smotheredMate, mateIn4]
  cues: knight checkmate, king trapped by its own pieces, Philidor's legacy, mate in four, throwing the queen on g8 and the knight finishes, Nf7 mate, the king has no room among its own army
  text: |
    A king in the corner, surrounded by its own pieces, can be mated by a lone knight, whose check cannot be blocked.
    Learn the sequence by heart: knight check, double check, queen sacrifice to fill the last square, and knight check again.
  example: {fen: "r6k/pp4pp/8/q5N1/2Q5/7P/5PP1/6K1 w", line: "Nf7+ Kg8 Nh6+ Kh8 Qg8+ Rxg8 Nf7#", claim: mate, note: "Black's own rook takes the king's last square."}
- key: early-queen
  title: Meeting the early queen
  drill: {cause: ignoredThreat}
  cues: the opponent brings the queen out right away to h5 or f3, quick checkmate in the opening, cheap tricks against beginners, fool's mate, Qh5 and Bc4, Qf3, Qxf7, beaten in a handful of moves, a fast mate on f7, punishing a premature queen
  text: |
    At the start only the king guards f7, and Scholar's mate attacks it with queen and bishop in four moves. Do not chase the queen until you have seen what it threatens.
    Guard e5, block the way to f7, and develop. The queen will have to move again, and you will be ahead.
  example: {after: "1.e4 e5 2.Qh5 Nc6 3.Bc4", line: "g6 Qf3 Nf6 Ne2 Bg7", claim: level, note: "Both threats of mate are met by useful moves."}
- key: king-safety
  title: King safety
  causes: [kingSafety]
  cues: exposed king, when to castle, weakening the pawn shield with f, g or h pawns, king stuck in the centre, under attack, defending, pushing g4, h4 or f3 after castling, I forget to castle, castling late or never, my king gets attacked every game, keeping the king protected, an open king, tucking the king away
  text: |
    A king in the middle is a target as soon as lines open. Castle early, and leave the pawns in front of your king at home unless you have a reason: they cannot move back.
    Keep a defender near, usually a knight. If you are attacked, trading queens is often the cure.
  example: {after: "1.e4 e5 2.Nf3 f6", line: "Nxe5 fxe5 Qh5+ Ke7 Qxe5+ Kf7 Bc4+", claim: edge, note: "One move of the f-pawn opened the road to the king."}
- key: kingside-attack
  title: Attacking the castled king
  motifs: [kingsideAttack]
  causes: [missedAttack]
  cues: Bxh7 Bxh2, starting an attack on the king, short castling, pawn storm, rook lift, being aggressive, getting at his king on g8, breaking into a short castle, sacrificing on h7 or h6, ripping open the shelter, launching the h-pawn
  text: |
    Attack on the kingside when you have more pieces there than your opponent, and the centre is stable. Bring everything up first, then break open the pawn cover and keep making threats.
    The classic way in is the Greek gift: a bishop sacrifice on h7, followed by knight and queen. It needs the defending knight gone from f6.
  example: {after: "1.e4 e6 2.d4 d5 3.Nc3 Nf6 4.e5 Nfd7 5.Nf3 Bb4 6.Bd3 O-O", line: "Bxh7+ Kxh7 Ng5+ Kg8 Qh5 Re8 Qxf7+ Kh8 Qh5+ Kg8 Qh7+ Kf8 Qh8+ Ke7 Qxg7#", claim: win, note: "Three attackers meet no defenders."}
- key: queenside-attack
  title: Attacking on the queenside
  motifs: [queensideAttack]
  cues: long castling, O-O-O, opposite side castling, pawn storm race, his king is on c8 or b8, I went short and he went long, who gets there first, castled on different wings
  text: |
    A king that castles long stands on an airier square, with its a-pawn unguarded and its own rook in the way. Open files and diagonals towards it.
    When the kings are on opposite wings, both sides can storm with pawns, and speed matters more than material.
  example: {fen: "2kr1b1r/pp1nqppp/2n1p3/8/5B2/2Q2N2/PPP1BPPP/R4RK1 w", line: "Qxc6+ bxc6 Ba6#", claim: mate, note: "Boden's mate: two bishops on crossing diagonals."}
- key: stalemate
  title: Avoiding stalemate
  causes: [allowedStalemate]
  cues: I was winning, up a queen, and it was suddenly a draw, the opponent cannot move, why is it not a win, the game ended level because his king was stuck, an accidental draw with a huge lead, no moves left but no check, pat
  text: |
    A player who is not in check and has no legal move is stalemated, and the game is drawn, however far ahead you are.
    When your opponent has only a king and blocked pawns, ask before each move: is this check? If it is not, name the move that they will have.
  example: {fen: "7k/5K2/8/6Q1/8/8/8/8 w", line: "Qg7#", claim: mate, note: "One square short, Qg6 would be stalemate."}
- key: saving-draws
  title: Saving a lost game
  causes: [missedDraw]
  cues: swindle, escaping from a hopeless position, rescuing half a point, desperado rook, last resort, getting a draw when far behind, tricks when losing, salvaging a bad game, a miracle save, forcing stalemate
  text: |
    When you are lost, look for the ways to draw: endless checks, stalemate, or trading off the last enemy pawn.
    If your king has no moves, count your other moves. With only one piece left to move, force your opponent to take it.
  example: {fen: "7k/8/6Q1/8/8/6PP/6PK/r7 b", line: "Rh1+ Kxh1", claim: draw, note: "White must take the rook, and it is stalemate."}
- key: perpetual-check
  title: Perpetual check
  causes: [allowedDraw]
  cues: draw by repetition, checked again and again, insufficient material, letting a win slip to a draw, the checks never stop, repeating moves, the same position three times, cannot get away from his queen, going back and forth
  text: |
    If a king cannot escape the checks, the position repeats three times and the game is drawn. A queen can do this alone against an open king.
    When you are ahead, see where your king will hide before your pieces wander off. Trade queens if you can, and keep a pawn, so that you have enough left to win.
  example: {fen: "6k1/6p1/8/7Q/8/8/qr3PPP/6K1 w", line: "Qe8+ Kh7 Qh5+ Kg8 Qe8+", claim: draw, note: "A rook down, White checks for ever."}
