// Package web is kibitz's HTTP client. It names the program to servers, tries again after a passing
// failure, gives up on a silent connection but never on a slow one, and words its errors for users.
package web

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

// Version is the program's version in the User-Agent. It comes from the build.
var Version = buildVersion()

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "dev"
}

const (
	retries      = 3
	maxRedirects = 10
	// maxWait is the longest Retry-After that is sat out; beyond it, the user is better told.
	maxWait = 5 * time.Minute
)

// Client makes requests. The zero Client is ready to use, and goroutines may share one.
type Client struct {
	// Contact tells a server's operator who is asking. KIBITZ_CONTACT overrides it.
	Contact string
	// Idle is how long a server may stay silent, before its answer or within it. Zero is a minute.
	Idle time.Duration
	// RetryWait is the pause before the first retry, which doubles with each. Zero is half a second.
	RetryWait time.Duration
	// RateLimitWait is the least pause after a 429.
	RateLimitWait time.Duration
	// Transient, if set, picks out other refusals that are worth trying again.
	Transient func(*StatusError) bool
	// OnRateLimit, if set, is told of each pause after a 429, so that the user can be.
	OnRateLimit func(host string, pause time.Duration)
}

// Get is [Client.Do] for a GET with the given headers, which may be nil.
func (c Client) Get(ctx context.Context, url string, header http.Header) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	req.Header = header
	return c.Do(req)
}

// Do sends a request, and again up to three times after a network failure, a 429 or a 5xx. It
// returns a response only with a 2xx status or 304, and the caller must close its body. Any other
// status is a [*StatusError]. A network failure, here or while the body is read, is a
// [*NetworkError]; cancelling gives the context's error.
//
// A redirect to another host, port or scheme carries none of the caller's headers but Accept.
func (c Client) Do(req *http.Request) (*http.Response, error) {
	if req.URL.Host == "" || req.URL.Scheme != "http" && req.URL.Scheme != "https" {
		return nil, errors.New("the address " + req.URL.Redacted() + " must start with https:// or http://")
	}
	req = req.Clone(req.Context())
	if req.Header == nil {
		req.Header = http.Header{}
	}
	req.Header.Set("User-Agent", c.userAgent())
	retryable, err := retryablehttp.FromRequest(req)
	if err != nil {
		return nil, err
	}
	client := retryablehttp.Client{
		HTTPClient:   &http.Client{Transport: idleTransport{cmp.Or(c.Idle, time.Minute)}, CheckRedirect: checkRedirect},
		RetryMax:     retries,
		RetryWaitMin: cmp.Or(c.RetryWait, time.Second/2),
		RetryWaitMax: maxWait,
		CheckRetry:   c.checkRetry,
		Backoff:      c.backoff,
		ErrorHandler: retryablehttp.PassthroughErrorHandler,
	}
	resp, err := client.Do(retryable)
	switch {
	case err != nil:
		if resp != nil {
			_ = resp.Body.Close()
		}
		return nil, explain(req.Context(), req.URL.Host, err, false)
	case resp.StatusCode/100 != 2 && resp.StatusCode != http.StatusNotModified:
		return nil, refusal(resp)
	}
	return resp, nil
}

func (c Client) userAgent() string {
	agent := "kibitz/" + Version + " (terminal chess tutor"
	if contact := cmp.Or(os.Getenv("KIBITZ_CONTACT"), c.Contact); contact != "" {
		agent += "; " + strings.Map(func(r rune) rune {
			if r < ' ' || r > '~' || r == '(' || r == ')' {
				return ' '
			}
			return r
		}, contact)
	}
	return agent + ")"
}

func (c Client) checkRetry(ctx context.Context, resp *http.Response, err error) (bool, error) {
	// A server that was silent for so long once is not worth three more waits.
	if errors.Is(err, errSilent) || errors.Is(err, errRedirects) || retryablehttp.DefaultBackoff(0, 0, 0, resp) > maxWait {
		return false, nil
	}
	refused := err == nil && resp.StatusCode >= http.StatusBadRequest
	if refused && c.Transient != nil && c.Transient(refusal(resp)) {
		return true, nil
	}
	return retryablehttp.DefaultRetryPolicy(ctx, resp, err)
}

func (c Client) backoff(least, most time.Duration, attempt int, resp *http.Response) time.Duration {
	pause := retryablehttp.DefaultBackoff(least, most, attempt, resp)
	if resp != nil && resp.StatusCode == http.StatusTooManyRequests {
		pause = max(pause, c.RateLimitWait)
		if c.OnRateLimit != nil {
			c.OnRateLimit(resp.Request.URL.Host, pause)
		}
	}
	return pause
}

// checkRedirect is stricter than net/http, which lets Authorization go to a subdomain or another
// port, and other secret headers anywhere.
func checkRedirect(req *http.Request, via []*http.Request) error {
	if len(via) >= maxRedirects {
		return errRedirects
	}
	if first := via[0].URL; req.URL.Host != first.Host || req.URL.Scheme != first.Scheme {
		for name := range req.Header {
			if name != "User-Agent" && name != "Accept" {
				req.Header.Del(name)
			}
		}
	}
	return nil
}
