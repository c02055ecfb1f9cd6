package cli

import (
	"kibitz/analysis/skill"
	"kibitz/store"
	"kibitz/tutor/profile"
)

type profileJSON struct {
	Games       int             `json:"games"`
	Mistakes    int             `json:"mistakes"`
	Unexplained int             `json:"unexplained"`
	Scrambles   int             `json:"time_scrambles"`
	Bullet      int             `json:"bullet_games_left_out"`
	Assisted    int             `json:"assisted_games_left_out"`
	Unscored    int             `json:"unscored_games"`
	Early       bool            `json:"early"`
	TooEarly    bool            `json:"too_early"`
	Diagnosis   string          `json:"diagnosis"`
	Skills      []skillJSON     `json:"skills"`
	Blindspots  []blindspotJSON `json:"blindspots"`
	// Habits are the blindspots of the clock. They count games or moves, where the others share out the mistakes.
	Habits []blindspotJSON `json:"clock_habits"`
}

type blindspotJSON struct {
	Key            string        `json:"key"`
	Name           string        `json:"name"`
	Count          int           `json:"count"`
	Chances        int           `json:"chances"`
	PeerCount      float64       `json:"peer_count"`
	WorseThanPeers bool          `json:"worse_than_peers"`
	Urgency        float64       `json:"urgency"`
	Mastery        float64       `json:"mastery"`
	Fixed          bool          `json:"fixed"`
	Advice         string        `json:"advice"`
	Examples       []exampleJSON `json:"examples"`
}

type skillJSON struct {
	Key             string        `json:"key"`
	Name            string        `json:"name"`
	Count           int           `json:"count"`
	PeerCount       float64       `json:"peer_count"`
	WorseThanPeers  bool          `json:"worse_than_peers"`
	BetterThanPeers bool          `json:"better_than_peers"`
	Cost            float64       `json:"cost"`
	CostLow         float64       `json:"cost_low"`
	CostHigh        float64       `json:"cost_high"`
	Mastery         float64       `json:"mastery"`
	Advice          string        `json:"advice"`
	Blindspots      []string      `json:"blindspots"`
	Examples        []exampleJSON `json:"examples"`
}

func newSkillsJSON(skills []profile.Skill) []skillJSON {
	all := []skillJSON{}
	for _, s := range skills {
		e := s.Estimate
		out := skillJSON{
			Key: s.Key, Name: s.Name, Count: s.Misses, PeerCount: rounded(s.Peers, 1),
			WorseThanPeers: s.WorseThanPeers, BetterThanPeers: e.Standing == skill.Better,
			Cost: rounded(e.Cost, 2), CostLow: rounded(e.Low, 2), CostHigh: rounded(e.High, 2),
			Mastery: rounded(s.Mastery.Level, 3), Advice: s.Advice, Blindspots: []string{}, Examples: newExamplesJSON(s.Showcase()),
		}
		for _, b := range s.Patterns() {
			out.Blindspots = append(out.Blindspots, b.Key)
		}
		all = append(all, out)
	}
	return all
}

type exampleJSON struct {
	Game   store.GameID `json:"game"`
	FEN    string       `json:"fen"`
	Played string       `json:"played"`
	Best   string       `json:"best"`
}

func newProfileJSON(p profile.Profile) profileJSON {
	out := profileJSON{
		Games: len(p.Games), Mistakes: p.Mistakes, Unexplained: p.Unexplained, Scrambles: p.Scrambles,
		Bullet: p.Bullet, Assisted: p.Assisted, Unscored: p.Unscored, Early: p.Early, TooEarly: p.TooEarly(), Diagnosis: p.Diagnosis(),
		Skills: newSkillsJSON(p.Skills), Blindspots: []blindspotJSON{}, Habits: []blindspotJSON{},
	}
	for _, b := range p.Blindspots {
		if b.Pattern.Causes == nil {
			out.Habits = append(out.Habits, newBlindspotJSON(b))
		} else {
			out.Blindspots = append(out.Blindspots, newBlindspotJSON(b))
		}
	}
	return out
}

func newBlindspotJSON(b profile.Blindspot) blindspotJSON {
	return blindspotJSON{
		Key: b.Key, Name: b.Name, Count: b.Misses, Chances: b.Chances, PeerCount: rounded(b.Peers, 1), WorseThanPeers: b.WorseThanPeers,
		Urgency: rounded(b.Urgency, 6), Mastery: rounded(b.Mastery.Level, 3), Fixed: b.Mastery.Fixed, Advice: b.Advice, Examples: newExamplesJSON(b.Events),
	}
}

func newExamplesJSON(events []profile.Event) []exampleJSON {
	examples := []exampleJSON{}
	for _, e := range events[:min(len(events), examplesListed)] {
		if position, err := e.Position(); err == nil {
			examples = append(examples, exampleJSON{e.Game, position.FEN(), e.Played.First().String(), e.Best.First().String()})
		}
	}
	return examples
}
