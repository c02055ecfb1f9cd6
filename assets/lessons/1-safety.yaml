topic: Keeping your pieces
lessons:
- key: loose-pieces
  title: Loose pieces
  causes: [loosePiece]
  cues: hanging my pieces, blundering material, leaving a piece with no support, losing pieces for free, picked off, dropping whole bishops knights and rooks, giving pieces away, nobody defends it, no defender, left on its own, quit losing material
  text: |
    A piece that nothing guards is loose. It may be safe now, but any attack on it must be answered at once, so an attack that comes with check or a second threat wins it.
    Before each move, find your undefended pieces. Guard them, move them, or make sure that nothing can reach them.
  example: {after: "1.d4 Nf6 2.Bg5 c6 3.e3", line: "Qa5+ Nc3 Qxg5", claim: win, note: "The bishop on g5 has no guard, and the queen reaches its rank with check."}
- key: loose-pawns
  title: Pawns count too
  causes: [loosePawn]
  cues: dropping, hanging or blundering a pawn, giving pawns away for free, a pawn down, does a single pawn matter, losing pawns for nothing, a pawn short, pawns behind, leaking small material, only a pawn, careless with pawns
  text: |
    One pawn is often the margin in an ending, and a central pawn takes its squares with it when it goes. Most are lost to a quiet developing move that also attacks.
    Give a pawn only when you can name what you get for it: time, an open line or an attack.
  example: {after: "1.e4 e5 2.Nf3 Bc5", line: "Nxe5 Qe7 d4", claim: edge, note: "White's second move attacked e5. Black developed without guarding it."}
- key: safe-squares
  title: Is the square safe?
  causes: [guardedSquare]
  cues: moving or putting a piece somewhere it is simply captured, walking into an attack, not seeing a far bishop, destination, board vision, the piece I just moved is taken immediately, stepping where it can be captured, landing on a guarded square, a long-range piece I overlooked, across the board
  text: |
    When a move has a threat, it is easy to see only the threat and land on a square that the enemy controls. Distant bishops and queens, and captures backwards, are the usual surprises.
    Picture the piece on its new square. Look out from there along every rank, file and diagonal, then for knights and pawns.
  example: {after: "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.Ng5", line: "Qxg5", claim: win, note: "The knight aims at f7, but the queen covers g5 from home."}
- key: threats
  title: What does their move threaten?
  causes: [ignoredThreat]
  cues: missing the opponent's plan, tunnel vision, not noticing that my piece is attacked, what the other player is up to, defending, prophylaxis, did not realise he was going after my piece, only thinking about my own moves, the point of his last move, his intentions, reading the opponent, caught off guard
  text: |
    Your opponent has ideas too. After every move of theirs, ask what it attacks and what they would do if you passed. Only then go back to your own plan.
    There are five answers to a threat: take the attacker, move away, guard, block, or make a bigger threat.
  example: {after: "1.e4 e5 2.Nf3 Nc6 3.d4 exd4 4.Nxd4 Bc5 5.Nc3", line: "Bxd4", claim: win, note: "The bishop's move added a second attacker on d4. White needed 5.Be3 or 5.Nb3."}
- key: moved-defender
  title: What was that piece guarding?
  causes: [movedDefender]
  cues: moving a piece away and forgetting that it was protecting another, abandoning a duty, leaving a friend unprotected, my rook or queen wandered off and what it had been covering dropped, I moved the defender myself, it was needed where it stood, no longer protected after my move
  text: |
    Every move leaves something behind. A piece that goes to a fine new square stops guarding what it guarded from the old one, and a piece that steps between two friends can cut one off from the other.
    Before you move a piece, name its present job and see who will take it over.
  example: {after: "1.d4 d5 2.Nf3 Nf6 3.Bg5 Ne4 4.Ne5", line: "Nxg5", claim: win, note: "On f3 the knight was the bishop's only guard."}
- key: opened-lines
  title: Look behind the piece you move
  causes: [openedLine]
  cues: moving a piece and exposing my own queen or rook, unblocking an enemy line by accident, relative pin, after my own pawn or knight moved his bishop or rook had a clear path, uncovering an attack on myself, self-inflicted discovery, it was in the way
  text: |
    A piece may be shielding another from an enemy bishop, rook or queen. The rules stop you from exposing your king, but nothing stops you from exposing your queen.
    Trace each enemy line through the piece that you want to move, and see what stands behind it.
  example: {after: "1.d4 d5 2.Nf3 Nf6 3.e3 Bg4 4.Ne5", line: "Bxd1 Kxd1", claim: win, note: "The knight attacks the bishop, but it was shielding the queen."}
- key: counting
  title: Counting attackers and defenders
  causes: [miscountedExchange, missedExchange]
  cues: a long series of trades on one square, who comes out ahead, is it safe to capture, order of captures, outnumbered, how many protect it, two or three attack it and two protect it, can I take, in what sequence to swap on a contested square, several pieces aim at one point, the arithmetic of exchanges, will I gain or lose from the captures
  text: |
    Before a run of captures on one square, count who attacks it and who guards it, including pieces lined up behind others. You usually need one more attacker than there are defenders.
    Then play it through with the cheapest piece first, adding up what each side takes. Either side may stop when it is ahead.
  example: {fen: "3r2k1/pp3ppp/8/3n4/8/1B6/PP3PPP/3R2K1 w", line: "Bxd5 Rxd5 Rxd5", claim: win, note: "Two attackers meet one defender. Taking back only costs Black more."}
- key: recapture
  title: Taking back
  causes: [missedRecapture]
  cues: forgetting to recapture, which piece or pawn to recapture with, he took my piece, capture towards the centre, neglecting to get even, he grabbed my bishop or knight, answering a capture, getting my piece back, which way to take
  text: |
    A trade is only fair if you complete it. When something of yours is taken, the recapture is the first move to consider, since the capturing piece will not wait.
    If you can take back in two ways, compare the lines that each opens and the pawns that each leaves. Delay only for a move that truly forces a reply.
  example: {after: "1.e4 e5 2.Nf3 Nc6 3.Bb5 a6 4.Bxc6", line: "dxc6 Nxe5 Qd4 Nf3 Qxe4+", claim: level, note: "Taking with the d-pawn frees the queen, which wins back the pawn."}
- key: free-pieces
  title: Take what is hanging
  motifs: [hangingPiece]
  causes: [missedCapture]
  cues: missing free material, failing to capture an unprotected piece, not punishing the opponent's blunder, en prise, he left a queen or rook to be taken and I missed it, overlooking an easy capture, my opponent hung a piece, failing to cash in
  text: |
    A hanging piece is attacked and has no guard. Opponents leave more of them than you expect, most often far from where the action is.
    On every turn, list all your captures. If one wins something for free, check once for a trap, and then take it.
  example: {fen: "r5k1/pp3ppp/8/7n/8/8/PP2BPPP/5RK1 w", line: "Bxh5", claim: win, note: "The knight at the edge has no guard."}
