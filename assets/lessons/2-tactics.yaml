topic: Tactics
lessons:
- key: fork
  title: The fork
  motifs: [fork]
  causes: [allowedFork, missedFork]
  cues: double attack, a knight checks the king and attacks the rook or queen together, two threats with one move, royal fork, a knight lands on c7 or c2 and I lose my rook, knight tricks, attacked in two places, can save only one, several pieces attacked by one
  text: |
    A fork is one piece attacking two targets at once, so that only one can be saved. Any piece can do it, and the knight does it best, since its victims cannot attack it back.
    Look for a king, a queen, a rook or a loose piece, and a square that hits two of them. A knight can only fork pieces on squares of one colour.
  example: {fen: "6k1/pp3ppp/2q5/3N4/8/7P/PP3PP1/4R1K1 w", line: "Ne7+ Kf8 Nxc6 bxc6", claim: win, note: "From e7 the knight hits king and queen."}
- key: pawn-fork
  title: The pawn fork
  drill: {motif: fork}
  cues: a pawn advances and attacks a knight and a bishop together, centre fork trick, one pawn threatens two minor pieces, pieces side by side hit by a pawn, d5 or e5 hits both
  text: |
    Two pieces on one rank with a square between them invite a pawn to attack both. The pawn is so cheap that it does not matter whether they are guarded.
    You can even give up a piece to set the pattern up, and win it back a move later with a better centre.
  example: {after: "1.e4 e5 2.Nf3 Nc6 3.Nc3 Nf6 4.Bc4", line: "Nxe4 Nxe4 d5 Bd3 dxe4 Bxe4", claim: level, note: "The pawn on d5 regains the piece, and Black has an easy game."}
- key: pin
  title: The pin
  motifs: [pin]
  causes: [allowedPin, missedPin]
  cues: a knight stuck in front of the king or queen, not allowed to move, absolute and relative pins, unpinning, Bg4 Bg5 Bb4 Bb5, if it moves I lose the queen, nailed down, tied to the king, cannot budge
  text: |
    A piece is pinned when it cannot move without exposing its king, or something else more valuable, to a bishop, rook or queen. It cannot flee, and it only pretends to guard.
    Keep your king and queen off the same open line. To break a pin, block it, step away with the rear piece, or chase the pinner.
  example: {fen: "4k3/pp3ppp/8/4q3/8/8/PP1B1PPP/5RK1 w", line: "Re1 f6 Rxe5+ fxe5", claim: win, note: "The queen cannot leave the file, and the rook is guarded."}
- key: pressure
  title: Piling on
  causes: [allowedPressure, missedPressure]
  cues: ganging up on a pinned or stuck piece, bringing more attackers, increasing the pressure, battery, a battery against one weak point, exploiting a pin, attack it again, adding force, building up on a target that cannot move
  text: |
    When a target cannot run, do not hurry to take it. Add attackers until the defenders run out. A pawn is the best one to add, since guarding is no answer to it.
    In defence, notice when a piece is held only just enough, and count how many more each side can bring.
  example: {fen: "4k2r/pp3ppp/3p4/4n3/8/1B6/PP3PPP/4R1K1 w", line: "f4 Kd7 fxe5 dxe5 Rxe5", claim: win, note: "The pinned knight must wait while the pawn comes up."}
- key: skewer
  title: The skewer
  motifs: [skewer]
  causes: [allowedSkewer, missedSkewer]
  cues: the king is checked, moves away and loses the queen or rook at the back, x-ray, the opposite of a pin with the big piece in front, king and queen lined up, attacked through my king, shish kebab
  text: |
    A skewer attacks a valuable piece along a line. It has to step aside, and the lesser piece behind it falls.
    Skewers thrive on an open board. Whenever a king or queen stands in line with another piece, look for a bishop, rook or queen that can reach that line.
  example: {fen: "8/1q6/8/3k4/8/8/4BPPP/6K1 w", line: "Bf3+ Kd4 Bxb7", claim: win, note: "King and queen share the long diagonal."}
- key: discovered-attack
  title: The discovered attack
  motifs: [discoveredAttack]
  causes: [allowedDiscoveredAttack, missedDiscoveredAttack]
  cues: discovered check, a piece moves out of the way and reveals a hidden attacker, battery, he moved one piece and another attacked me, a masked or concealed bishop or rook, lurking behind, opening a line with a threat
  text: |
    One piece steps aside and uncovers an attack by the bishop, rook or queen behind it. If the piece that moves makes a threat of its own, there is no time to meet both.
    Be wary whenever a single enemy piece stands between your queen or king and one of their long-range pieces.
  example: {after: "1.e4 e6 2.d4 d5 3.e5 c5 4.c3 Nc6 5.Nf3 Qb6 6.Bd3 cxd4 7.cxd4 Nxd4 8.Nxd4 Qxd4", line: "Bb5+ Ke7 Qxd4", claim: win, note: "The bishop leaves the d-file with check."}
- key: double-check
  title: Double check
  motifs: [doubleCheck]
  cues: the king attacked by two pieces together, cannot block, attacked by a pair of pieces on my king, checked from two directions, two checks in one move, why must the king move
  text: |
    When two pieces give check at once, no capture or block can answer both. The king has to move, even if both checking pieces could be taken.
    That makes it the most forcing move in chess, and it can be worth a queen to set one up.
  example: {after: "1.e4 c6 2.d4 d5 3.Nc3 dxe4 4.Nxe4 Nf6 5.Qd3 e5 6.dxe5 Qa5+ 7.Bd2 Qxe5 8.O-O-O Nxe4", line: "Qd8+ Kxd8 Bg5+ Kc7 Bd8#", claim: mate, note: "Réti's finish against Tartakower: bishop and rook check together."}
- key: winning-checks
  title: Checks that win material
  causes: [allowedCheck, missedCheck]
  cues: the queen checks the king and then captures a piece, check with tempo, pointless or useless checks, should I always check, is it worth checking the king, Qa4 Qa5 Qh4 Qh5, the queen hits my king from a5 or a4 and picks up a knight or bishop next move, spite checks, a check followed by a capture, patzer
  text: |
    A check must be answered, so it gives the checking piece a free move. Use it to reach a square from which you attack something else.
    Look at every check for both sides, above all by the queen against an uncastled king. A check that gains nothing is best kept for later.
  example: {after: "1.e4 c5 2.Nf3 d6 3.c3 Nf6 4.Be2 Nxe4", line: "Qa4+ Bd7 Qxe4", claim: win, note: "The pawn on e4 was guarded by a check."}
- key: trapped-piece
  title: The trapped piece
  motifs: [trappedPiece]
  causes: [allowedTrappedPiece, missedTrappedPiece]
  cues: my queen, bishop or knight gets stuck with nowhere to go, no escape, poisoned pawn, a2 a7 h2 h7, I took the b2 pawn and my queen never got home, shut in, no way back, rounding up or netting a piece, every square is covered
  text: |
    A piece with no safe square is lost as soon as it is attacked. Bishops that take a corner pawn, knights on the edge and queens deep in enemy ground are the usual victims.
    Before you go in, find the way out. When an enemy piece comes in, close its retreat first and attack it second.
  example: {fen: "2k4r/Bpp2ppp/5n2/8/8/8/PPP2PPP/5RK1 b", line: "b6 a4 Kb7 a5 Kxa7", claim: win, note: "The pawn shuts the door and the king collects the bishop."}
- key: capturing-defender
  title: Capturing the defender
  motifs: [capturingDefender]
  causes: [allowedRemovalOfGuard, missedRemovalOfGuard]
  cues: removing the guard, undermining, trading off the protector and winning what it protected, knocking out the support, take the protector first, one piece holds his position together
  text: |
    A guarded piece is only as safe as its guard. Remove the guard by taking it, and after the recapture the target is yours. The guard can also be lured away, overloaded or cut off.
    When one defender spoils your idea, ask how to get rid of it. Guard your own pieces with pawns where you can.
  example: {fen: "r4rk1/pp3ppp/5n2/3b2B1/8/P5N1/1P3PPP/3R2KR w", line: "Bxf6 gxf6 Rxd5", claim: win, note: "The knight was the only guard of d5."}
- key: overloading
  title: Overloading
  motifs: [overloading]
  cues: an overworked defender with too many jobs, protecting several things, one piece guards two things, stretched thin, doing double duty, cannot cover both
  text: |
    A piece with two duties can do only one of them. Make it do the first, and the second is left undone.
    List what each enemy defender guards. If the same piece turns up twice, try capturing on each of those squares in turn.
  example: {fen: "3r2k1/ppq2ppp/8/3n4/8/1Q5P/PP1B1PP1/4R1K1 w", line: "Qxd5 Rxd5 Re8#", claim: win, note: "The rook cannot guard both the knight and the back rank."}
- key: deflection
  title: Deflection
  motifs: [deflection]
  cues: forcing a protector to leave, distracting the queen, luring away, pulling the protector off its job, driving a guard away, making a defender move elsewhere, diversion, making the queen abandon what she guards
  text: |
    Deflection draws a defender away from its post, with a check or an offer that it cannot refuse. What it was guarding then falls.
    The king is the easiest defender to draw away, since it must answer every check.
  example: {after: "1.e4 c5 2.d4 cxd4 3.c3 dxc3 4.Nxc3 d6 5.Bc4 Nf6 6.e5 dxe5", line: "Bxf7+ Kxf7 Qxd8", claim: win, note: "The king is drawn away from its queen."}
- key: attraction
  title: Attraction
  motifs: [attraction]
  causes: [allowedAttraction, missedAttraction]
  cues: forcing the king onto a bad square, dragging it into a fork or mate, bringing the king or queen to where I want it, a sacrifice that draws the king out, setting up a tactic
  text: |
    Sometimes a tactic would work if only the king or queen stood on another square. Attraction, or the decoy, lures it onto that square with a sacrifice.
    Find the square that you wish it were on, then look for a check or capture there.
  example: {fen: "6k1/pp3pp1/3q4/6N1/8/8/PP3PP1/1K5R w", line: "Rh8+ Kxh8 Nxf7+ Kg8 Nxd6", claim: win, note: "On h8 the king stands in a knight fork."}
- key: interference
  title: Interference
  motifs: [interference]
  cues: blocking the connection between two enemy pieces, breaking coordination, obstruction, blocking a diagonal or file so that a piece no longer protects another, putting a piece between two rooks, cutting the line of defence, jamming communication, getting in the way
  text: |
    A bishop, rook or queen guards from a distance only while the line is clear. Put something between the guard and its charge, and the link is cut.
    It works best with check, or on a square where taking your piece would cost material or block the line anyway.
  example: {fen: "3r4/pp3kpp/8/1N2P3/8/8/PP1bRPPP/6K1 w", line: "Nd6+ Ke6 Rxd2", claim: win, note: "The knight cuts the rook off from the bishop."}
- key: in-between-move
  title: The in-between move
  motifs: [intermezzo]
  causes: [allowedIntermezzo, missedIntermezzo]
  cues: an unexpected move in the middle of a trade, not recapturing at once, move order, desperado, I expected a recapture and got a check, delaying the capture, an inserted move ruined my calculation, interrupting an exchange
  text: |
    Captures are not compulsory. Before the expected recapture, either side may slip in a check or a bigger threat, and take back afterwards. This is also called an intermezzo or zwischenzug.
    Whenever you think "I take, they take", stop at each step and look for something more forcing.
  example: {after: "1.d4 d5 2.c4 e6 3.Nc3 Nf6 4.Bg5 Nbd7 5.cxd5 exd5 6.Nxd5", line: "Nxd5 Bxd8 Bb4+ Qd2 Kxd8", claim: win, note: "Black checks before taking back, and White's queen is lost too."}
- key: sacrifice
  title: The sacrifice
  motifs: [sacrifice]
  cues: losing a piece on purpose, compensation, is it sound, exchange sacrifice, giving up a bishop knight or queen for an attack, investing material, is it worth it, a correct or speculative offer, intentionally
  text: |
    A sacrifice gives up material for something worth more: mate, more material, or a lasting attack. Do not reject a forcing move only because it can be taken.
    Work out what happens if the offer is accepted and if it is declined. If you cannot name what you get, keep the piece.
  example: {after: "1.e4 e5 2.Nf3 d6 3.Bc4 Nc6 4.Nc3 Bg4 5.h3 Bh5", line: "Nxe5 Bxd1 Bxf7+ Ke7 Nd5#", claim: edge, note: "Légal's mate. Declining the queen with 6...Nxe5 still leaves Black a pawn down."}
- key: promotion
  title: Promotion tactics
  motifs: [promotion]
  cues: getting a new queen, a pawn one step from the end of the board, removing the blocker, queening, forcing my pawn through, queening combinations, reaching the eighth rank, turning a pawn into a queen
  text: |
    A pawn on the seventh rank is nearly a queen, so it is worth giving a rook to get it through. Only the piece that blocks or watches the last square matters.
    Attack that piece, or land on the last rank with the pawn as your guard.
  example: {fen: "3r2k1/3P1pp1/7p/8/8/8/5PPP/4R1K1 w", line: "Re8+ Rxe8 dxe8=Q+", claim: win, note: "If the king steps away instead, the rook on d8 falls."}
- key: underpromotion
  title: Underpromotion
  drill: {motif: promotion}
  cues: a pawn reaches the end and I choose a knight rather than a queen, other pieces, eighth rank, not a queen, must my pawn always turn into a queen, promoting to something else, a lesser piece
  text: |
    A pawn may become a knight, rook or bishop instead of a queen. Choose a knight when it checks or forks, and a rook when a queen would give stalemate.
    It is rare, but it costs only a second to look.
  example: {fen: "8/2q1P1k1/8/8/8/8/5PPP/6K1 w", line: "e8=N+ Kf7 Nxc7", claim: win, note: "A new knight wins the queen at once."}
