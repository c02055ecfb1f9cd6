topic: Endings
lessons:
- key: ladder-mate
  title: The ladder mate
  motifs: [mateIn5]
  cues: checkmate with two rooks against a lone king, mate in five or more, rook roller, two heavy or major pieces, queen and rook versus king, rank by rank
  text: |
    Two rooks, or a rook and a queen, mate without their king's help. One holds a rank while the other checks on the next, and they take turns until the edge.
    If the king comes close to a rook, slide that rook to the far side and go on.
  example: {fen: "8/8/8/8/6k1/R7/1R6/2K5 w", line: "Rb4+ Kg5 Ra5+ Kg6 Rb6+ Kg7 Ra7+ Kg8 Rb8#", claim: win, note: "Each check takes one more rank."}
- key: queen-mate
  title: Mating with the queen
  drill: {motif: mateIn2}
  cues: king and queen versus king, KQ, finishing with only a queen left, basic checkmate, I promoted but just chase his king around with my queen, cornering a bare king, how to finish with a queen
  text: |
    Against a lone king, checks achieve little. Keep the queen a knight's move away, and follow the king until it is on the edge.
    Then stop, leaving it two squares so that there is no stalemate. Walk your own king up, and mate.
  example: {fen: "7k/4Q3/8/8/5K2/8/8/8 w", line: "Kg5 Kg8 Kg6 Kh8 Qg7#", claim: mate, note: "The queen waits while the king comes."}
- key: rook-mate
  title: Mating with the rook
  drill: {motif: mateIn3}
  cues: king and rook versus king, KR, finishing with only one rook left, basic checkmate, a single rook against a bare king, the box method, driving the king to the edge
  text: |
    Shut the lone king in a box with the rook, and shrink the box with your king's help. Check only when the kings face each other.
    If they do not, make a waiting move with the rook, and the enemy king must step into line or towards the corner.
  example: {fen: "6k1/8/6K1/8/8/8/8/5R2 w", line: "Rf2 Kh8 Rf8#", claim: mate, note: "The waiting move leaves Black one square."}
- key: active-king
  title: The active king
  causes: [kingActivity]
  cues: using the king late in the game, centralising, marching up the board, when to stop hiding, endgame principles, what my king should do after everything is swapped off, the king as a fighting piece, few pieces left
  text: |
    Once the queens and most pieces are gone, the king is in little danger and fights as well as a knight or bishop.
    Bring it to the centre as soon as the endgame begins, usually before you push pawns. The king that arrives first attacks, and the other defends.
  example: {fen: "7k/8/1p6/1P6/8/8/5K2/8 w", line: "Ke3 Kg7 Kd4 Kf6 Kd5 Ke7 Kc6 Kd8 Kxb6", claim: win, note: "The king heads straight for the pawn."}
- key: opposition
  title: The opposition
  causes: [opposition]
  cues: winning king and pawn versus king, KP, promoting my last pawn, key squares, outflanking, pawn endgames, escorting my only pawn home with my king, kings facing, distant opposition, shouldering, his king blocks my pawn
  text: |
    When the kings face each other with one square between, the side to move must give way. The other side has the opposition.
    With king and pawn against king, get your king in front of the pawn, take the opposition, and step past when the defender moves aside. The pawn goes last.
  example: {fen: "8/4k3/8/8/3K4/4P3/8/8 w", line: "Ke5 Kd7 Kf6 Ke8 e4 Kf8 e5 Ke8 Ke6", claim: win, note: "White takes the opposition twice."}
- key: holding-pawn-ending
  title: Holding king against pawn
  drill: {cause: opposition}
  cues: defending king and pawn versus king, drawing against the last pawn, stopping promotion with only my king, I have nothing left and he has a single pawn, is it lost, where to put my king to draw
  text: |
    A lone king draws if it stays in front of the pawn and keeps the enemy king from getting ahead of it.
    When you must retreat, go straight back. Then, whichever side their king steps up on, you can face it.
  example: {fen: "8/4k3/4P3/4K3/8/8/8/8 b", line: "Ke8 Kd6 Kd8 e7+ Ke8 Ke6", claim: draw, note: "Straight back draws. Either diagonal retreat loses."}
- key: stopping-pawns
  title: Stopping a passed pawn
  causes: [allowedPassedPawn]
  cues: preventing promotion, the opponent's pawn is running, will my king arrive in time, his pawn is sprinting for the end, catching a runner, he is about to queen, can my king catch it, blockading
  text: |
    Deal with a passed pawn before it is far advanced: block it with a king or knight, or put a rook behind it. Before any trade, see who will stop it afterwards.
    In a race, use the rule of the square. Draw a square from the pawn to its last rank. If your king can step inside, it catches the pawn.
  example: {fen: "8/8/8/8/1P4k1/8/8/7K b", line: "Kf5 b5 Ke6 b6 Kd7 b7 Kc7 b8=Q+ Kxb8", claim: draw, note: "The square runs from b4 to f8, and the king steps in."}
- key: outside-passed-pawn
  title: The outside passed pawn
  drill: {cause: missedPassedPawn}
  cues: a distant passer as a decoy in a pawn endgame, a far-away pawn on the wing, a remote a-pawn or h-pawn lures his king away
  text: |
    A passed pawn far from the others wins without queening. The enemy king must go and fetch it, while yours takes the pawns on the other wing.
    Count the moves before you trade into such an ending.
  example: {fen: "8/8/2k3p1/5p1p/P1K2P1P/6P1/8/8 w", line: "a5 Kb7 Kd5 Ka6 Ke6 Kxa5 Kf6", claim: win, note: "The a-pawn is only bait."}
- key: zugzwang
  title: Zugzwang
  drill: {cause: opposition}
  cues: not wanting to move, forced to move, losing a tempo, waiting move, any move ruins my position, standing still, having the turn is a disadvantage, running out of good moves, wanting to pass, obliged to move, mutual
  text: |
    You may not pass, and in an ending the duty to move can lose the game. A player is in zugzwang when every move makes things worse.
    Save your spare pawn moves, and count both sides' before the kings meet.
  example: {fen: "8/8/7p/3Kp3/4Pk2/8/7P/8 w", line: "h3 h5 h4 Kg4 Kxe5", claim: win, note: "The single step leaves White the last spare move, and Black's king must let go."}
- key: lucena
  title: Building a bridge
  drill: {cause: missedPassedPawn}
  cues: winning a rook endgame a pawn up, promoting, my king is stuck in front of my pawn, my king cannot get out because of rook checks, sheltering from checks, rook and pawn versus rook
  text: |
    In the Lucena position you have rook and pawn against rook, with your king in front of its pawn on the seventh rank. It wins, once the king can come out.
    Check the enemy king a file further away, lift your rook to the fourth rank, and walk out. The rook then blocks the checks.
  example: {fen: "1K6/1P1k4/8/8/8/8/r7/2R5 w", line: "Rd1+ Ke7 Rd4 Ra1 Kc7 Rc1+ Kb6 Rb1+ Kc6 Rc1+ Kb5 Rb1+ Rb4", claim: win, note: "The checks run out and the pawn queens."}
- key: philidor-position
  title: The third-rank defence
  drill: {cause: missedDraw}
  cues: holding or defending a rook endgame a pawn down, sixth rank, drawing rook versus rook and pawn, the defensive setup in a rook ending, checks from the rear
  text: |
    With rook against rook and pawn, Philidor's method draws. Put your king in front of the pawn, and keep your rook on your third rank so that their king cannot come up.
    When the pawn steps onto that rank, their king has lost its shelter. Go to the far end and check from behind.
  example: {fen: "4k3/R7/1r6/3KP3/8/8/8/8 w", line: "e6 Rb1 Kd6 Rd1+ Ke5 Re1+", claim: draw, note: "There is nowhere to hide from the checks."}
- key: rook-behind
  title: Rooks behind passed pawns
  drill: {cause: missedPassedPawn}
  cues: where to put the rook to support or stop a passer, Tarrasch's rule, rook in front of the pawn or behind it, beside it, escorting a pawn with a rook
  text: |
    A rook belongs behind a passed pawn, yours or your opponent's. It gains room with every step that the pawn takes, while a rook in front loses it.
    In rook endings, an active rook is often worth a pawn.
  example: {fen: "1r4k1/5ppp/8/P7/8/6P1/5PKP/3R4 w", line: "Ra1 Kf8 a6 Ra8 a7", claim: edge, note: "Black's rook is tied to the corner, and White's king is free."}
- key: wrong-bishop
  title: The wrong bishop
  drill: {cause: allowedDraw}
  cues: an extra bishop and an a-pawn or h-pawn only draw, edge pawn, wrong colour of promotion square, fortress, a piece up and cannot win, his king sits in the corner, bishop and rook pawn versus king
  text: |
    A bishop and a rook's pawn cannot win if the bishop does not control the corner where the pawn queens, and the defending king gets there.
    The defender just stays in the corner. Remember it before you trade your last other pawn.
  example: {fen: "8/5k2/8/6KP/8/3B4/8/8 b", line: "Kg7 h6+ Kh8 Kg6 Kg8 h7+ Kh8 Kh6", claim: draw, note: "A light bishop cannot drive the king from a dark corner."}
- key: queen-against-pawn
  title: Queen against pawn
  drill: {cause: allowedPassedPawn}
  cues: queen versus a pawn that is about to promote, endgame, I promoted first but his pawn is one step away, can a queen beat a runner on the 7th
  text: |
    A queen beats a pawn on the seventh rank by checking closer until the king has to stand in front of it. Each time that happens, your king gains a step.
    A rook's pawn or bishop's pawn draws by stalemate, unless your king is already near.
  example: {fen: "8/8/1K6/8/8/5Q2/3kp3/8 w", line: "Qf2 Kd1 Qd4+ Kc2 Qe3 Kd1 Qd3+ Ke1 Kc5", claim: win, note: "The king blocks its own pawn, and White's king sets out."}
