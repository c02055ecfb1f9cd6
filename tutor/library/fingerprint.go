package library

import (
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
)

// fingerprint finds a game again. Its key is a hash of the moves and then one of the tags.
type fingerprint struct {
	store.Fingerprint
	key string
}

const (
	// hashBytes is the size of each half of a key.
	hashBytes = 10
	// shortPlies is the length under which other games may well have the same moves, as the best known short draws do.
	shortPlies = 40
)

func fingerprintOf(g Game) fingerprint {
	tags, plies := g.Score.Tags, len(g.Score.Main.Moves)
	players := [2]string{tags.Player(rules.White), tags.Player(rules.Black)}
	var f fingerprint
	f.Address, f.Tags = address(tags), []string{strings.Trim(tags.Get("Round"), "-")}
	if plies < shortPlies {
		f.Tags = append(f.Tags, tags.Get("Event"), tags.Get("WhiteElo"), tags.Get("BlackElo"))
		f.Sketch = f.Address == "" && (plies == 0 || slices.Contains(players[:], ""))
	}
	moves := []byte(g.Score.Start.FEN())
	for _, m := range g.Score.Main.Moves {
		moves = append(moves, byte(m.Move.From), byte(m.Move.To), byte(m.Move.Promotion))
	}
	identity := f.Address
	if f.Sketch {
		identity = g.Score.String() // chapters of a repertoire may differ only in their notes
	} else if identity == "" {
		var began int64
		if t := tags.Time(); !t.IsZero() {
			began = t.Unix()
		}
		identity = fmt.Sprintf("%q %s %q %d", players, g.Score.Result, f.Tags, began)
	}
	ofMoves, ofTags := sha256.Sum256(moves), sha256.Sum256([]byte(identity))
	f.key = string(ofMoves[:hashBytes]) + string(ofTags[:hashBytes])
	return f
}

func (w *Writer) index(f fingerprint, id store.GameID) error {
	f.Game = id
	return store.Fingerprints.Put(w.Tx, f.key, f.Fingerprint)
}

// address returns what identifies a game on its site, whichever form its link has, or "".
func address(tags pgn.Tags) string {
	const lichessID = 8 // a player's own link has four more letters
	link, _, _ := strings.Cut(strings.ReplaceAll(tags.URL(), "#", "?"), "?")
	_, id, _ := strings.Cut(link, "lichess.org/")
	switch site := tags.Site(); {
	case site == pgn.Lichess && len(id) >= lichessID:
		id, _, _ = strings.Cut(id, "/")
		if len(id) == lichessID+4 {
			return id[:lichessID]
		}
		return id
	case site == pgn.ChessCom && strings.Contains(link, "/game"):
		return path.Base(link)
	}
	return ""
}
