package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"os"

	"github.com/charmbracelet/x/term"
)

// printJSON writes a value as one line.
func (p *program) printJSON(value any) error {
	encoder := json.NewEncoder(p.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// notef writes a line that is not a result.
func (p *program) notef(format string, args ...any) {
	fmt.Fprintln(p.err, p.plain(fmt.Sprintf(format, args...)))
}

// interactive reports whether a person can be asked a question or shown a screen.
func (p *program) interactive() bool { return isTerminal(p.in) && isTerminal(p.out) }

// canShow reports whether there is a way to play, review and drill: the screens, or the line mode, which needs no terminal.
func (p *program) canShow() bool { return p.screenReader || p.interactive() }

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(file.Fd())
}

// rounded keeps a number's first decimals, for JSON.
func rounded(x float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(x*scale) / scale
}
