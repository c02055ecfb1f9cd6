topic: Pieces and pawns
lessons:
- key: development
  title: Development
  causes: [development]
  cues: opening principles for beginners, the first moves, how to start, pieces still on the starting rank, undeveloped, getting my pieces out, how to open a game, basic opening rules, the first few moves, which pieces come out first
  text: |
    Pieces at home do nothing. In the opening, put a pawn in the centre, bring out knights and bishops, castle, and connect the rooks.
    Move each piece once before you move any twice, and make few pawn moves. If you get ahead in development, open the position.
  example: {line: "e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5 Bb4 O-O O-O d3 d6", claim: level, note: "Every move brings out a piece, frees one or shelters the king."}
- key: tempo
  title: Gaining a tempo
  causes: [lostTempo, missedTempo]
  cues: wasting moves, losing time, my queen gets chased, falling behind, initiative, developing with a threat, moving the same piece again and again, pushed around, a free move, tempi
  text: |
    A tempo is one move's worth of time. You gain one when a useful move also attacks something, so that your opponent must retreat instead of making progress.
    Do not put a piece where a cheaper one can chase it. That is why the queen comes out late.
  example: {after: "1.e4 e5 2.d4 exd4 3.Qxd4", line: "Nc6 Qe3 Nf6 Nc3 Bb4 Bd2 O-O", claim: level, note: "The knight develops for free while the queen moves again."}
- key: centre
  title: The centre and pawn breaks
  causes: [pawnPlay]
  cues: why control the centre, space advantage, pawn lever, pawn tension, when to push a pawn, freeing, what is special about the middle four squares, e4 d4 e5 d5, lack of room, central control, a cramped position
  text: |
    Pawns in the centre give your pieces space and take it from the enemy's. If you are allowed two abreast, take them.
    If you are cramped, challenge the enemy pawns with one of yours. Such a break opens lines, so prepare it, and play it when your pieces are the readier.
  example: {after: "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.c3 Nf6 5.d4 exd4 6.cxd4 Bb4+ 7.Bd2 Bxd2+ 8.Nbxd2", line: "d5 exd5 Nxd5", claim: level, note: "Black breaks up the pawn pair before it can advance."}
- key: activity
  title: Active pieces
  causes: [pieceActivity]
  cues: passive pieces, mobility, scope, coordination, improving my worst piece, where pieces belong, knight on the rim, my pieces do nothing, badly placed, better squares, out of play, bringing a piece to life, harmony
  text: |
    A piece is worth what it does. Count the squares that each of yours controls, find the most passive, and improve it.
    Knights want the centre, bishops open diagonals and rooks open files. Retreat or tie a piece to defence only when you must.
  example: {after: "1.d4 d5 2.c4 e6 3.Nc3 Nf6 4.Bg5 Be7 5.e3 O-O 6.Nf3 h6 7.Bh4", line: "b6 cxd5 Nxd5 Bxe7 Qxe7 Nxd5 exd5 Rc1 Be6", claim: level, note: "Black finds work for the bishop that was shut in on c8."}
- key: open-files
  title: Rooks on open files
  drill: {cause: pieceActivity}
  cues: where to put my rooks, activating rooks, half-open or semi-open file, empty file, 7th rank, invading, getting my rooks into the game, rooks stuck in the corners, which file for a rook, doubling rooks, second rank
  text: |
    A rook needs a file without pawns. Take it first, and double rooks on it if it is contested.
    The file is a road to the seventh rank, where a rook attacks pawns from the side and shuts the king in.
  example: {fen: "r5k1/pp3ppp/4p3/8/8/4P1P1/PP3PKP/2R5 w", line: "Rc7 Rb8 Kf3", claim: playable, note: "One rook attacks and the other is tied to a pawn."}
- key: outposts
  title: Outposts
  drill: {cause: pieceActivity}
  cues: a strong permanent square for a knight that cannot be chased, weak squares, octopus, a home for my knight, a hole in his position, planting a knight on d5 or e5, safe from pawns
  text: |
    An outpost is a square in enemy ground that your pawn guards and no enemy pawn can attack. A knight there can be worth a rook.
    Trade off the pieces that could contest the square. Each pawn that you push leaves such holes behind, so look before you push.
  example: {after: "1.e4 c5 2.Nf3 Nc6 3.d4 cxd4 4.Nxd4 Nf6 5.Nc3 e5 6.Ndb5 d6 7.Bg5 a6 8.Na3 b5", line: "Bxf6 gxf6 Nd5", claim: level, note: "White removes a guard of d5 and settles there."}
- key: bishops
  title: Good and bad bishops
  drill: {cause: pieceActivity}
  cues: bishop versus knight, which minor piece is better or stronger, a blocked bishop, light and dark squares, colour complex, tall pawn, hemmed in by pawns, my bishop is blocked by my own pawns, two bishops, opposite-coloured bishops, keep the knight or the bishop
  text: |
    A bishop is bad when its own pawns are fixed on its colour. Bring it outside them before you close the door, or trade it.
    Bishops like open positions and knights like closed ones. The bishop pair covers both colours, and is worth about half a pawn extra.
  example: {after: "1.e4 c6 2.d4 d5 3.e5", line: "Bf5 Nf3 e6 Be2 c5", claim: level, note: "The bishop gets out first, and only then comes e6."}
- key: trades
  title: Good and bad trades
  causes: [badTrade]
  cues: piece values, when to exchange, an unequal trade, which pieces to keep, material imbalance, how many pawns a rook is equal to, points, a fair swap, exchanging queens, two pieces for a rook
  text: |
    Count a pawn as one point, a knight or bishop as three, a rook as five and a queen as nine. Then look at what stays on the board: give your passive pieces for their active ones.
    Do not trade only because you can, or when you are behind or attacking. Two minor pieces are usually stronger than a rook and a pawn.
  example: {after: "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.O-O Nf6 5.Ng5 O-O 6.Nxf7", line: "Rxf7 Bxf7+ Kxf7", claim: edge, note: "Six points each, but White has given up both developed pieces."}
- key: weak-pawns
  title: Weak pawns
  causes: [pawnStructure]
  cues: pawn structure, pawn islands, two pawns on one file, tripled, ruined or broken pawns, pawns that cannot be defended, one pawn in front of another, a healthy structure, pawn weaknesses, scattered pawns
  text: |
    Pawns are strong when they can guard each other. Doubled pawns share a file, an isolated pawn has no neighbour, and a backward pawn has been left behind by its neighbours. Pieces must look after all of them.
    Damage to the structure lasts into the ending. Accept it only for open lines or active pieces.
  example: {after: "1.d4 Nf6 2.c4 e6 3.Nc3 Bb4 4.a3", line: "Bxc3+ bxc3 c5 e3 Nc6 Bd3 b6", claim: level, note: "Black doubles the pawns, fixes them, and will attack c4 with Ba6 and Na5."}
- key: isolated-pawn
  title: The isolated queen's pawn
  drill: {cause: pawnStructure}
  cues: IQP, a lone pawn on d4 or d5, a central pawn with no pawns beside it, playing with or against the isolani
  text: |
    A d-pawn with no neighbours gives its owner space, open files and a post for a knight. It is a strength in the middlegame and a weakness in the ending.
    With it, keep pieces on and attack, or push it at the right moment. Against it, blockade the square in front and trade pieces.
  example: {after: "1.e4 c6 2.d4 d5 3.exd5 cxd5 4.c4 Nf6 5.Nc3 e6 6.Nf3 Be7", line: "cxd5 Nxd5 Bd3 Nc6 O-O O-O Re1", claim: level, note: "White aims at the king while Black holds d5."}
- key: pawn-chains
  title: Pawn chains
  drill: {cause: pawnPlay}
  cues: closed or blocked positions, locked pawns protecting each other, undermining, nothing can get through because the pawns are all blocked, a locked centre, a wall of pawns, which wing to play on, head and base
  text: |
    When pawns lock on a diagonal, the centre is closed and play moves to the wings. Play on the side towards which your chain points.
    Attack the enemy chain with a pawn at its base, then add pieces. There is time for slow manoeuvres.
  example: {after: "1.e4 e6 2.d4 d5 3.e5", line: "c5 c3 Nc6 Nf3 Qb6", claim: level, note: "Three black moves all bear on d4."}
- key: minority-attack
  title: The minority attack
  drill: {cause: pawnPlay}
  cues: pushing b4 and b5 with fewer pawns, Queen's Gambit exchange variation, two pawns attack three, advancing where I am outnumbered
  text: |
    In the Carlsbad structure, White has two queenside pawns against three. Advancing the b-pawn and trading it on c6 leaves Black a weak pawn on a half-open file.
    The defender should answer with piece play on the kingside, starting with a knight on e4.
  example: {after: "1.d4 d5 2.c4 e6 3.Nc3 Nf6 4.cxd5 exd5 5.Bg5 c6 6.e3 Be7 7.Bd3 O-O 8.Qc2 Nbd7 9.Nf3 Re8 10.O-O Nf8", line: "Rab1 Ng6 b4 a6 a4", claim: level, note: "Next comes b5."}
- key: passed-pawns
  title: Making a passed pawn
  motifs: [advancedPawn]
  causes: [missedPassedPawn]
  cues: creating a passer, breaking through a wall of pawns, nothing can stop it, protected and connected passed pawns, advanced pawn, using a pawn majority, three against two, an extra pawn on one wing, getting a free pawn through
  text: |
    A passed pawn has no enemy pawn ahead of it on its own file or the next. It ties a piece down, and grows stronger with each step, so push it when it is safe.
    Make one from a majority by advancing the unopposed pawn first. Far up the board, a breakthrough may be worth two pawns.
  example: {fen: "7k/ppp5/8/PPP5/8/8/8/7K w", line: "b6 axb6 c6 bxc6 a6 Kg7 a7", claim: win, note: "Two pawns are given so that the third can run."}
