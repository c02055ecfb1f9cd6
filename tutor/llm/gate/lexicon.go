package gate

import (
	"strings"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// term is what a word or phrase means to the gate.
type term int

const (
	plain term = iota

	// Things.
	moveName
	squareName
	manName
	fileName
	numeral
	white
	black
	student
	opponent
	material
	exchange

	// Grammar.
	pause    // ends a clause
	contrast // ends a clause, and what follows is not a sequel
	and
	not
	after
	sequel // the next move comes later in the same line
	allows // what follows is the other side's doing
	stops
	misses
	unreal
	pronoun
	ownMove

	// Claims. They come last.
	attacks
	defends
	watches // attacks or defends
	shields
	exposes
	airs
	boxed
	aligned
	captures
	checks
	loose
	safe
	trades
	develops
	wins
	loses
	ahead
	behind
	level
	mates
	stalemates
	tactic
	threatens
	best
	good
	better
	bad
	worse
	inaccuracy
	blunder
	played
	onlyMove
	popular
	rare
	toMove
	jargon
)

func (t term) isClaim() bool { return t >= attacks }

// phrases lists the wordings of each term. A word that ends in ~ is a regular verb or noun, in all its forms.
var phrases = map[term]string{
	white:    "white|white's",
	black:    "black|black's",
	student:  "you|your|yours|you're|you'll|you'd|you've|we|our|my",
	opponent: "opponent|opponent's|your opponent|your opponent's|enemy|enemy's|opposing|their|his|her|he|she|other side",
	material: "material",
	exchange: "the exchange|an exchange",
	plain: "castle early|check which|check for|check whether|check if|check what|check that|check every|check each|checking for|take a look|take a moment|" +
		"take your time|take care|take advantage|takes advantage|good news|good habit|good question|great question|good luck|" +
		"not only|no matter|at once|this one|that one|one of|at your level|your level|your rating|for you|tells you|" +
		"drop~ your win chance|lose~ time|lose~ a tempo|gain~ time|gain~ space|gain~ a tempo|get better|win~ chance|winning chance|" +
		"win~ chances|chance of winning|chances of winning|chance to win|good square|better square|strong square|good control|half the battle",
	pause:    ",|;|:|(|)|because|since|as|so|when|where|until",
	contrast: "but|while|whereas|instead|instead of|rather than|than|or|however|although|though|otherwise|unlike",
	and:      "and",
	not: "not|no|never|cannot|can't|isn't|wasn't|aren't|doesn't|don't|didn't|won't|wouldn't|shouldn't|nothing|without|" +
		"fail~ to|no longer|neither|nor|hardly|far from",
	after:  "after|if|once|following",
	sequel: "then|followed by|reply|replies|respond~|response|answer~|continue~|follow~ up|follow~",
	allows: "allow~|let|lets|letting|permit~|walk~ into|run into|runs into|ran into|running into|fall~ for|fall~ into|fell for|" +
		"ignore~|invite~|lose~ to|lost to|met by|refuted by|punished by|expose~ you to|open to|vulnerable to",
	stops:   "stop|stops|stopped|stopping|prevent~|avoid~|parry|parries|escape~|defend~ against|guard~ against|deal~ with|sidestep~|block~",
	misses:  "miss~|overlook~|watch out for|look out for|beware|see|saw|notice~|pass~ up|face~",
	unreal:  "could have|would have|should have|could've|would've|should've",
	pronoun: "it|this|that|it's|that's|which|this move|that move",
	ownMove: "your move|your last move|the move played|the played move|tempting|common error|common mistake",

	attacks: "attack~|hit|hits|hitting|target~|eye~|aim~ at|pressure~|pressure on|control|controls|controlling|under attack|kick~|chase~|challenge~|go~ after|strike~ at|harass~|" +
		"put pressure on|puts pressure on|putting pressure on|add~ pressure on|eyeing|menace~|bear~ down on|trained on|stare~ at|point~ at|looks at|looking at|rake~|poke~|prod|prods|take~ aim at|chip away at|chips away at|chipping away at",
	defends: "defend~|guard~|protect~|support~|hold|holds|holding|held|back~ up|look~ after|prop up|props up|propped up|reinforce~|bolster~",
	watches: "cover~|watches|watching|watch~ over|keep~ an eye on|kept an eye on|touch~",
	shields: "shield~|screen~|shelter~|stand~ between|stood between|is between|was between",
	boxed:   "boxed in|hemmed in|shut in|stuck behind|trapped behind",
	aligned: "line~ up|in line|on the same line|on the same diagonal|on the same file|on the same rank",
	exposes: "expose~",
	airs:    "luft|breathing room|breathing space|room to breathe|escape square|flight square",
	captures: "take~|took|taken|capture~|recapture~|grab|grabs|grabbed|grabbing|snap~ up|remove~|eliminate~|" +
		"take~ back|took back|snatch~|scoop~ up|gobble~|gobble~ up|snaps off|snapped up|swipe~|nab|nabs|snag|snags|chop|chops|eat|eats",
	checks:   "check|checks|checked|checking",
	loose:    "loose|undefended|unprotected|unguarded|hanging|en prise|for free|free|has no defender|had no defender|has no defenders|had no defenders",
	safe:     "safe",
	trades:   "trade~|swap|swaps|swapping|exchanges|exchanging|exchange",
	develops: "develop~|put|puts|putting|place~|bring~ out|bring~|get|gets|getting|activate~|retreat~|push~|advance~|moves|moved|moving|must move|has to move|save~|rescue~",
	wins:     "win|wins|won|winning|gain~|net|nets|netting|pick~ up|pick~ off|collect~|bag|bags|bagged|bagging|pocket~|come~ away with|came away with",
	loses: "lose~|lost|drop|drops|dropped|dropping|hang|hangs|hung|cost|costs|costing|give~ away|gave away|give~ up|gave up|" +
		"throw~ away|threw away|blunders|blundered|blundering|fall|falls|loss of",
	ahead:      "up|ahead|advantage|upper hand|edge|extra|on top",
	behind:     "down|behind|in trouble",
	level:      "equal|balanced|is even|about even|is level|about level|equalise~|equalize~",
	mates:      "mate~|checkmate~|end~ the game|finish~ the game",
	stalemates: "stalemate~",
	threatens:  "threat|threats|threaten~",
	best:       "best|strongest|top move|top choice|first choice|engine's choice|engine prefers|engine likes|engine wants|favourite|favorite|ideal|optimal|perfect",
	good: "good|fine|sound|strong|solid|great|excellent|brilliant|nice|playable|reasonable|okay|correct|right move|right choice|" +
		"accurate|recommend~|suggest~|should play|should go|consider|the move is|the move to play|way to go|go with|go for|can play|could play|works|wise|smart|clever|well done|well played",
	better:     "better|stronger|preferable|prefer~|improvement|improves on",
	bad:        "bad|mistake|error|wrong|poor|weak move|dubious|terrible|awful|slip|worst",
	worse:      "worse|weaker|inferior",
	inaccuracy: "inaccuracy|inaccurate|imprecise",
	blunder:    "blunder",
	played:     "played|chose",
	onlyMove:   "only legal move|only move|is forced|was forced",
	popular:    "most players|most people|most peers|many players|most popular|most common move",
	rare:       "few players|few people|few peers|hardly anyone|nobody|no one",
	toMove:     "to move|turn",
	jargon: "zugzwang|no safe square|perpetual|draw|draws|drawn|repetition|fortress|outpost~|opposition|passed|isolated|doubled|backward|" +
		"en passant|x ray|battery|windmill|clearance|underpromot~|fianchetto~|open file|bishop pair|gambit|illegal|half|third|quarter|" +
		"dozen|hundred|thousand|centipawn~|sicilian|french|italian|spanish|ruy lopez|caro kann|scandinavian|london|english|scotch|" +
		"indian|slav|dutch|philidor|petrov|pirc|vienna|najdorf|fried liver|scholar's|fool's|legal's|arabian|anastasia's|boden's|greek gift",
}

// motifPhrases lists the wordings of each motif.
var motifPhrases = map[motif.Kind]string{
	motif.Fork:              "fork~|double attack~",
	motif.Pin:               "pin|pins|pinned|pinning",
	motif.Skewer:            "skewer~|spear~",
	motif.DiscoveredAttack:  "discovered attack~|discovered check~|discovery|discoveries|discover~ an attack|uncover~|unmask~",
	motif.DoubleCheck:       "double check",
	motif.TrappedPiece:      "trap|traps|trapped|trapping",
	motif.CapturingDefender: "capture~ the defender|remove~ the defender|removal of the defender|remove~ the guard",
	motif.Overloading:       "overload~|overwork~",
	motif.Deflection:        "deflect~|deflection",
	motif.Attraction:        "attraction|attract~|decoy~|lure~",
	motif.Interference:      "interference|interfere~",
	motif.Intermezzo:        "intermezzo|zwischenzug|in between move",
	motif.Promotion:         "promote~|promotion",
	motif.Sacrifice:         "sacrifice~",
	motif.BackRankMate:      "back rank mate~|back rank checkmate~|mate~ on the back rank|checkmate~ on the back rank",
	motif.SmotheredMate:     "smothered mate~|smothered checkmate~|smothered",
	motif.KingsideAttack:    "kingside attack",
	motif.QueensideAttack:   "queenside attack",
}

const numberWords = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen " +
	"sixteen seventeen eighteen nineteen twenty"

// longestPhrase is the number of words in the longest wording.
const longestPhrase = 5

// lexicon maps each wording to its token.
var lexicon = func() map[string]token {
	all := map[string]token{"piece": {term: manName}, "pieces": {term: manName}, "twice": {term: numeral, number: 2},
		"horse": {term: manName, kind: rules.Knight}}
	add := func(wordings string, t token) {
		for wording := range strings.SplitSeq(wordings, "|") {
			for _, form := range forms(wording) {
				all[form] = t
			}
		}
	}
	for t, wordings := range phrases {
		add(wordings, token{term: t})
	}
	for kind, wordings := range motifPhrases {
		add(wordings, token{term: tactic, motif: kind})
	}
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		add(kind.String()+"|"+kind.String()+"s", token{term: manName, kind: kind})
	}
	for n, word := range strings.Fields(numberWords) {
		add(word, token{term: numeral, number: float64(n)})
	}
	for n, word := range strings.Fields("thirty forty fifty sixty seventy eighty ninety") {
		add(word, token{term: numeral, number: float64(30 + 10*n)})
	}
	return all
}()

func forms(wording string) []string {
	word, rest, regular := strings.Cut(wording, "~")
	if !regular {
		return []string{wording}
	}
	stem := strings.TrimSuffix(word, "e")
	return []string{word + rest, word + "s" + rest, stem + "es" + rest, stem + "ed" + rest, stem + "ing" + rest}
}
