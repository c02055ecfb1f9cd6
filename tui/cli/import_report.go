package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"kibitz/engine/pgn"
	"kibitz/tutor"
	"kibitz/tutor/coach"
	"kibitz/tutor/history"
	"kibitz/tutor/jobs"
)

// watched returns options that tell how an import is going.
func (p *program) watched(o history.Options, m *meter) history.Options {
	o.Progress = func(r history.Report) { m.show("read "+coach.Plural(r.Imported+max(r.Duplicates, 0), "game"), -1) }
	o.Throttled = func(host string, pause time.Duration) {
		m.clear()
		p.notef("%s asks for a pause; going on in %v.", host, pause.Round(time.Second))
	}
	return o
}

type importJSON struct {
	Imported   int              `json:"imported"`
	Duplicates int              `json:"duplicates"`
	Skipped    []history.Remark `json:"skipped"`
	Players    []string         `json:"players"`
	Own        int              `json:"own"`
	Claimed    int              `json:"claimed"`
	Reviewed   int              `json:"reviewed"`
	Merged     int              `json:"merged"`
	Completed  int              `json:"completed"`
	LeftOut    int              `json:"left_out"`
	Warnings   []history.Remark `json:"warnings"`
}

// conclude reports on an import or a sync that may have failed part way, and reviews the student's games.
func (p *program) conclude(ctx context.Context, t *tutor.Tutor, r history.Report, failure error, f importFlags) error {
	if failure != nil && r.Imported+r.Duplicates+len(r.Skipped) == 0 {
		return failure
	}
	p.noteImport(r, f)
	if !f.json {
		failure = errors.Join(failure, p.print(r.Summary()))
	}
	var reviewed int
	if !f.noReview && ctx.Err() == nil && (len(r.Players) > 0 || r.Own > 0 || r.Imported == 0) {
		var err error
		if reviewed, err = p.reviewHistory(ctx, t); err != nil {
			failure = errors.Join(failure, fmt.Errorf("the games are stored, but not all are reviewed: %w", err))
		}
	}
	switch {
	case f.json:
		return errors.Join(failure, p.printJSON(importJSON{
			Imported: r.Imported, Duplicates: r.Duplicates, Merged: r.Merged, Completed: r.Completed, LeftOut: r.LeftOut,
			Players: append([]string{}, r.Players...), Own: r.Own, Claimed: r.Claimed, Reviewed: reviewed,
			Skipped: append([]history.Remark{}, r.Skipped...), Warnings: append([]history.Remark{}, r.Warnings...),
		}))
	case reviewed > 0:
		return errors.Join(failure, p.print("Reviewed "+coach.Plural(reviewed, "game")+". See `kibitz blindspots` and `kibitz progress`, or open `kibitz`."))
	}
	return failure
}

// mostRemarks keeps a file of variant games from filling the terminal.
const mostRemarks = 50

func (p *program) noteRemarks(label string, remarks []history.Remark) {
	for _, remark := range remarks[:min(len(remarks), mostRemarks)] {
		p.notef("%s %v", label, remark)
	}
	if len(remarks) > mostRemarks {
		p.notef("and %d more; --json lists them all", len(remarks)-mostRemarks)
	}
}

func (p *program) noteImport(r history.Report, f importFlags) {
	p.noteRemarks("skipped", r.Skipped)
	p.noteRemarks("warning:", r.Warnings)
	switch {
	case f.Player != "" && len(r.Players) == 0:
		p.notef("No game has a player named %q, so these games are stored as nobody's. `kibitz games` shows the names.", pgn.Clean(f.Player))
	case len(r.Candidates) > 0 && r.Candidates[0].Account.Site != "":
		account := r.Candidates[0].Account
		p.notef("%s is not your saved account, so its games are stored as somebody else's. If it is yours, `kibitz import %s %[1]s --me` says so.",
			account.Name, account.Site)
	case len(r.Candidates) > 0 && r.Own < r.Imported:
		names := make([]string, len(r.Candidates))
		for i, c := range r.Candidates {
			names[i] = fmt.Sprintf("%q", c.Name)
		}
		p.notef("It is not clear which player you are (%s), so kibitz stored %s as nobody's, unreviewed. `kibitz import --player NAME` claims yours.",
			strings.Join(names, ", "), coach.Plural(r.Imported-r.Own, "game"))
	case r.Own == 0 && r.Imported > 0:
		p.notef("These games are not yours, so they are stored as nobody's and not reviewed. `kibitz review NUMBER` reviews one.")
	}
}

func (p *program) reviewHistory(ctx context.Context, t *tutor.Tutor) (int, error) {
	meter := p.meter()
	at, err := t.Worker.ReviewAll(ctx, func(at jobs.Progress) {
		label := fmt.Sprintf("reviewed %d of %d", at.Done, at.Total)
		if at.Scoring() {
			label += fmt.Sprintf(", compared %d of %d with peers", at.Scored, at.ToScore)
		}
		meter.showLeft(label, at.Share(), at.Left)
	})
	meter.clear()
	for _, reason := range at.SetAside {
		p.notef("%s; `kibitz review NUMBER` tries it again", pgn.Clean(reason.Error()))
	}
	return at.Done, err
}
