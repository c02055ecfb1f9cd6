package attempt

// Feedback says how an attempt stands: what came of the last step, or else what the student is to do.
type Feedback struct {
	Tone     Tone
	Headline string
	Text     string
}

// Tone is the kind of news that a Feedback brings.
type Tone uint8

// The tones.
const (
	Task  Tone = iota // there is none yet
	Right             // a good move, or an exercise solved
	Mixed             // done with help, or sound but not what was asked
	Wrong
	Hint
)

// Says returns feedback in the tone.
func (t Tone) Says(headline, text string) Feedback { return Feedback{t, headline, text} }
