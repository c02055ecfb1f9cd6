package uci

import "strings"

// lastWords is a writer that keeps the end of an engine's error output.
type lastWords struct{ tail []byte }

func (w *lastWords) Write(p []byte) (int, error) {
	const kept = 500
	w.tail = append(w.tail, p...)
	w.tail = w.tail[max(len(w.tail)-kept, 0):]
	return len(p), nil
}

// String returns the text on one line, safe to print.
func (w *lastWords) String() string {
	return strings.Map(printable, strings.Join(strings.Fields(string(w.tail)), " "))
}
