package puzzle

import (
	"math/rand/v2"
	"strings"
	"sync"

	"kibitz/assets"
	"kibitz/engine/rules"
)

var openingRows = sync.OnceValue(func() []string { return strings.Split(strings.TrimSpace(assets.Openings), "\n") })

// RandomOpening returns the end of one of the named opening lines, as a place for a walk to start.
func RandomOpening(random *rand.Rand) *rules.Position {
	row := openingRows()[random.IntN(len(openingRows()))]
	p, _ := rules.Start().PlayText(row[strings.LastIndexByte(row, '\t')+1:]) // package rules tests every row
	return p
}
