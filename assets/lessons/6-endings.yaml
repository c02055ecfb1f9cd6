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
- key: key-squares
  title: Key squares
  cues: critical squares of a pawn, which squares must my king reach, king ahead of the pawn
  text: |
    A pawn has three key squares, two ranks in front of it. From the fifth rank on, the three just ahead count too. If your king reaches one, the pawn queens whoever is to move.
    So leave the pawn alone, since each step moves its key squares away, and head for the one that is farthest from the other king.
  example: {fen: "5k2/8/8/8/8/2P5/8/3K4 w", line: "Kc2 Ke7 Kb3 Kd6 Kb4 Kc6 Kc4 Kd6 Kb5", claim: win, note: "The key squares are b5, c5 and d5. Only b5 can be reached."}
- key: rook-pawn
  title: A pawn on the edge
  cues: a-pawn or h-pawn against a bare king, edge pawn, king locked in on the side of the board
  text: |
    A pawn on the edge is the hardest to queen. The defender draws by reaching the corner, or by shutting your king in on the pawn's file.
    You win only if your king gets to the seventh rank on the next file, or the pawn simply outruns the other king.
  example: {fen: "8/3k4/K7/P7/8/8/8/8 b", line: "Kc7 Ka7 Kc8 a6 Kc7 Ka8 Kc8 a7 Kc7", claim: draw, note: "White's king never gets out, and is stalemated."}
- key: two-pawns
  title: Two pawns against the king
  cues: split pawns that defend themselves, connected or doubled pawns versus a bare king
  text: |
    Two pawns can look after themselves until your king comes. Side by side, one guards the other. A file apart, advance the one that is not attacked: the king cannot take one without letting the other run.
    At the end, watch for stalemate. It is often simplest to give one pawn up and queen the other.
  example: {fen: "8/8/8/5k2/5P1P/8/8/K7 w", line: "h5 Kf6 Kb2 Kg7 f5 Kh6 f6", claim: win, note: "Whichever pawn the king goes for, the other steps up."}
- key: pawn-race
  title: Pawn races
  cues: both sides run to promote, who queens first, counting tempi, queening with check
  text: |
    When both sides have a passed pawn, count before you run: the moves that each pawn needs, and whether either king can step into the other's square.
    If both pawns queen, see whether yours does so with check, covers their queening square, or can win the new queen with a skewer.
  example: {fen: "8/7p/8/8/P7/5k2/8/K7 w", line: "a5 h5 a6 h4 a7 h3 a8=Q+", claim: win, note: "White queens first, and with check."}
- key: blocked-pawns
  title: Blocked pawns
  cues: fixed pawns facing each other, rammed pawn, one pawn each, outflanking to win the pawn
  text: |
    A blocked pawn has three key squares on either side, on its own rank. The king that reaches one pushes the defender away and wins the pawn.
    That need not win the game. If your pawn must fall, stay where you can take the opposition just as it is captured.
  example: {fen: "k7/8/3p4/3P4/6K1/8/8/8 w", line: "Kf5 Kb7 Ke6 Kc7 Ke7 Kc8 Kxd6", claim: win, note: "From e6 the king squeezes Black away from the pawn."}
- key: distant-opposition
  title: The distant opposition
  cues: kings far apart on one file, three or five squares between the kings
  text: |
    The opposition works from afar. Put your king on the same file or rank as the other, with three or five squares between them.
    When it comes forward, so do you, and the distant opposition becomes the close one. Stepping up too soon hands it to your opponent.
  example: {fen: "3k4/8/8/8/3P4/3K4/8/8 b", line: "Kd7 Ke4 Ke6 Kd3 Kd5", claim: draw, note: "From d7 the king can face White's on either side."}
- key: protected-passed-pawn
  title: The protected passed pawn
  cues: a supported passer in a pawn endgame, passed pawn guarded by a pawn
  text: |
    A passed pawn that another pawn guards is usually decisive. The enemy king can neither take the guard nor leave the pawn's square.
    Your own king is free. Leave the pawns as they stand, and use it to outflank the defender or to collect pawns elsewhere.
  example: {fen: "8/8/2k5/1pP5/1P6/8/8/4K3 w", line: "Ke2 Kd5 Ke3 Ke5 Kf3 Kd5 Kf4 Ke6 Ke4", claim: win, note: "Black cannot keep the opposition without leaving the square."}
- key: breakthrough
  title: The pawn breakthrough
  cues: three pawns against three, giving up pawns to make a passer in a pawn endgame
  text: |
    Pawns that are far advanced can make a passed pawn by force, if the enemy king is away. Give up one or two to drag the blockers aside, and the last runs through.
    Count first, since your opponent gets passed pawns too. As the defender, fix the pawns or bring the king before it happens.
  example: {fen: "7k/ppp5/8/PPP5/8/8/8/7K w", line: "b6 axb6 c6 bxc6 a6", claim: win, note: "The middle pawn goes first. After cxb6, a6 does the same on the other side."}
- key: rook-against-pawn
  title: Rook against a pawn
  cues: rook versus pawn and king, shouldering, bodycheck, after giving up my rook for a pawn
  text: |
    The rook alone can only give itself up for the pawn. To win, its king must get back to the queening square, so every tempo counts. Go round the side that the other king does not guard.
    The defender uses the king as a shoulder, to keep yours away, and sometimes saves the game by promoting to a knight.
  example: {fen: "7R/8/8/8/1pk2K2/8/8/8 w", line: "Ke3 b3 Kd2 b2 Kc2", claim: win, note: "The king arrives just in time."}
- key: fifth-rank
  title: Cutting off along the rank
  cues: rook versus a pawn that is far back, horizontal barrier, fifth rank cut
  text: |
    If the defending king is still on its first three ranks, put the rook on the rank in front of it. It then does not matter how far away your own king is.
    The pawn cannot go on alone. Once it is two squares from queening, the rook attacks it and wins it.
  example: {fen: "K7/R7/5kp1/8/8/8/8/8 w", line: "Ra5 g5 Kb7 g4 Kc6 g3 Ra3 g2 Rg3", claim: win, note: "The pawn outruns its king, and is lost."}
- key: cutting-off
  title: Cutting off the king
  cues: rook barrier on a file, frontal checks, frontal defence in rook and pawn versus rook
  text: |
    With rook and pawn against rook, keep the defending king away from the pawn, by holding a file or a rank between them. The farther it is cut off, the easier the win.
    The defender checks from the front, with at least three squares between rook and pawn, and brings the king back whenever it can.
  example: {fen: "3r4/8/8/6k1/3P4/3K4/8/R7 w", line: "Rf1 Kg6 Kc4 Rc8+ Kb5 Rd8 Kc5 Rc8+ Kb6 Rd8 Rd1 Kf7 Kc7", claim: win, note: "The king walks up through the checks, and then the rook guards the pawn."}
- key: back-rank-defence
  title: The back-rank defence
  cues: passive defence in rook and pawn versus rook, knight pawn, waiting on the first rank
  text: |
    Against a knight's pawn or a rook's pawn, it is enough to keep your king in front and wait with the rook on the back rank. Leaving it can lose.
    Against any other pawn this fails, because the attacking rook has room to swing to the other side. Use the third-rank defence there.
  example: {fen: "1r4k1/R7/6PK/8/8/8/8/8 w", line: "Rg7+ Kh8 Rh7+ Kg8 Ra7 Rc8", claim: draw, note: "There is no file beyond the h-file for the rook to use."}
- key: queen-against-rook-pawn
  title: Queen against a rook pawn
  cues: queen versus an a-pawn or h-pawn on the seventh
  text: |
    Against a rook pawn on the seventh rank, the queen's usual method fails. When the king stands in front of its pawn it is stalemated, so the attacking king never gains a move.
    The queen wins only if her king is already close. Then she can let the pawn promote, and mate.
  example: {fen: "6K1/8/8/8/3Q4/8/pk6/8 b", line: "Kb1 Qb4+ Kc2 Qa3 Kb1 Qb3+ Ka1", claim: draw, note: "A king move now would be stalemate."}
- key: queen-against-bishop-pawn
  title: Queen against a bishop pawn
  cues: queen versus a c-pawn or f-pawn on the seventh
  text: |
    With a bishop's pawn on the seventh rank, the defending king does not step in front of it. It goes into the corner, where taking the pawn is stalemate.
    The queen wins only if her king is close enough to help with a mate, or if the pawn is still on the sixth.
  example: {fen: "6K1/8/8/8/8/1Q6/2p5/1k6 b", line: "Ka1 Qc3+ Kb1 Qb3+ Ka1 Qxc2", claim: draw, note: "The pawn is left to be taken."}
- key: trebuchet
  title: The trébuchet
  cues: trebuchet, mined squares, both kings attack blocked pawns
  text: |
    When each king guards its own blocked pawn and attacks the other, whoever has to move must let go, and loses the pawn.
    So do not step onto that square first. Attack the pawn from behind, make the other king defend it, and only then step beside both pawns.
  example: {fen: "8/8/3p1K2/1k1P4/8/8/8/8 w", line: "Ke7 Kc5 Ke6 Kb6 Kxd6", claim: win, note: "Ke6 at once would lose to Kc5."}
- key: reti
  title: Réti's king walk
  cues: reti study, the diagonal march with two aims, king outside the square
  text: |
    A king crosses the board as fast on a diagonal as in a straight line, so it can head for two goals at once.
    A king that seems too late for a pawn may still draw. It threatens to escort its own pawn home, and the move that the opponent spends on that lets it into the square.
  example: {fen: "7K/8/k1P5/7p/8/8/8/8 w", line: "Kg7 h4 Kf6 Kb6 Ke5 h3 Kd6 h2 c7", claim: draw, note: "Both pawns queen. After Kxc6 instead of h3, Kf4 catches the pawn."}
- key: triangulation
  title: Triangulation
  cues: corresponding squares, king triangle, handing over the move in a pawn endgame
  text: |
    Sometimes you would win if only it were your opponent's move. If your king has more squares to spare than theirs, it can take three moves to return where theirs takes two.
    The position comes back with the other side to play. Do not push a pawn instead: that cannot be taken back.
  example: {fen: "8/2k5/p1P5/P1K5/8/8/8/8 w", line: "Kd5 Kc8 Kd4 Kd8 Kc4 Kc8 Kd5 Kc7 Kc5", claim: win, note: "The first position again, and Black must let the king in."}
- key: knight-against-pawn
  title: Knight against a pawn
  cues: a lone knight holding a passed pawn, knight circuit
  text: |
    A knight holds a pawn alone once it reaches a square in front of it. Chased away, it circles back with a check or a fork.
    A rook pawn on the seventh is the exception, since the knight runs out of room. The attacker uses the king to take the knight's squares away.
  example: {fen: "1n6/1P6/1K6/8/8/8/8/7k w", line: "Kc7 Na6+ Kb6 Nb8 Ka7 Nd7", claim: draw, note: "The knight always covers b8."}
- key: short-side
  title: The short side
  cues: long side and short side in rook and pawn versus rook, flank checks, too late for the third rank
  text: |
    If it is too late for the third-rank defence, put your rook behind the pawn. When your king is driven off, take it to the short side, where there are fewer files.
    That leaves the long side to the rook, which needs three empty files to check from the flank.
  example: {fen: "5k2/R7/6K1/5P2/8/8/8/1r6 b", line: "Rf1 Kf6 Kg8 Ra8+ Kh7 Rf8 Ra1", claim: draw, note: "The king is out of the way of its rook's checks."}
- key: vancura
  title: Vančura's defence
  cues: vancura position, rook in front of its own rook pawn, attacking the pawn sideways
  text: |
    Against a rook pawn on the sixth rank with its rook in front, attack the pawn from the side. That ties their rook down, and leaves their king no shelter: check it whenever it guards the pawn.
    Keep your king on the two far squares of your second rank. If the pawn advances, go behind it.
  example: {fen: "R7/6k1/P4r2/8/2K5/8/8/8 w", line: "Kb5 Rf5+ Kb6 Rf6+ Kc5 Rf5+ Kd4 Rf6 a7 Ra6", claim: draw, note: "After each run of checks the rook returns to the sixth rank."}
- key: rook-against-bishop
  title: Rook against bishop
  cues: rook versus bishop with no pawns, the safe corner
  text: |
    This is a draw if the defender knows which corner to use: one of the colour that the bishop does not cover. There the bishop blocks a check beside the king, and the pin is stalemate.
    In the other corner the rook wins, by attacking the bishop and threatening mate at once.
  example: {fen: "7k/R7/6K1/8/8/8/4b3/8 b", line: "Bd3+ Kh6 Bc4 Ra8+ Bg8 Rb8", claim: draw, note: "White must lift the pin, or it is stalemate."}
- key: rook-against-knight
  title: Rook against knight
  cues: rook versus knight with no pawns
  text: |
    The knight draws as long as it stays beside its king, even on the edge of the board. Keep both out of the corner.
    Once they are parted, the rook's side takes away the knight's squares with the king, and wins it by a pin or a double attack.
  example: {fen: "4nk2/R7/4K3/8/8/8/8/8 b", line: "Ng7+ Kf6 Ne8+ Ke6 Ng7+", claim: draw, note: "The knight's checks keep the king from settling."}
- key: two-bishops-mate
  title: Mating with two bishops
  cues: KBB, king and both bishops versus king
  text: |
    Two bishops side by side make a wall that the king cannot cross. Move it forward a diagonal at a time, with your own king guarding the gap.
    The mate comes in a corner, with your king a knight's move from it. Make a waiting move rather than give stalemate.
  example: {fen: "6k1/8/6K1/2B5/8/8/4B3/8 w", line: "Bc4+ Kh8 Bd4#", claim: mate, note: "One check drives the king into the corner, and the next is mate."}
- key: bishop-knight-mate
  title: Mating with bishop and knight
  cues: KBN, king bishop and knight versus king, the W manoeuvre
  text: |
    This mate can be forced only in a corner of the bishop's colour, so the defender runs to another. Drive the king along the edge from there.
    The knight covers the squares that the bishop cannot, and traces a W. It can take over thirty moves, so there are few to waste.
  example: {fen: "7k/8/5K2/4N3/8/3B4/8/8 w", line: "Nf7+ Kg8 Bf5 Kf8 Bh7 Ke8 Ne5 Kd8 Ke6 Kc7 Nd7 Kc6 Bd3", claim: win, note: "The king seems to escape, but knight and bishop close the net."}
