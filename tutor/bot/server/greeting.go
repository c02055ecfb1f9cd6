package server

import (
	"bufio"
	"io"
	"strings"
	"time"
)

// greetingPatience is how long a client has to speak. One that wants an engine does so as it starts it.
const greetingPatience = time.Second

// Greeting reports whether an input opens with the command "uci", as a GUI's does. If so, it returns the
// whole input for [Server.Serve]; otherwise the input is of no further use.
func Greeting(in io.Reader) (io.Reader, bool) {
	rest := bufio.NewReader(in)
	first := make(chan string, 1)
	go func() {
		line, _ := rest.ReadSlice('\n') // a failure leaves a line that is no greeting, or the last
		first <- string(line)
	}()
	select {
	case line := <-first:
		if strings.Trim(line, "\ufeff \t\r\n") == "uci" {
			return io.MultiReader(strings.NewReader(line), rest), true
		}
	case <-time.After(greetingPatience):
	}
	return nil, false
}
