package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"

	"kibitz/engine/pgn"
)

var (
	errSilent    = errors.New("the server stopped answering")
	errRedirects = errors.New("the server redirects in a loop")
)

// StatusError is a server's refusal.
type StatusError struct {
	Host string
	Code int
	Body []byte // the start of the answer, raw: not safe to print
}

func (e *StatusError) Error() string {
	text := strings.TrimSpace(fmt.Sprintf("%s answered %d %s", e.Host, e.Code, http.StatusText(e.Code)))
	switch {
	case e.Code == http.StatusTooManyRequests:
		text += ": it is limiting requests, so try again in a few minutes"
	case e.Code >= http.StatusInternalServerError:
		text += ": the trouble is on its side, so try again later"
	}
	return text
}

// refusal closes a response and returns it as an error. It may be called on the response again.
func refusal(resp *http.Response) *StatusError {
	body, _ := io.ReadAll(io.LimitReader(resp.Body, 4<<10)) // the status is the news; the body only adds to it
	_ = resp.Body.Close()
	resp.Body = io.NopCloser(bytes.NewReader(body))
	return &StatusError{Host: resp.Request.URL.Host, Code: resp.StatusCode, Body: body}
}

// NetworkError is a failure to reach a server, or to hear its answer to the end.
type NetworkError struct {
	Host    string
	Offline bool // no connection could be made at all
	Cut     bool // the answer had begun
	Err     error
}

func (e *NetworkError) Error() string {
	cause := pgn.Clean(e.Err.Error())
	switch {
	case e.Offline:
		return fmt.Sprintf("cannot reach %s: check your internet connection (%s)", e.Host, cause)
	case e.Cut:
		return fmt.Sprintf("the connection to %s broke off (%s)", e.Host, cause)
	}
	return fmt.Sprintf("no answer from %s: %s", e.Host, cause)
}

func (e *NetworkError) Unwrap() error { return e.Err }

// explain turns a transport's error into the package's own.
func explain(ctx context.Context, host string, err error, cut bool) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		err = wrapper.Err // without the address, whose query may be private
	}
	op, ok := errors.AsType[*net.OpError](err)
	offline := ok && (op.Op == "dial" || op.Op == "proxyconnect")
	if offline {
		err = op.Err
	}
	return &NetworkError{Host: host, Offline: offline, Cut: cut, Err: err}
}
