package store

// Fingerprints finds the stored games that have certain moves. A key is a hash of the moves and then one of
// the tags. A fingerprint outlasts its game, so that a sync does not bring a deleted game back.
var Fingerprints = NewTable[string, Fingerprint]("fingerprints")

// Fingerprint is what tells a game from others with the same moves, besides its entry.
type Fingerprint struct {
	Game    GameID   `json:"g"`
	Address string   `json:"a,omitempty"` // its identifier on Lichess or Chess.com
	Tags    []string `json:"t,omitempty"` // the values of some tags, "" where unknown
	Sketch  bool     `json:"s,omitempty"` // it says too little of itself to match any but an exact copy
}
