package server

import (
	"bufio"
	"io"
	"strings"
	"time"
)

// greetingPatience is how long a client has to speak. One that wants an engine does so as it starts it.
const greetingPatience = time.Second

// Greeting reports whether an input opens with the command "uci", as a GUI's does. It returns the whole input,
// to be read in its place.
func Greeting(in io.Reader) (io.Reader, bool) {
	first, whole := make(chan string, 1), &replay{ready: make(chan struct{})}
	go func() {
		rest := bufio.NewReader(in)
		line, _ := rest.ReadSlice('\n') // a failure leaves a line that is no greeting, or the last
		first <- string(line)
		whole.input = io.MultiReader(strings.NewReader(string(line)), rest)
		close(whole.ready)
	}()
	select {
	case line := <-first:
		return whole, strings.Trim(line, "\ufeff \t\r\n") == "uci"
	case <-time.After(greetingPatience):
		return whole, false
	}
}

// replay is an input from its start, once its first line has come.
type replay struct {
	ready chan struct{}
	input io.Reader
}

func (r *replay) Read(p []byte) (int, error) {
	<-r.ready
	return r.input.Read(p)
}
