package tutor

import (
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"kibitz/engine/pgn"
	"kibitz/store"
)

// Filing is the records of a game, ready to be stored. It is a tenth of the size of the game's score.
type Filing struct {
	Game  store.Game
	Entry store.Entry

	key         string
	fingerprint store.Fingerprint
}

// hashBytes is the size of each half of a fingerprint's key.
const hashBytes = 10

// File works out the records of a game whose PGN and Score agree.
func File(g Game) Filing {
	f, tags := Filing{Game: g.Game, Entry: entryOf(g)}, g.Score.Tags
	f.fingerprint = store.Fingerprint{Address: address(tags), Tags: []string{strings.Trim(tags.Get("Round"), "-")}}
	if f.short() {
		f.fingerprint.Tags = append(f.fingerprint.Tags, tags.Get("Event"), tags.Get("WhiteElo"), tags.Get("BlackElo"))
		f.fingerprint.Sketch = f.fingerprint.Address == "" && (f.Entry.Moves == 0 || slices.Contains(f.Entry.Players[:], ""))
	}
	if began := tags.Time(); !began.IsZero() {
		f.fingerprint.Began = began.Unix()
	}
	moves := []byte(g.Score.Start.FEN())
	for _, m := range g.Score.Main.Moves {
		moves = append(moves, byte(m.Move.From), byte(m.Move.To), byte(m.Move.Promotion))
	}
	identity := f.fingerprint.Address
	if f.fingerprint.Sketch {
		identity = g.Score.String() // chapters of a repertoire may differ only in their notes
	} else if identity == "" {
		identity = fmt.Sprintf("%q %s %q %d", f.Entry.Players, f.Entry.Result, f.fingerprint.Tags, f.fingerprint.Began)
	}
	ofMoves, ofTags := sha256.Sum256(moves), sha256.Sum256([]byte(identity))
	f.key = string(ofMoves[:hashBytes]) + string(ofTags[:hashBytes])
	return f
}

// short reports whether other games may well have the same moves: the best known short draws take under 40 plies.
func (f *Filing) short() bool { return f.Entry.Moves < 40 }

// address returns what identifies a game on its site, whichever form its link has, or "".
func address(tags pgn.Tags) string {
	const lichessID = 8 // a player's own link has four more letters
	link, _, _ := strings.Cut(strings.ReplaceAll(tags.URL(), "#", "?"), "?")
	_, id, _ := strings.Cut(link, "lichess.org/")
	switch site := tags.Site(); {
	case site == pgn.Lichess && len(id) >= lichessID:
		if id, _, _ = strings.Cut(id, "/"); len(id) == lichessID+4 {
			return id[:lichessID]
		}
		return id
	case site == pgn.ChessCom && strings.Contains(link, "/game"):
		return path.Base(link)
	}
	return ""
}

// PutFiling stores a game with its row in the list, and numbers it if it is new.
func (t *Tutor) PutFiling(tx *store.Tx, f *Filing) error {
	if f.Game.ID == 0 {
		id, err := store.Games.Next(tx)
		if err != nil {
			return err
		}
		f.Game.ID, f.Game.Added = store.GameID(id), t.Now()
	}
	id := f.Game.ID
	if f.Entry.ID, f.Entry.Student, f.fingerprint.Game = id, f.Game.Student, id; f.Entry.Time.IsZero() {
		f.Entry.Time = f.Game.Added
	}
	if !f.Game.Ongoing {
		if err := store.Fingerprints.Put(tx, f.key, f.fingerprint); err != nil {
			return err
		}
	}
	if err := store.Games.Put(tx, id, f.Game); err != nil {
		return err
	}
	return store.Entries.Put(tx, id, f.Entry)
}
