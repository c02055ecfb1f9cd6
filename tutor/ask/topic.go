package ask

import "context"

// topic is one of the usual questions.
type topic struct {
	name    string
	wording wording
	answer  func(*inquiry, context.Context) (Answer, error)
	onBoard bool // it needs a position
	// keywords catch the wordings that nobody foresaw: see [saysOnly].
	keywords string
}

// topics are tried in order.
var topics = []topic{
	{"past", anyOf(
		`have i (ever |already )?(been|seen|made|done|had|played|missed|fallen|blundered|lost|hung)`, `been here before`,
		`similar (mistakes?|positions?|errors?|blunders?)`, `(when|where) (did|have) i (last |ever )?(miss|hang|hung|los[et] (a|my)|blunder|allow|walk|fall|drop|write|note|get)\w*`,
		`(show|find|list|search)( me)? (my|games where|times|when|where)( \w+){0,4} (mistakes?|blunders?|notes?|missed|hung|lost|forks?|pins?|mates?)`,
	), (*inquiry).onPast, false, ""},
	{"last game", anyOf(
		`why did i lose( (that|this|the|my)( last)? game)?$`, `(my|the) (last|latest|previous) game`, `where did i go wrong`, `turning point`,
		`(worst|biggest) (move|mistake|blunder|error) (in|of) (this|the|that) game`, `how did i (play|do)$`,
	), (*inquiry).onGame, false, ""},
	{"work", anyOf(
		`(should|do|can|could|must|need|ought|to)( i)?( need to| have to| be)? (work(ing)? on|practi[cs](e|ing)|study(ing)?|train|drill|learn|fix|improve( on)?)( (the )?most| to (improve|get better))?$`,
		`(should|to)( i)? (focus|concentrate) on( (today|next|to improve|to get better|in (my )?(training|study|games)))?\s*\z`, `needs? (the most )?work`,
		`blind ?spots?`, `my( \w+)? weak(ness|nesses| spots?| points?| areas?)( as a player)?\s*\z`, `my weakest`, `my (biggest|main|worst|most \w+|common|usual|typical) (problem|mistake|error|flaw|habit)s?`,
		`(am i|i am) (bad|worst|weak|weakest) at$`, `why (do|am) i (keep |always )?los(e|ing)( so (much|often)| games)?$`, `how (do|can|could|should|to)( i)? (improve|get better|get stronger|get good)( at chess| my (game|chess|play|rating))?$`,
		`mistakes? do i (\w+ )?(make|making|repeat)`, `what (am i doing|do i (keep )?(do|doing|get|getting)) wrong`, `holding me back|letting me down|costs? me (the most )?(games|points|rating)`, `(which|what) (areas?|parts?|aspects?|skills?) of my (chess|game|play)`, `(study|training|practice) plan`,
	), (*inquiry).onWork, false, "work working practice practise study train improve weakest weakness weaknesses"},
	{"last move", anyOf(
		`(was|is) (that|this|it|my move|the move)( move)?( (a|an|so|really|such|considered|called|marked|as|not))* (FAULT|good|ok|okay|fine|best|the best|right)( move)?$`,
		`(my|the|that|his|her|their|opponents|bots|whites|blacks) (last|previous) move`, `wrong with (that|this|it|my move)( move)?$`, `(FAULT|good) about (that|it|my move)`,
		`what did i (just )?(do wrong|miss|overlook|blunder)`, `did i (just )?(blunder|mess up|screw up|go wrong|make a mistake|hang|miss)`, `what went wrong`, `like (my|that) move`, `what (just )?happened$`,
		`(explain|about|how (good |bad )?was) (that|my) (move|FAULT)`, `should i have (played|done|moved)`, `(what|which)( move)? (was|would have been) (better|best|the best|the right)`,
		`why (not )?(that|this)( move)?$`, `why( FAULT)?\s*\z`, `why did (THEY|i) (play|do|move) (that|this|there)`, `why did (my|the) (\w+ ){1,2}(drop|fall)`,
	), (*inquiry).onLastMove, true, "bad wrong mistake blunder error inaccuracy last previous played made called considered problem mess messed terrible dislike"},
	{"defence", anyOf(`how (do|should|can|to)( i| we| white| black)? (stop|parry|meet|answer|deal with|defend against) (the|this|that|his|her|their) threat$`), (*inquiry).onBest, true, ""},
	{"threat", anyOf(
		`threat\w*|thret`, `THEY (cooking|got in mind|(have|has) in mind|setting up|preparing|(have|has|got) up (his|her|their) sleeve)`, `(anything|what)( \w+){1,4} (defend|protect|guard)$`, `(in|any|the) dangers?`, `(am i|is (my|the) MAN|are my MAN|is anything|is something)( \w+)? (safe|attacked|hanging|loose|in trouble|in check|under attack|undefended)`,
		`(what|anything|which MAN)( is| are)? (hanging|attacked|under attack|en prise)`, `THEY (up to|planning|plotting|trying to|going to|wants?|after\s*\z|aiming|intend\w*|attacking)`,
		`(watch|look) out`, `(worry|worried|afraid|scared|careful|concerned|beware)( (about|of))?( anything| something)?$`, `(his|her|their|opponents|bots) (idea|plan|intention)`, `if i (pass|do nothing)`,
	), (*inquiry).onThreat, true, "danger dangerous attacking attacked hanging loose mated safe trouble coming risk unsafe under attack worry trap"},
	{"opening", anyOf(`(what|which) (opening|variation|defen[cs]e) (is (this|that|it)|am i|are we|was)`, `(name of|about|is) th(is|e) opening( called)?$`, `(still )?in (the )?(book|theory)$`, `^what( opening)? is 1 [a-hn]+[1-8]`), (*inquiry).onOpening, true, ""},
	{"hint", anyOf(`hint|clue|nudge`, `i am (stuck|lost for)`), (*inquiry).onHint, true, ""},
	{"plan", anyOf(
		`(plans?|strategy|ideas?|goal|aim|approach|priority)( be)?$`, `(whites|blacks|my|the|a good) (plan|strategy) (in|for|against)`, `(should|do|am) i (be )?(aim(ing)?|play(ing)?|look(ing)?|go(ing)?) for$`,
		`what (should|do|am) i (supposed to )?(be )?(try(ing)? to (do|achieve)|think(ing)? about|focus on|doing)$`, `how (do|should|can|to)( i| we)? (proceed|make progress|approach|play this|handle this|improve my (position|pieces))`,
		`(going on|happening)$`, `(explain|describe|about|understand|through|analy[sz]e) (this|the) position`, `where do my pieces (go|belong)`,
	), (*inquiry).onPlan, true, "plan plans idea ideas strategy strategic follow goal goals aim main long term overall general"},
	{"standing", anyOf(
		`who( is| stands)? (winning|better|ahead|worse|losing|leading|wins|on top)$`, `how (bad|good) is (my|the|this) position$`, `who (has|is) (the )?(advantage|edge|upper hand|better position|up material)`,
		`(am i|are we|is (white|black|he|she|it|this|(this|the|my) (position|game)))( still| doing)? (winning|won|losing|lost|better|worse|ahead|behind|equal|level|drawn|a draw|ok|okay|good|bad)$`,
		`eval|evaluation|evaluate|assess(ment)?`, `(my|win|winning) (chances?|odds)`, `how (am i doing|do i stand|is my position|is it going|does it look)`, `the score$`, `should i (be )?resign(ing)?$`,
		`can (i|white|black|either side|anyone)( still)? (draw|hold|save|survive)( (this|it|the game))?$`, `can (i|white|black) still win( (this|it|the game))?$`,
	), (*inquiry).onStanding, true, "winning losing ahead behind equal stand stands standing advantage chances"},
	{"best", anyOf(
		`(best|good|better|right|correct|strongest|smartest|wisest|ideal|optimal|most accurate|top|next|winning|safe|safest|sound|candidate) (moves?|bet|continuation|reply|response|line|option|play|defen[cs]e)`, `(is|be) (the )?(best|strongest)$`,
		`(what|which|where)( \w+){0,2} (should|shall|do|can|could|would|must|does|to)( (i|we|you|white|black|stockfish|the engine|a \w+))? (play|move|do|go|try|choose|pick|make)($| (after|against|if)\b)`,
		`(what|which) move`, `how (do|should|can|to)( i)? (meet|answer|respond to|reply to|play against) (\d+|[kqrbn]?x?[a-h][1-8])`,
		`(engine|stockfish|computer) (like|say|think|want)s?$`, `(engine|stockfish|computer)s? (pick|choice|move|line|suggestion|favou?rite)`, `(what|know what) (am i supposed )?to do$`, `(suggest|recommend|find|give|show|need)( me)?( (a|the|some))? (moves?|solution|answer)`, `(suggest|recommend|suggestions?|recommendations?|advice|advise)$`,
		`^(so |ok )?(what now|now what|what next|help( me)?|move|best)$`, `how (do|should|can|to)( i| we| white| black)? (continue|respond|reply|answer|defend|win|mate|checkmate|finish|escape|get out of check)( (this|it|that))?$`,
		`(is there|are there|do i have|any|can i|see)( (a|an|any|forced|win|give))* (tactics?|mate|checkmate|win|forks?|pin|skewer|combination|trick|shot|material)( in \w+| available)?$`, `(find|where is) the (mate|win|tactic)`, `(is there|any)( an?| any)?( free (MAN|material)| way out)$`, `what (should|must|do) i avoid$`,
		`(how (do|should|can|to)|can|could)( i| we| white| black)? (stop|prevent|parry|avoid|meet|deal with|handle|defend against|get out of) (this|that|it|the (mate|checkmate|check|attack))$`,
		`can (i|white|black) (finish( \w+)? off|(win|trap|kick|chase|attack|save) (the|his|her|their|my|a) MAN|win (something|anything))$`, `how (many moves|long) (until|till|to|before) (mate|checkmate)$`,
	), (*inquiry).onBest, true, "best play good strongest options option candidates suggest recommend choose pick prefer continue solution solve make find"},
}

var (
	// general marks a question about chess at large, which a lesson answers even beside a board.
	general = anyOf(
		`what is an?|what are (hanging|loose|threats|plans)`, `what does (\w+ ){1,3}mean`, `define|definition|meaning of|teach me|lessons?`, `in general|usually|generally`,
		`how (do|can|should|to)( (i|you|one))? (make an?|form|find an?|find good|spot|see|notice|come up|avoid|anticipate|learn|stop (missing|hanging|blundering))`,
		`when (should|do|to|is it)`, `how (does|do) (\w+ ){1,2}(work|move)`, `i (always|never|keep|often)`,
	)
	// particular overrules it.
	particular = anyOf(`here|now|this (position|move)`, `an? (good|better|safe|strong|sound|winning|decent) (move|plan|idea|reply|continuation)`)
)

func (q *inquiry) isGeneral() bool {
	return general.MatchString(q.words) && !particular.MatchString(q.words)
}

func (q *inquiry) topic() topic {
	for _, t := range topics {
		if t.wording.MatchString(q.words) && (!t.onBoard || !q.isGeneral()) {
			return t
		}
	}
	for _, t := range topics {
		if saysOnly(q.words, t.keywords) && !q.isGeneral() {
			return t
		}
	}
	return topic{}
}
