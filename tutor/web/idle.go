package web

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"
)

// idleTransport ends an exchange in which the server is silent for too long. Time that the caller
// spends between reads does not count.
type idleTransport struct{ limit time.Duration }

func (t idleTransport) RoundTrip(req *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithCancelCause(req.Context())
	timer := time.AfterFunc(t.limit, func() { cancel(errSilent) })
	req = req.WithContext(ctx)
	resp, err := http.DefaultTransport.RoundTrip(req)
	timer.Stop()
	if err != nil {
		defer cancel(nil)
		return nil, silenceOr(ctx, err)
	}
	resp.Body = &idleBody{body: resp.Body, req: req, timer: timer, limit: t.limit, cancel: cancel}
	return resp, nil
}

func silenceOr(ctx context.Context, err error) error {
	if errors.Is(context.Cause(ctx), errSilent) {
		return errSilent
	}
	return err
}

type idleBody struct {
	body   io.ReadCloser
	req    *http.Request
	timer  *time.Timer
	limit  time.Duration
	cancel context.CancelCauseFunc
}

func (b *idleBody) Read(p []byte) (int, error) {
	b.timer.Reset(b.limit)
	n, err := b.body.Read(p)
	b.timer.Stop()
	if err == nil || errors.Is(err, io.EOF) {
		return n, err
	}
	ctx := b.req.Context()
	if err = silenceOr(ctx, err); errors.Is(err, errSilent) {
		ctx = context.WithoutCancel(ctx) // the cancelling was the timer's, not the caller's
	}
	return n, explain(ctx, b.req.URL.Host, err, true)
}

func (b *idleBody) Close() error {
	defer b.cancel(nil)
	return b.body.Close()
}
