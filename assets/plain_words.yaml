# The only words that a language model may use of its own. There is on purpose no move, square, piece, colour or number,
# no verb that makes a move (take, play, trade), no judgement (good, win, ahead), no negation (not, avoid, ignore) and
# nothing that points at the board or at a cited sentence (it, this, here, now, instead).
plain: >
  a about across after again all along already also always an and another any anyone anything are around as at away be
  because become becomes been before behind being between by calm calmly can careful carefully careless checks captures
  chess clear clearly come comes common could daily day days do does doing during each early easier easily easy else
  enemy enough especially even every everyone everything few find finds finding for found from gentle gently get gets getting
  give gives giving go goes going hard harder has have hasty how i if important in into is keep keeps keeping kept
  know knows known large late later learnt like likely little long longer many matter matters may might mine more most much must
  my natural naturally near nearby new next normal of often old on onto or other others out own patience patient patiently
  people perhaps pieces possible quick quickly quiet quietly ready really regular regularly same see seeing seen sees several
  short should simple simply slow slower slowly small so some someone something sometimes soon still such sure taught than
  the their them themselves then they thought thoughts threats through time times to together too toward towards under understood
  until up useful usual usually very was way ways we were what whatever when whenever where whether which while who whole why will
  with within would you your yours yourself safe safety active activity loose alert aware curious familiar automatic steady
  valuable whose made move moves moving
inflected: >
  add aim allow answer appear apply ask attack attacker attention beginner board build calculate calculation care centre chance change
  choose clock compare confidence consider control count cover create defence defend defender depend develop development direction discover drill
  effort enjoy example expect experience explain eye feel focus follow game goal grow guard habit happen help hide hurry idea imagine improve
  intend job learn leave lesson line list look make mean meet memory method mind moment need notice open opening opponent order overlook pace pattern pause
  picture piece place plan player point practice practise prepare principle progress protect purpose puzzle question reach read reason recall
  recognise recognize relax remember remind repeat reply respond review room routine rule rush save scan search seek shape show side skill solve space
  spend spot square start stay step study support target teach tell test thing think threat threaten train try turn understand use view
  visualise visualize wait want watch wonder work
terms: >
  battery blunder check checkmate deflection diagonal discovered ending endgame fianchetto file fork gambit hang isolated mate material
  middlegame opposition outpost overload passed perpetual pin promote promotion rank sacrifice skewer stalemate tactic tempo trade trap zugzwang
barred: >
  you are, you were, you have, you will, you can, opponent is, opponent was, opponent has, opponent will, opponent can, they are, they were, they have, they will, they can, side is, side has
