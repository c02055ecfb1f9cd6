package play_test

import (
	"slices"
	"testing"
	"time"

	"kibitz/tutor/bot"
	"kibitz/tutor/play"
	"kibitz/tutor/tutortest"
)

// BenchmarkGame plays 40 moves at two seconds each, and reports how long the student waits: from each move to
// its verdict, with the write to disk, and to its reason, and from the end to the complete review.
func BenchmarkGame(b *testing.B) {
	const moves, thought = 40, 2 * time.Second
	var verdicts, reasons []time.Duration
	var review time.Duration
	for b.Loop() {
		p, peer := start(b, tutortest.New(b), play.Options{Seed: 5, Rating: 1500}), bot.Bot{Rating: 1500, Seed: 6}
		for s := p.turn(); !s.Over() && len(s.Moves) < 2*moves; s = p.turn() {
			reply, err := peer.Reply(b.Context(), bot.Turn{Position: s.Position})
			must(b, err)
			time.Sleep(thought)
			moved := time.Now()
			must(b, p.Move(s.Position, reply.Move))
			p.until(func(s play.State) bool { return !s.Judging })
			verdicts = append(verdicts, time.Since(moved))
			p.until(func(s play.State) bool { return !s.Explaining })
			reasons = append(reasons, time.Since(moved))
		}
		ended := time.Now()
		_ = p.Resign() // unless the game is over already
		p.until(reviewed)
		review = max(review, time.Since(ended))
	}
	slices.Sort(verdicts)
	slices.Sort(reasons)
	b.ReportMetric(float64(len(verdicts)), "verdicts")
	b.ReportMetric(float64(verdicts[len(verdicts)/2].Milliseconds()), "median-verdict-ms")
	b.ReportMetric(float64(verdicts[len(verdicts)-1].Milliseconds()), "slowest-verdict-ms")
	b.ReportMetric(float64(reasons[len(reasons)/2].Milliseconds()), "median-reason-ms")
	b.ReportMetric(float64(reasons[len(reasons)-1].Milliseconds()), "slowest-reason-ms")
	b.ReportMetric(float64(review.Milliseconds()), "review-ms")
}
