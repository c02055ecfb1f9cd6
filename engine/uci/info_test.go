package uci

import (
	"strings"
	"testing"
	"time"

	"kibitz/engine/rules"
)

func (e *Engine) SetPatience(d time.Duration) { e.patience = d }

func FuzzEngineOutput(f *testing.F) {
	f.Add("info depth 3 seldepth 4 multipv 1 score cp 20 nodes 77 pv e2e4 e7e5")
	f.Add("info score mate -2 upperbound pv e2e4")
	f.Add("info multipv -1 score cp pv")
	f.Fuzz(func(t *testing.T, text string) {
		s := search{Request: Request{Position: rules.Start(), Lines: 1}, choices: rules.Start().Moves()}
		if report, ok := parseInfo(text); ok {
			s.add(report)
		}
		result, _ := s.finish()
		for _, line := range result.Lines {
			if _, err := rules.Start().PlayLine(line.Moves); err != nil || len(line.Moves) == 0 {
				t.Errorf("accepted %v: %v", line, err)
			}
		}
	})
}

func TestAStoredLineIsReadWholeAndAnEnginesIsCut(t *testing.T) {
	moves := strings.Repeat(" g1f3 g8f6 f3g1 f6g8", 8)
	var stored Line
	if err := stored.UnmarshalText([]byte("cp 0 1" + moves)); err != nil || len(stored.Moves) != 32 {
		t.Errorf("read %d stored moves: %v", len(stored.Moves), err)
	}
	if report, _ := parseInfo("info score cp 0 pv" + moves); len(report.Moves) != longestLine {
		t.Errorf("took %d of an engine's moves", len(report.Moves))
	}
}
