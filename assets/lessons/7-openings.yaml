topic: Openings
lessons:
- key: italian
  title: The Italian Game
  openings: [Italian Game, Bishop's Opening]
  drill: {cause: development}
  cues: a first opening for White, the knight jumps to g5 and attacks f7, Two Knights, Bc4, Giuoco Piano, Fried Liver, Evans Gambit, Traxler
  text: |
    White aims a bishop at f7, castles, and prepares d4 with c3. In the quiet lines, d3 comes first and the queen's knight travels to g3.
    Black develops in the same way and looks for d5. If you play an early Nf6, know the answer to Ng5: d5, and after the capture, Na5.
  example: {after: "1.e4 e5 2.Nf3 Nc6 3.Bc4", line: "Bc5 c3 Nf6 d3 d6 O-O O-O", claim: level, note: "Both sides finish developing before the centre opens."}
- key: ruy-lopez
  title: The Ruy Lopez
  openings: [Ruy Lopez]
  drill: {cause: pawnPlay}
  cues: Bb5, Spanish, the bishop attacks the knight on c6, Berlin, Exchange Variation
  text: |
    White leans on the knight that guards e5, then builds slowly with Re1, c3 and d4. The pawn cannot be won until e4 is guarded.
    Black pushes the bishop back with a6 and b5, holds e5, and gains space on the queenside.
  example: {after: "1.e4 e5 2.Nf3 Nc6 3.Bb5", line: "a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3", claim: level, note: "Once Re1 guards e4, Black must play b5."}
- key: scotch
  title: The Scotch Game
  openings: [Scotch Game, Center Game, Danish Gambit]
  drill: {cause: lostTempo}
  cues: an early d4 against e5, Scotch Gambit, opening the centre on move three
  text: |
    White opens the centre at once with d4, for more space and free piece play.
    Black should develop with threats against d4 or e4, and aim for d5. Trading knights on d4 only brings White's queen to a fine square.
  example: {after: "1.e4 e5 2.Nf3 Nc6 3.d4", line: "exd4 Nxd4 Nf6 Nc3 Bb4 Nxc6 bxc6 Bd3 d5", claim: level, note: "With d5 Black has an equal share of the centre."}
- key: open-games
  title: Solid answers to the king's pawn
  openings: [Russian Game, Philidor Defense, Four Knights, Three Knights, King's Pawn Game, King's Knight Opening]
  drill: {cause: loosePawn}
  cues: symmetrical play, copying moves, Russian Game, Stafford, a quiet reply to e4, double king's pawn
  text: |
    After e4 and e5, the first fight is over those two pawns. The Philidor guards e5 with d6, the Four Knights with pieces, and the Petrov attacks e4 instead.
    In the Petrov, drive the knight back with d6 before you take, or the e-file opens against your king. White plays for d4 in all three.
  example: {after: "1.e4 e5 2.Nf3 Nf6", line: "Nxe5 d6 Nf3 Nxe4 d4 d5", claim: level, note: "Black regains the pawn safely."}
- key: kings-gambit
  title: The King's Gambit and the Vienna
  openings: [King's Gambit, Vienna]
  drill: {cause: kingSafety}
  cues: aggressive romantic openings, giving a pawn for an attack, facing gambits, f4 on move two, Falkbeer, Danish, accepting or declining
  text: |
    White offers the f-pawn, at once or after Nc3, to take the centre and open the f-file. The price is an airy king, so watch for Qh4+.
    Against a gambit, development matters more than keeping the pawn. Black does well to strike back with d5.
  example: {after: "1.e4 e5 2.f4", line: "exf4 Nf3 d5 exd5 Nf6", claim: level, note: "Black gives a pawn back to get the pieces out."}
- key: sicilian
  title: The Sicilian Defence
  openings: [Sicilian Defense]
  drill: {cause: kingSafety}
  cues: a fighting, unbalanced defence to e4, c5 against e4, Najdorf, Dragon, Open and Closed, playing for a win with Black
  text: |
    Black trades the c-pawn for White's d-pawn, for an extra central pawn and play on the c-file and queenside, often with a6 and b5.
    White gets space and faster development, and attacks the king. The game is sharp, and slow moves are punished.
  example: {after: "1.e4 c5", line: "Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6", claim: level, note: "The Najdorf: Black keeps both e5 and e6 in hand."}
- key: french
  title: The French Defence
  openings: [French Defense]
  drill: {cause: pawnPlay}
  cues: e6 against e4, Advance, Tarrasch, Winawer, a shut-in light bishop
  text: |
    Black builds a wall with e6 and d5, then attacks White's centre with c5 and f6. The bishop on c8 is the problem piece.
    White gains space with e5, holds d4, and attacks on the kingside.
  example: {after: "1.e4 e6", line: "d4 d5 Nc3 Nf6 e5 Nfd7 f4 c5", claim: level, note: "White builds a centre and Black starts to undermine it."}
- key: caro-kann
  title: The Caro-Kann Defence
  openings: [Caro-Kann Defense]
  drill: {cause: pawnStructure}
  cues: a solid, safe defence to e4, c6 against e4, Advance, Classical, easy to learn, a reliable reply
  text: |
    Black prepares d5 with c6, and brings out the light bishop before e6. The result is a sound structure and good endings, with c5 as the freeing break.
    White uses the extra space, and gains time by chasing that bishop.
  example: {after: "1.e4 c6", line: "d4 d5 Nc3 dxe4 Nxe4 Bf5 Ng3 Bg6 h4 h6", claim: level, note: "The last move gives the bishop a retreat."}
- key: scandinavian
  title: The Scandinavian Defence
  openings: [Scandinavian Defense]
  drill: {cause: lostTempo}
  cues: d5 against e4 on move one, Qxd5, Qa5, Centre Counter
  text: |
    Black removes the e-pawn at once, at the cost of an early queen move. Put the queen somewhere safe, then play Nf6, c6, Bf5 and e6.
    White develops with gain of time, plays d4, and looks for chances to attack the queen again.
  example: {after: "1.e4 d5", line: "exd5 Qxd5 Nc3 Qa5 d4 Nf6 Nf3 c6", claim: playable, note: "The move c6 gives the queen a way home."}
- key: pirc
  title: The Pirc, Modern and Alekhine
  openings: [Pirc Defense, Modern Defense, Alekhine Defense]
  drill: {cause: pawnPlay}
  cues: hypermodern, fianchetto, d6 or g6 against e4, Nf6 against e4, giving up the centre, Austrian Attack
  text: |
    Black lets White build a big centre in order to attack it later, often with a bishop on g7. The counterblow, e5 or c5, must not come too late.
    White should take the space, support it with pieces, and not push further than they can guard.
  example: {after: "1.e4 d6", line: "d4 Nf6 Nc3 g6 Nf3 Bg7 Be2 O-O", claim: playable, note: "Black castles first and strikes second."}
- key: queens-gambit
  title: The Queen's Gambit
  openings: [Queen's Gambit, Catalan Opening, Tarrasch Defense]
  drill: {cause: pawnPlay}
  cues: d4 d5 c4, accepted or declined, taking on c4, keeping the gambit pawn, Albin
  text: |
    White offers the c-pawn to draw Black's d-pawn from the centre. If it is accepted, White wins it back easily, so Black should not cling to it.
    If it is declined with e6, Black is solid and works for c5 or e5, while White uses the c-file.
  example: {after: "1.d4 d5 2.c4", line: "e6 Nc3 Nf6 Bg5 Be7 e3 O-O", claim: level, note: "Black holds d5 and gets the king safe."}
- key: slav
  title: The Slav Defence
  openings: [Slav Defense, Semi-Slav Defense]
  drill: {cause: development}
  cues: c6 against the Queen's Gambit, Semi-Slav, a solid defence to d4
  text: |
    Black supports d5 with the c-pawn and keeps the light bishop's path open. Take on c4 before bringing it out, or Qb3 attacks b7 and d5.
    White regains the pawn and plays for e4.
  example: {after: "1.d4 d5 2.c4 c6", line: "Nf3 Nf6 Nc3 dxc4 a4 Bf5", claim: level, note: "White spends a move stopping b5, and the bishop comes out."}
- key: london
  title: The London and other queen's pawn systems
  openings: [Queen's Pawn]
  drill: {cause: development}
  cues: an easy setup for White in every game, little theory, a simple system with d4 and Bf4, nothing to memorise, Colle, Trompowsky
  text: |
    White sets up the same way against most replies: Bf4, pawns on e3 and c3, Bd3 and both knights, then a knight on e5. You must still look at each enemy move.
    Black does best with an early c5, and either Qb6 against b2 or Bd6 to challenge the bishop.
  example: {after: "1.d4 d5 2.Bf4", line: "Nf6 e3 c5 c3 Nc6 Nd2 e6", claim: level, note: "White's triangle of pawns holds d4."}
- key: kings-indian
  title: The King's Indian Defence
  openings: [King's Indian Defense, Old Indian Defense, "Indian Defense: West Indian"]
  drill: {cause: missedAttack}
  cues: Nf6 g6 Bg7 d6 against d4, an attacking defence to d4, Samisch
  text: |
    Black puts a bishop on g7, castles, and then hits the centre with e5. If White closes it with d5, the game becomes a race.
    Black moves the knight and attacks the king with f5. White breaks through on the queenside with c5.
  example: {after: "1.d4 Nf6 2.c4 g6 3.Nc3 Bg7 4.e4 d6", line: "Nf3 O-O Be2 e5", claim: playable, note: "Black's pawn is safe, since e4 would hang in return."}
- key: nimzo-indian
  title: The Nimzo-Indian Defence
  openings: [Nimzo-Indian Defense, Queen's Indian Defense, Bogo-Indian Defense]
  drill: {cause: badTrade}
  cues: Bb4 against d4, Queen's Indian, Bogo-Indian
  text: |
    Black controls e4 with pieces, pinning the knight on c3, and will give the bishop for it to double White's pawns or gain time.
    White gets two bishops and wants an open game. Black wants it closed.
  example: {after: "1.d4 Nf6 2.c4 e6 3.Nc3 Bb4", line: "Qc2 O-O a3 Bxc3+ Qxc3 b6", claim: level, note: "White keeps sound pawns, and Black leads in development."}
- key: english
  title: The English and the Réti
  openings: [English Opening, Réti Opening, Zukertort Opening, King's Indian Attack]
  drill: {cause: pieceActivity}
  cues: flank openings, Nf3, c4 on move one, Reti
  text: |
    White controls d5 from the flank, with c4 and a fianchettoed bishop on g2, and keeps the central pawns back for later. The usual plan is to advance the b-pawn.
    Black can take the centre with e5 or d5, and should mind the long diagonal.
  example: {after: "1.c4", line: "e5 Nc3 Nf6 g3 d5 cxd5 Nxd5 Bg2 Nb6", claim: level, note: "A Sicilian with colours reversed."}
- key: grunfeld
  title: The Grünfeld Defence
  openings: [Grünfeld Defense, Neo-Grünfeld Defense]
  drill: {cause: pawnPlay}
  cues: a hypermodern, dynamic defence to d4
  text: |
    Black plays g6 and d5, lets White build a broad centre, and then attacks d4 with the bishop on g7, c5 and Nc6.
    If the centre stands, White has space and a passed d-pawn to come. If it falls, Black's queenside majority tells.
  example: {after: "1.d4 Nf6 2.c4 g6 3.Nc3 d5", line: "cxd5 Nxd5 e4 Nxc3 bxc3 Bg7 Nf3 c5", claim: level, note: "The pressure on d4 begins."}
- key: benoni
  title: The Benoni and the Benko
  openings: [Benoni Defense, Benko Gambit]
  drill: {cause: pawnPlay}
  cues: c5 against d4, Volga, a queenside pawn sacrifice
  text: |
    Black meets d4 with c5, invites the pawn forward, and plays on the queenside with b5 and a bishop on g7. In the Benko, a pawn is given to open two files there.
    White has more space, restrains b5 with a4, and prepares the central break e5.
  example: {after: "1.d4 Nf6 2.c4 c5 3.d5", line: "e6 Nc3 exd5 cxd5 d6 e4 g6", claim: playable, note: "Each side has a pawn majority to push."}
- key: dutch
  title: The Dutch Defence
  openings: [Dutch Defense]
  drill: {cause: kingSafety}
  cues: f5 against d4, Stonewall, Leningrad, Bird
  text: |
    Black takes hold of e4 with the f-pawn and hopes to attack on the kingside. It loosens the king, so watch for a check on h5.
    White usually puts a bishop on g2, and opens the centre with e4 or expands on the queenside.
  example: {after: "1.d4 f5", line: "g3 Nf6 Bg2 e6 Nf3 d5 O-O Bd6", claim: playable, note: "The Stonewall: a grip on e4, and a hole on e5."}
