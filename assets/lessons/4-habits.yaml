topic: Thinking habits
lessons:
- key: blunder-check
  title: The blunder check
  drill: {cause: loosePiece}
  cues: stop blundering, avoid simple mistakes, double-checking before moving, hope chess, sanity check, a routine before I let go of the piece, fewer blunders, one-move errors, a last look before I move, cutting out careless play, a safety test
  text: |
    Most games are decided by one careless move. When you have chosen yours, do not play it yet. Imagine it made, and look at the board from the other side: what can they check, take or threaten now?
    It takes five seconds. Make it a habit on every move, the obvious ones most of all.
  example: {after: "1.e4 e5 2.Nf3 Nc6 3.Bc4 Nd4 4.Nxe5 Qg5 5.Nxf7", line: "Qxg2 Rf1 Qxe4+ Be2 Nf3#", claim: win, note: "White saw a fork and never asked what Black could take."}
- key: forcing-moves
  title: Checks, captures, threats
  drill: {motif: mateIn2}
  cues: CCT, how to find tactics and combinations, which moves to consider, thought process, solving puzzles, what to look at first, scanning for tactics, spotting shots, a method for choosing a move, tactical vision
  text: |
    Tactics are made of forcing moves, so list them first: every check, then every capture, then every threat. Include the ones that look absurd.
    These are your candidate moves. Look briefly at each before you go deep into one, and when you find a good move, look for a better one.
  example: {fen: "r1b2k1r/pp3ppp/8/2qQ2B1/8/8/PP3PPP/4R1K1 w", line: "Qd8#", claim: mate, note: "Taking the queen with check is good. Another check is better."}
- key: calculation
  title: Calculating a line
  motifs: [mateIn3]
  cues: thinking ahead, seeing further, picturing variations in my head, depth, mate in three, mate in 3, losing the picture in my mind after two moves, working out long sequences, reading ahead, getting confused in complications
  text: |
    Follow one line at a time, and give your opponent the best reply, not the one that you hope for. Say each move to yourself, and keep track of the squares that have been left empty.
    Go on until the position is quiet, then count the material. Three moves seen clearly beat six seen dimly.
  example: {fen: "r4rk1/ppq2pp1/6P1/8/8/8/PPP5/1K1Q3R w", line: "Rh8+ Kxh8 Qh5+ Kg8 Qh7#", claim: mate, note: "Every move is a check. See it to the end before you step through."}
- key: clock
  title: Using the clock
  drill: {cause: ignoredThreat}
  cues: time management, moving too fast or too slowly, losing on time, how long to think, impulsive, running out of time, playing instantly, overthinking, increment, rapid, scramble, pace
  text: |
    Spend time where the game can turn: when captures are possible, when a king is open, or when the last move surprised you. Move briskly when several quiet moves are equally good.
    Losing with most of your minutes unused is as wasteful as running out. In time trouble, keep your pieces guarded and your moves simple.
  example: {after: "1.d4 e5 2.dxe5 Nc6 3.Nf3 Qe7 4.Bf4 Qb4+ 5.Bd2 Qxb2", line: "Nc3 Bb4 Rb1 Qa3 Nd5", claim: edge, note: "A moment to stop and think: the quick 6.Bc3 loses to 6...Bb4."}
- key: planning
  title: Making a plan
  drill: {cause: pieceActivity}
  cues: not knowing what to do in the middlegame, after the opening, quiet or boring positions, positional play, evaluating, all my pieces are out and I have no clue what comes next, no tactics available, drifting, random moves, finding something to do
  text: |
    When nothing is forced, ask three questions. Where are the weaknesses? Which is my worst piece? What does my opponent want?
    A plan is two or three moves with one purpose, taken from the answers. The pawns usually show the way: play where you have more space or can open a file.
  example: {after: "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.c3 Nf6 5.d3 d6 6.O-O O-O 7.Re1 a6 8.Bb3 Ba7 9.h3 h6", line: "Nbd2 Re8 Nf1 Be6 Ng3", claim: level, note: "Three moves bring the idle knight to the kingside."}
- key: converting
  title: Winning a won game
  causes: [missedTrade]
  cues: converting an advantage, up a piece, throwing away winning positions, finishing, technique, when to trade, far ahead and still losing, blowing a lead, cashing in extra material, closing out, letting the opponent back in
  text: |
    When you are ahead in material, simplify. Trade pieces but keep pawns: each trade makes your extra piece count for more and takes away counterplay.
    Do not relax and do not hurry. Make your king safe, stop their threats, and bring every piece into play before you take more.
  example: {fen: "3rk3/pp3ppp/8/8/8/2N5/PP3PPP/3R2K1 w", line: "Rxd8+ Kxd8 Kf1 Kd7 Ke2", claim: win, note: "Without the rook, Black has nothing to fight with."}
- key: after-a-mistake
  title: After a mistake
  drill: {cause: missedDraw}
  cues: recovering from a blunder, emotions, psychology, nerves, losing streak, giving up, playing on, staying calm, composure, collapsing, one blunder leads to another, rage, confidence, mental game, should I resign
  text: |
    One error often brings a second, played fast and in anger. Stop, breathe, and look at the position as if someone had just handed it to you.
    When you are behind, keep pieces on, stay active and set problems. Do not resign early. After two losses in a row, take a break and review them.
  example: {after: "1.e4 e5 2.Nf3 Nf6 3.Nxe5 Nxe4 4.Qe2", line: "Qe7 Qxe4 d6 d4 dxe5 dxe5 Nc6", claim: playable, note: "Black has erred, but calm play costs one pawn. The hasty 4...Nf6 loses the queen to 5.Nc6+."}
