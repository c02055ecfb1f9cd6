package uci

import (
	"strconv"
	"strings"

	"kibitz/engine/rules"
)

// Limits on what is believed of an engine.
const (
	longestLine  = 24 // plies; nobody follows more, and the tail of a line is its least sound part
	largestScore = 100_000
)

// info is an engine's report of one scored line.
type info struct {
	Line
	rank      int // from 1
	nodes     int
	tableHits int
	bound     bool // the score is only a limit, and the moves are not to be relied on
}

// parseInfo reads an "info" line. It is false unless the line has moves and a score.
func parseInfo(text string) (info, bool) {
	report, scored := info{rank: 1}, false
	words := strings.Fields(text)
	if len(words) == 0 || words[0] != "info" {
		return report, false
	}
	for i := 1; i+1 < len(words); i++ {
		switch words[i] {
		case "string":
			return report, false
		case "lowerbound", "upperbound":
			report.bound = true
		case "depth":
			report.Depth, _ = strconv.Atoi(words[i+1])
		case "multipv":
			report.rank, _ = strconv.Atoi(words[i+1])
		case "nodes":
			report.nodes, _ = strconv.Atoi(words[i+1])
		case "tbhits":
			report.tableHits, _ = strconv.Atoi(words[i+1])
		case "score":
			if i+2 < len(words) {
				report.Score, scored = parseScore(words[i+1], words[i+2])
			}
		case "pv":
			report.Moves = parseMoves(words[i+1 : min(i+1+longestLine, len(words))])
		}
	}
	return report, scored && len(report.Moves) > 0 && report.rank > 0
}

func parseScore(unit, value string) (Score, bool) {
	n, err := strconv.Atoi(value)
	switch {
	case err != nil || n > largestScore || n < -largestScore:
		return Score{}, false
	case unit == "mate":
		return Score{Mate: n}, n != 0
	default:
		return Score{Centipawns: n}, unit == "cp"
	}
}

// parseMoves reads moves up to the first word that is not one.
func parseMoves(words []string) (moves []rules.Move) {
	for _, word := range words {
		var m rules.Move
		if m.UnmarshalText([]byte(word)) != nil || m.IsZero() {
			break
		}
		moves = append(moves, m)
	}
	return moves
}
