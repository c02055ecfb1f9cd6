package sourcetest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
)

// Fault answers a request in place of the sites, which it may consult.
type Fault func(w http.ResponseWriter, r *http.Request, sites http.Handler)

// Answer returns the fault of a fixed answer.
func Answer(status int, body string) Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

// InternalError is Chess.com's report of its own failure, which has the status of a missing page.
var InternalError = Answer(http.StatusNotFound, `{"code":0,"message":"An internal error has occurred."}`)

// Blocked answers as each site does to a program that it does not like: with an HTML page.
func Blocked(w http.ResponseWriter, r *http.Request, sites http.Handler) {
	status := http.StatusNotFound
	if strings.HasPrefix(r.URL.Path, "/pub/") {
		status = http.StatusForbidden
	}
	Answer(status, "<!DOCTYPE html><html><body>Sorry</body></html>")(w, r, sites)
}

// Cut sends half of the answer and drops the connection.
func Cut(w http.ResponseWriter, r *http.Request, sites http.Handler) {
	sendHalf(w, r, sites)
	panic(http.ErrAbortHandler)
}

// Stall sends half of the answer and then nothing, until the client hangs up.
func Stall(w http.ResponseWriter, r *http.Request, sites http.Handler) {
	sendHalf(w, r, sites)
	<-r.Context().Done()
}

func sendHalf(w http.ResponseWriter, r *http.Request, sites http.Handler) {
	whole := httptest.NewRecorder()
	sites.ServeHTTP(whole, r)
	fmt.Fprint(w, whole.Body.String()[:whole.Body.Len()/2])
	_ = http.NewResponseController(w).Flush()
}
