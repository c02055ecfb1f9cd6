package puzzle

import (
	"kibitz/engine/uci"
	"math"
)

func points(l uci.Line) float64 {
	return 100 / (1 + math.Exp(-0.00368208*float64(max(-1000, min(1000, l.Score.Worth())))))
}
