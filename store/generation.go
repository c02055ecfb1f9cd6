package store

import "time"

// The tables of the optional language model. No record holds a key.
var (
	Generations = NewTable[string, Generation]("generations") // by a digest of the providers and the subject
	GateCounts  = NewTable[string, GateCount]("gate")         // one record, under GateKey
)

// GateKey is the key of the one record in [GateCounts].
const GateKey = "all"

// LanguageModel is the student's choice of language models.
type LanguageModel struct {
	On        bool        `json:"on,omitempty"`
	Providers [2]Provider `json:"providers"`         // the second is tried if the first fails
	Seconds   int         `json:"seconds,omitempty"` // that each has to answer
}

// Provider is a model on a service. One with no Service is not used.
type Provider struct {
	Service string `json:"service,omitempty"`
	URL     string `json:"url,omitempty"` // by default the service's own
	Model   string `json:"model,omitempty"`
}

// Generation is what a language model wrote for a prompt.
type Generation struct {
	Task   string    `json:"task"`
	System string    `json:"system,omitempty"`
	User   string    `json:"user,omitempty"`
	Text   string    `json:"text,omitempty"` // empty if the gate rejected it
	Model  string    `json:"model,omitempty"`
	Time   time.Time `json:"time"`
}

// GateCount is how all generations have ended.
type GateCount struct {
	Passed   int            `json:"passed"`
	Rejected map[string]int `json:"rejected,omitempty"` // by reason
	Failed   int            `json:"failed"`             // no provider replied
}
