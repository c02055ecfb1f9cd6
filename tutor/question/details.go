package question

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// kind is a kind of detail in a question. A follow-up replaces the detail of its own kind.
type kind string

const (
	colour   kind = "COLOUR"
	owner    kind = "OWNER"
	piece    kind = "PIECE"
	square   kind = "SQUARE"
	speed    kind = "SPEED"
	result   kind = "RESULT"
	phase    kind = "PHASE"
	opening  kind = "OPENING"
	opponent kind = "OPPONENT"
	period   kind = "PERIOD"
	gameKind kind = "KIND"
	extreme  kind = "EXTREME"
)

// phrases gives the wordings of each value of a detail: "value=wording,wording". A value alone is its own wording.
var phrases = map[kind]string{
	colour:  "white=white,whites; black=black,blacks",
	owner:   "mine=i,my,me,mine,we,our; theirs=he,his,him,she,her,they,their,theirs,them,opponent,opponents,my opponent,my opponents,enemy,bot,bots,the other side",
	piece:   "pawn=pawn,pawns,passer; knight=knight,knights; bishop=bishop,bishops; rook=rook,rooks; queen=queen,queens; king=king,kings",
	speed:   "bullet; blitz; rapid; classical; correspondence=correspondence,daily games,daily chess",
	result:  "won=won,win,wins,beat,beaten,victory,victories; lost=lost,lose,loss,losses,defeat,defeats,beat me,beaten me,beats me; drawn=drew,draw,draws,drawn",
	phase:   "opening=opening,openings; middlegame=middlegame,middlegames,middle game,midgame; endgame=endgame,endgames,ending,endings,end game",
	extreme: "best=best,strongest; worst=worst,weakest",
	gameKind: "on-time=on time,flagged,timeout,timeouts,timed out,out of time,on the clock; mate=mated,checkmated,by checkmate,by mate,in checkmate,in mate;" +
		"short=short,shortest,quick,quickest,fastest,miniature,miniatures; after-loss=tilt,tilter,tilted,after a loss,after losing,after a defeat; long=long games,longest,long game;" +
		"stronger=stronger,higher rated,better players,above me,upset,upsets; weaker=weaker,lower rated,worse players,below me;" +
		"thrown=threw,throw,thrown,blew,blown,was winning,winning position,winning positions,won position,piece up,not win; comeback=comeback,comebacks,came back,swindle,swindled,was losing,lost position,losing position;" +
		"blunder=blundered,with a blunder,with blunders; clean=no blunders,without blunders,without a blunder,zero blunders,not blunder,without any blunders,no blunder",
	opening: "alekhine=alekhine,alekhines; benko; benoni; bird=bird,birds; bishops opening; blackmar; bogo; caro kann=caro,caro kann,carokann; catalan; center game=centre game; colle;" +
		"danish; dutch; english; englund; four knights; french; giuoco=giuoco,giuoco piano; grob; grunfeld=grunfeld,gruenfeld; italian; kings gambit; kings indian=kings indian,kid; latvian;" +
		"london; modern; nimzo indian=nimzo,nimzo indian; larsen; nimzowitsch; owen=owen,owens; philidor; pirc; polish; ponziani; queens gambit; queens gambit declined=queens gambit declined,qgd;" +
		"queens gambit accepted=queens gambit accepted,qga; queens indian; russian game=petrov,petroff,petrovs,russian; ruy lopez=ruy,ruy lopez,spanish; reti; scandinavian=scandinavian,scandi;" +
		"scotch; slav; semi slav; sicilian; tarrasch; torre; trompowsky; vienna; najdorf; dragon; alapin; sveshnikov; smith morra=smith morra,morra; evans; fried liver; two knights defense=two knights defence;" +
		"berlin; winawer; budapest; stafford; stonewall; jobava; hippopotamus=hippo,hippopotamus; bongcloud",
}

type detail struct {
	kind  kind
	value string
}

const longestPhrase = 3

var lexicon = sync.OnceValue(func() map[string]detail {
	all := map[string]detail{}
	for k, values := range phrases {
		for entry := range strings.SplitSeq(values, ";") {
			value, wordings, several := strings.Cut(strings.TrimSpace(entry), "=")
			if !several {
				wordings = value
			}
			for wording := range strings.SplitSeq(wordings, ",") {
				all[wording] = detail{k, value}
			}
		}
	}
	return all
})

func textOf(words []word) string {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = w.text
	}
	return strings.Join(texts, " ")
}

// markDetails gives each word that belongs to a detail its kind. The longest phrase wins.
func markDetails(words []word, now time.Time) {
	for i := 0; i < len(words); i++ {
		found, length := detail{}, 0
		if since, until, n := periodAt(words[i:], now); n > 0 {
			found, length = detail{period, since.Format(time.DateOnly) + " " + until.Format(time.DateOnly)}, n
		} else if shapeOf(words[i].text) == string(square) {
			found, length = detail{square, words[i].text}, 1
		}
		for n := min(longestPhrase, len(words)-i); n > 0 && length == 0; n-- {
			if d, is := lexicon()[textOf(words[i:i+n])]; is {
				found, length = d, n
			}
		}
		for n := range length {
			words[i+n].kind = found.kind
		}
		if length > 0 {
			words[i].value, i = found.value, i+length-1
		}
	}
}

var numberWords = strings.Fields("zero one two three four five six seven eight nine ten")

// numberOf reads "12", "12th" or "twelve", or returns 0.
func numberOf(w word) int {
	n, _ := strconv.Atoi(strings.TrimRight(w.text, "stndrh"))
	return max(n, slices.Index(numberWords, w.text), map[string]int{"twelve": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "fifty": 50, "hundred": 100, "few": 3, "couple": 2}[w.text])
}

// find returns the place of the first word that gives a kind of detail, or -1.
func find(words []word, k kind) int {
	return slices.IndexFunc(words, func(w word) bool { return w.kind == k && w.value != "" })
}

func valueOf(words []word, k kind) string {
	if i := find(words, k); i >= 0 {
		return words[i].value
	}
	return ""
}

// has reports whether some words hold any of some phrases, which commas set apart.
func has(words []word, phrases string) bool {
	text := " " + textOf(words) + " "
	return slices.ContainsFunc(strings.Split(phrases, ","), func(phrase string) bool { return strings.Contains(text, " "+phrase+" ") })
}

// numberAfter returns the number that follows one of some words, or 0.
func numberAfter(words []word, markers string) int {
	for i := 1; i < len(words); i++ {
		if n := numberOf(words[i]); n > 0 && words[i].kind != period && has(words[i-1:i], markers) {
			return n
		}
	}
	return 0
}

// numberBefore returns the number that comes before one of some words, or 0.
func numberBefore(words []word, markers string) int {
	backwards := slices.Clone(words)
	slices.Reverse(backwards)
	return numberAfter(backwards, markers)
}
