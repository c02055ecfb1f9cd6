# The course "Learn the moves", in order. The learner is White. The fields are those of Step in tutor/basics.
- title: Making a move
  fen: 4k3/8/8/8/8/8/8/4K3 w
  text: You are White, and this is your king. Click it and then a square, or drag it. The arrow keys and enter work too.
  task: Move the king to the square with the star.
  goal: stars
  piece: e1
  stars: [e2]
  after: In a game, White and Black take turns. Here Black waits.
- title: The king
  fen: 4k3/8/8/8/8/8/4K3/8 w
  text: The king moves one square in any direction. A square's name is its column's letter and its row's number, so you can also type e2d3 and press enter.
  task: Visit d3, d4 and c5.
  goal: stars
  piece: e2
  stars: [d3, d4, c5]
- title: The rook
  fen: 7k/8/8/8/8/8/1R6/7K w
  text: The rook moves along a row or a column, as far as you like. The dots show where it can go.
  task: Visit every star.
  goal: stars
  piece: b2
  stars: [b6, f6, f3]
- title: Capturing
  fen: 7k/8/2p2p2/8/8/2R1Pp2/8/7K w
  text: Land on a black piece to capture it. The rook cannot jump over a piece, and you never capture your own.
  task: Capture all three pawns.
  goal: stars
  piece: c3
  stars: [c6, f6, f3]
- title: The bishop
  fen: k7/8/8/8/8/8/8/2B4K w
  text: The bishop moves diagonally, as far as the way is clear. It always stays on one colour.
  task: Visit every star.
  goal: stars
  piece: c1
  stars: [g5, e7, b4]
- title: The queen
  fen: k7/8/3p4/8/8/1p4p1/8/3Q3K w
  text: The queen, your strongest piece, moves like a rook or like a bishop.
  task: Capture all three pawns.
  goal: stars
  piece: d1
  stars: [d6, g3, b3]
- title: The knight
  fen: 7k/8/8/8/8/8/PPP5/1N5K w
  text: "The knight moves in an L: two squares one way, then one sideways. It alone jumps over pieces."
  task: Visit every star.
  goal: stars
  piece: b1
  stars: [c3, d5, f4, e6]
- title: The pawn
  fen: 7k/8/8/8/8/8/4P3/7K w
  text: A pawn moves one square forward, never back. On its first move it may go two.
  task: Visit both stars.
  goal: stars
  piece: e2
  stars: [e4, e5]
- title: Pawns capture diagonally
  fen: 7k/8/3p4/3pp3/3P4/8/8/7K w
  text: A pawn captures one square diagonally forward. A piece straight ahead blocks it.
  task: Capture the two starred pawns.
  goal: stars
  piece: d4
  stars: [e5, d6]
- title: Promotion
  fen: 8/8/1P5k/8/8/8/8/7K w
  text: A pawn that reaches the far row becomes a queen, rook, bishop or knight.
  task: Reach the star, and choose the queen, which is on top.
  goal: stars
  piece: b6
  stars: [b8]
- title: What pieces are worth
  fen: 7k/8/1r3p2/3N4/5b2/8/8/7K w
  text: A pawn is worth 1, a knight or bishop 3, a rook 5 and a queen 9.
  task: Capture the most valuable piece.
  goal: gain
  after: A rook, worth five pawns.
- title: A safe capture
  fen: 7k/8/2p5/3r4/n7/8/8/3Q2K1 w
  text: Before you capture, look whether Black can capture you back.
  task: Capture the piece that nothing defends.
  goal: gain
  after: Ask before every move whether your piece can be captured there.
- title: Check
  fen: 4k3/8/8/8/8/8/R7/6K1 w
  text: Attacking the king is called check.
  task: Give check with the rook.
  goal: check
  after: A king is never captured. It must get out of check at once, in one of three ways.
- title: "Out of check: move"
  fen: 4r2k/8/8/8/8/8/8/4K3 w
  text: Black's rook gives check. A king may never move to an attacked square.
  task: Move your king to safety.
  goal: escape
- title: "Out of check: block"
  fen: 7k/8/8/8/8/3B4/6PP/r6K w
  text: Your king has nowhere to go.
  task: Put your bishop between the rook and your king.
  goal: escape
- title: "Out of check: capture"
  fen: 7k/8/8/2B5/8/8/5nPP/6RK w
  text: A knight's check cannot be blocked.
  task: Capture the attacker.
  goal: escape
- title: Checkmate
  fen: 6k1/5ppp/8/8/8/8/8/3R2K1 w
  text: Check with no way out is checkmate, or mate. It wins the game.
  task: Give mate with the rook.
  goal: mate
  after: Black's own pawns shut the king in.
- title: Mate with two rooks
  fen: 4k3/R7/8/8/8/8/8/1K5R w
  text: One rook already fences the king in.
  task: Give mate with the other.
  goal: mate
- title: Mate with the queen
  fen: 4k3/8/5K2/8/8/Q7/8/8 w
  text: A king cannot capture a defended piece. Your king can defend your queen.
  task: Give mate.
  goal: mate
- title: Stalemate
  fen: k7/8/8/2K5/8/8/8/1Q6 w
  text: "A player who is not in check but has no legal move is in stalemate. The game is a draw: nobody wins."
  task: To see it, move the queen to b6.
  goal: play
  move: b1b6
  after: Black cannot move, and your win is gone. Until you give mate, leave Black a move.
- title: Castling
  fen: r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq
  text: To shelter your king, move it two squares toward a rook, which hops over it. Neither may have moved before, and the way must be empty.
  task: Castle, by moving the king to g1.
  goal: play
  move: e1g1
  after: You may castle on either side, but not out of, through or into check.
- title: En passant
  fen: 7k/3p4/8/4P3/8/8/8/7K b
  opening: d7d5
  text: Black's pawn has just moved two squares, landing beside yours. On this move only, you may capture it as if it had moved one.
  task: Move your pawn to d6.
  goal: play
  move: e5d6
