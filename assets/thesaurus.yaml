# Words that say nothing about a subject.
ignored: >
  a about actually all also always am an and any anything are as at be because been being but by can
  chess could d did difference do does doing else even ever exactly explain for from get gets getting go goes going got had
  has have he her here him his how i if im in into is it its ive just keep keeps kept kids know let like ll m me
  mean means might mine much must my myself need of often on or our please re really s she should so some
  something such t tell than that the them then there these they thing this those to too us ve very
  was way we well were what whats when whenever where whether which while who why will with would you your

# More words of chess, by which a misspelt one is put right.
terms: >
  pawn knight bishop rook queen king piece mate checkmate stalemate castle castling blunder opponent opening middlegame endgame
  position square rank diagonal capture defend defence threat tactic sacrifice material resign
  gambit blitz bullet puzzle variation kingside queenside fianchetto zugzwang zwischenzug intermezzo skewer luft tempo
  outpost lucena philidor passer isolani perpetual underpromotion discovered hang swindle triangulation calculate
  najdorf dragon winawer alapin giuoco stonewall leningrad petrov petroff catalan colle benko scandi iqp lpdo cct prise
  tilt decoy undermine prophylaxis zeitnot threefold initiative monarch retake recapture sac windmill qgd qga

# Each line's words mean the same, in a question or in a document.
synonyms:
- move shift jump
- put place
- versus vs against
- knight n horse horsey pony
- queen q lady
- king k monarch
- pawn p
- rook r tower
- piece minor man men unit army forces troops stuff
- opponent enemy rival guy people their theirs
- attack hit aim target assault pressure
- capture take took taken grab eat ate eaten snatch kill snap gobble collect nab steal stole chop
- guard defend defender protect protector protection support cover backup
- loose undefended unprotected unguarded unsupported
- hang hung prise
- lose lost loss drop shed
- win won winning victory beat
- trade exchange swap
- simplify liquidate
- mate checkmate
- draw drew drawn tie tied
- sacrifice sac offer
- threat threaten menace danger dangerous
- mistake error err blunder careless stupid silly dumb oversight
- see saw seen notice realise realize look watch
- miss neglect overlook forget forgot ignore
- two both pair couple
- once simultaneously together
- line aligned
- file column lane
- rank row
- square spot cell
- centre center central middle
- edge rim border
- wing flank
- ending endgame
- opening start begin beginning
- promote promotion queening transform
- advance push march forward
- passed passer runaway runner
- retreat withdraw
- escape flee flight exit
- trap stuck cornered caught
- block blockade obstruct interpose plug
- chase kick harass
- lure decoy drag entice tempt bait pull
- remove eliminate rid destroy undermine
- duty job task responsibility
- valuable expensive important bigger
- lesser cheap smaller
- value worth
- develop development mobilise mobilize deploy
- active activity activate
- passive idle useless inactive
- weak weakness vulnerable
- structure formation skeleton
- doubled stacked
- isolated isolani iqp lonely
- closed locked jammed
- cramped squeezed
- one single
- lone bare alone naked solo
- safe safety shelter secure
- exposed airy drafty draughty
- plan strategy idea goal purpose
- calculate calculation visualise visualize visualisation visualization
- clock timer minutes seconds
- fast quick rush hurry hasty speed
- anger angry tilt upset frustrated mad panic
- perpetual endless forever nonstop
- repeat repetition threefold
- stop prevent halt catch
- answer reply respond response react meet handle counter
- defence defense
- manoeuvre maneuver reroute
- colour color
- choose chose select
- leave left abandon
- give gave given
- bring brought
- hide hid hidden
- run ran sprint
- throw threw thrown
- good strong powerful
- better stronger superior
- bad poor terrible
- ruin wreck damage spoil shatter
- early soon
- behind rear
- make made create build
- find found
- think thought
- immediate instant
- sudden unexpected surprise
- habit routine checklist
- long distant far
- uncover reveal unmask unleash unveil
- deflection deflect distract divert
- pin frozen paralysed paralyzed immobilised
- fianchetto fianchettoed
- recapture retake
- surrounded boxed suffocated buried hemmed
- petrov petroff russian
- seventh 7th
- eighth 8th
- beginner novice newbie
- finish end
- fall fell
- hold held
- stand stood
- sit sat
- come came

# A question that has the words of a phrase close together, in any order and in any of their synonyms,
# is also about the term.
descriptions:
  fork: [attack two, attack king rook, attack king queen, threat two, double attack, two once, family check]
  pin: [cannot move king behind, cannot move expose, stuck front, cannot move check, illegal move, not allowed move]
  skewer: [x ray, xray, reverse pin, kebab, move capture behind, move lose behind, attack through]
  discovered: [uncover, discovery, hidden attack, ambush, windmill, move away behind]
  double check: [two check]
  overloading: [two duty, many duty, overworked, guard two, busy guard, overburdened]
  deflection: [lure away, guard away, force away]
  attraction: [lure king, lure queen, lure square, force onto, magnet]
  interference: [cut guard, block guard, between two, cut connection, disconnect]
  capturing defender: [remove guard, capture guard]
  intermezzo: [insert, intermediate, instead recapture, before recapture, before capture back, inbetween]
  trapped: [no escape, nowhere move, no squares, no retreat, cannot out]
  sacrifice: [give up piece, give up queen, give up material, away purpose, lose purpose, deliberately, brilliant]
  hanging: [free piece, free material, freebie, gift]
  loose: [lpdo, no guard, not guard, without guard, hang piece]
  recapture: [capture back, capture after capture]
  counting: [how many attackers, many guard, series capture, sequence capture, many capture, outnumber]
  back rank: [corridor, luft, last rank, first rank, bottom rank, home rank, behind pawns mate, air hole]
  smothered: [surrounded king, knight mate]
  stalemate: [no moves draw, cannot move draw, no legal, cannot move not check]
  perpetual: [check again again, check over over, repeat, same position, checks never]
  scholar: [four move mate, 4 move mate, wayward, queen early]
  ladder: [lawnmower, lawn mower, staircase, two rooks mate, roller]
  king safety: [king exposed, castle early, king centre attack, pawn shield]
  queenside: [castle long, opposite castle, left side]
  kingside: [castle short, right side]
  promotion: [new queen, second queen, pawn last rank, pawn end board, pawn eighth, pawn become]
  underpromotion: [promote knight, promote rook, promote not queen, promote other, underpromote]
  passed: [pawn run, pawn unopposed, pawn nothing front, pawn race]
  opposition: [kings face, kings opposite, standoff, king pawn versus king]
  zugzwang: [forced move worse, skip turn, pass turn, every move worse, any move lose]
  lucena: [rook pawn versus rook win]
  outpost: [hole, permanent square, knight cannot chase, anchor]
  tempo: [waste time, waste move, lose move, gain time, initiative, chase around]
  development: [pieces out, opening principles, first moves, pieces home]
  clock: [time trouble, flag, out time, low time, time management, lose time, zeitnot, timeout, blitz, bullet]
  plan: [no idea, clueless, middlegame, nothing happening, aimless]
  calculating: [think ahead, moves ahead, head, variations]
  ahead simplify: [up piece, up material, up rook, convert, throw advantage, throw winning, blow lead, extra material]
  resign: [give up game, down piece, comeback, hopeless]
  draw: [swindle, fortress]
  trade: [bishop for knight, piece value]
  weak pawns: [pawn islands, pawns same file]
  chain: [closed position, closed centre, closed pawns, diagonal pawns]
  break: [lever, cramped, open position up]
  ruy lopez: [spanish, berlin, marshall, morphy]
  italian: [giuoco, piano, fried liver, evans, pianissimo]
  sicilian: [dragon, alapin, sveshnikov, morra, taimanov, scheveningen, rossolimo]
  french: [winawer]
  caro kann: [panov, karo]
  scandinavian: [scandi, centre counter]
  london: [colle, torre, jobava, same setup]
  slav: [meran]
  dutch: [leningrad]
  queen gambit: [qgd, qga, catalan]
  king indian: [kid]
  grunfeld: [gruenfeld]
  benko: [volga]
