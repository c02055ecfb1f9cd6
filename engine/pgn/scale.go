package pgn

import "strings"

// RatingScale is a pool of ratings: a site's at one speed, or FIDE's. The zero value is Lichess's rapid.
type RatingScale string

// FIDE is the scale of a game that was played over the board.
const FIDE RatingScale = "FIDE"

// RatingScaleOf returns the scale of a site's ratings at a speed. Rapid stands in for any other than bullet, blitz and
// classical, and Lichess's for those of an unknown site.
func RatingScaleOf(site Site, speed Speed) RatingScale {
	if site.Host() == "" || speed != Bullet && speed != Blitz && (speed != Classical || site != Lichess) {
		speed = Rapid
	}
	if site != ChessCom {
		site = Lichess
	}
	return RatingScale(site.Host() + " " + string(speed))
}

// RatingScaleTag names the scale of a game's ratings, if that is not of its own site and speed.
const RatingScaleTag = "RatingScale"

// RatingScale returns the scale of the game's ratings.
func (g *Game) RatingScale() RatingScale {
	switch host, speed, _ := strings.Cut(g.Tags.Get(RatingScaleTag), " "); {
	case strings.EqualFold(host, string(FIDE)):
		return FIDE
	case host != "":
		return RatingScaleOf(Tags{{"Site", host}}.Site(), Speed(speed))
	}
	return RatingScaleOf(g.Tags.Site(), g.Speed())
}
