package jobs

import (
	"context"
	"fmt"
	"slices"
	"time"

	"kibitz/engine/crash"
	"kibitz/tutor/history"
	"kibitz/tutor/source"
)

// Import is an import or a sync that has ended.
type Import struct {
	history.Report
	Err     error
	Unasked bool // it is the sync at launch, of which only news is worth telling
}

// Bring imports what the student has typed or pasted. Its first games are reviewed while the rest arrive.
func (q *Queue) Bring(text string) {
	q.startImport(false, func(ctx context.Context, o history.Options) (history.Report, error) {
		return q.importer.Bring(ctx, text, o)
	})
}

// Sync fetches the new games of the student's accounts.
func (q *Queue) Sync() { q.sync(false) }

// SyncNewAccounts is Sync if an account has been saved since the last.
func (q *Queue) SyncNewAccounts() {
	q.mu.Lock()
	isNew := func(a source.Account) bool { return !slices.Contains(q.accounts, a) }
	anyNew := q.status.Importing == 0 && slices.ContainsFunc(history.Accounts(q.settings.Choices()), isNew)
	q.mu.Unlock()
	if anyNew {
		q.Sync()
	}
}

func (q *Queue) sync(unasked bool) {
	q.update(func(*Status) { q.accounts = history.Accounts(q.settings.Choices()) })
	q.startImport(unasked, q.importer.Sync)
}

func (q *Queue) startImport(unasked bool, bring func(context.Context, history.Options) (history.Report, error)) {
	options := history.Options{
		Progress: func(sofar history.Report) { q.update(func(s *Status) { s.Arriving = sofar.Imported }) },
		Throttled: func(host string, pause time.Duration) {
			q.update(func(s *Status) {
				s.Throttled = fmt.Sprintf("%s asks for a pause; the import goes on in %v.", host, pause.Round(time.Second))
			})
		},
	}
	q.update(func(s *Status) {
		ctx := q.ctx
		if ctx == nil {
			return
		}
		s.Importing++
		q.running.Go(func() {
			defer crash.Guard()
			report, err := bring(ctx, options)
			q.update(func(s *Status) {
				s.Importing, s.Arriving, s.Throttled = s.Importing-1, 0, ""
				q.imports = append(q.imports, Import{report, err, unasked})
			})
		})
	})
}
