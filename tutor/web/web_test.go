package web_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"kibitz/tutor/web"
)

var quick = web.Client{RetryWait: time.Millisecond}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func get(ctx context.Context, c web.Client, url string, header http.Header) (string, error) {
	resp, err := c.Get(ctx, url, header)
	if err != nil {
		return "", err
	}
	body, err := io.ReadAll(resp.Body)
	return string(body), errors.Join(err, resp.Body.Close())
}

func TestUserAgentNamesTheProgramAndAContact(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.UserAgent()) })
	for override, want := range map[string]string{"": "username: ann", "ann\r\n(home)": "ann   home "} {
		t.Setenv("KIBITZ_CONTACT", override)
		if got, err := get(t.Context(), web.Client{Contact: "username: ann"}, url, nil); got != "kibitz/"+web.Version+" (terminal chess tutor; "+want+")" {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

func TestOnlyPassingFailuresAreRetried(t *testing.T) {
	for _, c := range []struct {
		status     int
		retryAfter string
		requests   int32
	}{{503, "", 4}, {429, "0", 4}, {429, "3600", 1}, {404, "", 1}} {
		var requests atomic.Int32
		url := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			requests.Add(1)
			w.Header().Set("Retry-After", c.retryAfter)
			http.Error(w, "why", c.status)
		})
		_, err := get(t.Context(), quick, url, nil)
		if refusal, ok := errors.AsType[*web.StatusError](err); !ok || refusal.Code != c.status || string(refusal.Body) != "why\n" || requests.Load() != c.requests {
			t.Errorf("%v: %v after %d requests", c, err, requests.Load())
		}
	}
}

func TestOfflineIsNamed(t *testing.T) {
	server := httptest.NewServer(nil)
	server.Close()
	_, err := get(t.Context(), quick, server.URL+"?secret", nil)
	if failure, ok := errors.AsType[*web.NetworkError](err); !ok || !failure.Offline || !strings.Contains(err.Error(), "internet connection") || strings.Contains(err.Error(), "secret") {
		t.Errorf("got %v", err)
	}
}

func TestSilenceEndsAnExchangeButSlownessDoesNot(t *testing.T) {
	client := web.Client{Idle: 400 * time.Millisecond}
	for _, pieces := range []int{0, 30} {
		url := serve(t, func(w http.ResponseWriter, r *http.Request) {
			for range pieces {
				fmt.Fprint(w, "x")
				w.(http.Flusher).Flush()
				time.Sleep(client.Idle / 20)
			}
			<-r.Context().Done()
		})
		body, err := get(t.Context(), client, url, nil)
		if failure, ok := errors.AsType[*web.NetworkError](err); len(body) != pieces || !ok || failure.Cut != (pieces > 0) || !strings.Contains(err.Error(), "stopped answering") {
			t.Errorf("got %q, %v", body, err)
		}
	}
}

func TestCancellingIsNotANetworkFailure(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	url := serve(t, func(_ http.ResponseWriter, r *http.Request) {
		cancel()
		<-r.Context().Done()
	})
	if _, err := get(ctx, quick, url, nil); err == nil || err.Error() != context.Canceled.Error() {
		t.Errorf("got %v", err)
	}
}

func TestSecretsFollowARedirectOnlyOnTheSameHost(t *testing.T) {
	echo := func(w http.ResponseWriter, r *http.Request) {
		if to := r.FormValue("to"); to != "" {
			http.Redirect(w, r, to, http.StatusFound)
			return
		}
		fmt.Fprint(w, r.Header.Get("Authorization"), r.Header.Get("X-Api-Key"))
	}
	home, other := serve(t, echo), serve(t, echo)
	for to, want := range map[string]string{home: "ab", other: ""} {
		if got, err := get(t.Context(), quick, home+"?to="+to, http.Header{"Authorization": {"a"}, "X-Api-Key": {"b"}}); got != want || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestARedirectLoopEnds(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/", http.StatusFound) })
	if _, err := get(t.Context(), quick, url, nil); err == nil || !strings.Contains(err.Error(), "loop") {
		t.Errorf("got %v", err)
	}
}
