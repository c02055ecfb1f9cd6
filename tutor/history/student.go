package history

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"kibitz/analysis/rating"
	"kibitz/engine/pgn"
	"kibitz/tutor/library"
	"kibitz/tutor/source"
)

// Candidate is a player who may be the student.
type Candidate struct {
	Name    string
	Games   int            // among those looked at
	Account source.Account // set if the games are an account's, which is saved if it is theirs
}

// mostCandidates is how many names are worth offering.
const mostCandidates = 5

// placeholders are what programs write for a player with no name.
var placeholders = []string{"", "anonymous", "nn", "n.n.", "white", "black", "unknown", "-"}

// candidates returns the players with the most games.
func candidates(games []library.Incoming) []Candidate {
	var found []Candidate
	places := map[string]int{}
	for i := range games {
		for _, name := range games[i].Entry.Players {
			key := nameKey(name)
			if slices.Contains(placeholders, key) || games[i].Entry.Moves == 0 {
				continue
			}
			if _, seen := places[key]; !seen {
				places[key], found = len(found), append(found, Candidate{Name: name})
			}
			found[places[key]].Games++
		}
	}
	slices.SortStableFunc(found, func(a, b Candidate) int { return cmp.Compare(b.Games, a.Games) })
	return found[:min(len(found), mostCandidates)]
}

// protagonist returns the one player whose games these plainly are, or "". They must be in four games of five,
// which allows for a few of other people's, and in more than anybody else.
func protagonist(games []library.Incoming) string {
	who := append(candidates(games), Candidate{}, Candidate{})
	if who[0].Games < 2 || who[0].Games == who[1].Games || 5*who[0].Games < 4*len(games) {
		return ""
	}
	return who[0].Name
}

// What makes it doubtful that a player is the student. The limits are chosen, not fitted.
const (
	farRating    = 400  // from the student's own, on Lichess's scale
	onlineMaster = 2400 // on the same
	boardMaster  = 2200 // as federations rate
	historyYears = 20   // since the player's last game
)

// portrait is what some games say of one player.
type portrait struct {
	ratings  []int // on Lichess's scale
	isMaster bool
	lastGame time.Time
}

func portraitOf(name string, games []library.Incoming) (p portrait) {
	player := names{nameKey(name): true}
	for i := range games {
		e := &games[i].Entry
		side, plays := player.seat(e).Color()
		if !plays {
			continue
		}
		master := onlineMaster
		if e.Site == pgn.OtherSite {
			master = boardMaster
		}
		if e.Ratings[side] > 0 {
			p.ratings = append(p.ratings, rating.ToLichess(e.RatingScale, e.Ratings[side]))
		}
		p.isMaster = p.isMaster || games[i].Titled[side] || e.Ratings[side] >= master
		if e.Time.After(p.lastGame) {
			p.lastGame = e.Time
		}
	}
	return p
}

// fitsRating compares a player with the rating that the student has. Neither is true if either has none.
func (in *intake) fitsRating(p portrait) (fits, differs bool) {
	if in.Settings.Choices().Rating == 0 || p.ratings == nil {
		return false, false
	}
	own := in.Settings.Rating()
	fits = slices.ContainsFunc(p.ratings, func(r int) bool { return max(r-own, own-r) <= farRating })
	return fits, !fits
}

// couldBeStudent reports whether nothing speaks against a file's protagonist being the student. People collect
// the games of masters, of today and of the past, far more often than they are one.
func (in *intake) couldBeStudent(name string, games []library.Incoming) bool {
	p := portraitOf(name, games)
	fits, differs := in.fitsRating(p)
	isHistoric := !p.lastGame.IsZero() && p.lastGame.Before(in.Now().AddDate(-historyYears, 0, 0))
	return fits || !differs && !p.isMaster && !isHistoric
}

// identify looks for the student in the files that have none of their names. Only a newcomer is taken for
// somebody unasked. After that, a file may well be a friend's.
func (in *intake) identify(files [][]library.Incoming) {
	for !in.declined {
		files = slices.DeleteFunc(slices.Clone(files), in.isAccountedFor)
		games := slices.Concat(files...)
		who := slices.DeleteFunc(candidates(games), func(c Candidate) bool { return in.others.has(c.Name) })
		if len(who) == 0 {
			return
		}
		if len(in.own) > 0 || !in.learnNewcomer(files) {
			in.ask(who)
		}
	}
}

// learnNewcomer takes the protagonist of each site's files for the student, and reports whether there was any.
func (in *intake) learnNewcomer(files [][]library.Incoming) bool {
	bySite := map[pgn.Site][]library.Incoming{}
	for _, games := range files {
		if len(games) > 0 {
			bySite[games[0].Entry.Site] = append(bySite[games[0].Entry.Site], games...)
		}
	}
	for _, games := range append(slices.Collect(maps.Values(bySite)), slices.Concat(files...)) {
		if name := protagonist(games); name != "" && in.couldBeStudent(name, games) {
			in.learn(name)
		}
	}
	return len(in.own) > 0
}

// isAccountedFor reports whether a file has games of the student's, or is that of somebody whom they have disowned.
func (in *intake) isAccountedFor(games []library.Incoming) bool {
	isOwn := func(g library.Incoming) bool { return g.Record.Student != "" || in.own.seat(&g.Entry) != "" }
	return slices.ContainsFunc(games, isOwn) || in.others.has(protagonist(games))
}

// ask has the student say which of some players they are, and reports whether they named one.
func (in *intake) ask(who []Candidate) bool {
	if in.options.Ask == nil {
		in.report.Candidates, in.declined = who, true
		return false
	}
	name := in.options.Ask(who)
	in.declined = !slices.ContainsFunc(who, func(c Candidate) bool { return nameKey(c.Name) == nameKey(name) })
	in.learn(name)
	return name != ""
}
