package pgn

import "strings"

// Scale is a pool of ratings: a site's at one speed, or FIDE's. The zero Scale is Lichess's rapid.
type Scale string

// FIDE is the scale of a game that was played over the board.
const FIDE Scale = "FIDE"

// ScaleOf returns the scale of a site's ratings at a speed. Rapid stands in for any other than bullet, blitz and
// classical, and Lichess's for those of an unknown site.
func ScaleOf(site Site, speed Speed) Scale {
	if site.Host() == "" || speed != Bullet && speed != Blitz && (speed != Classical || site != Lichess) {
		speed = Rapid
	}
	if site != ChessCom {
		site = Lichess
	}
	return Scale(site.Host() + " " + string(speed))
}

// RatingScaleTag names the scale of a game's ratings, if that is not of its own site and speed.
const RatingScaleTag = "RatingScale"

// RatingScale returns the scale of the game's ratings.
func (g *Game) RatingScale() Scale {
	switch host, speed, _ := strings.Cut(g.Tags.Get(RatingScaleTag), " "); {
	case strings.EqualFold(host, string(FIDE)):
		return FIDE
	case host != "":
		return ScaleOf(Tags{{"Site", host}}.Site(), Speed(speed))
	}
	return ScaleOf(g.Tags.Site(), g.Speed())
}
