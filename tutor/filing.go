package tutor

import (
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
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

// mostLookalikes bounds the games with the same moves and other tags that a game is compared with, or a file
// of one-move games would take quadratic time.
const mostLookalikes = 32

// Twin returns the number of the same game if it was ever stored, or else 0. Two games are the same if they
// have the same moves, and nothing that both say of themselves differs.
func (f *Filing) Twin(tx *store.Tx) (store.GameID, error) {
	exact, found, err := store.Fingerprints.Get(tx, f.key)
	if err != nil || found && store.Games.Has(tx, exact.Game) {
		return exact.Game, err
	}
	key := f.key[:hashBytes]
	for range mostLookalikes {
		if key, found = store.Fingerprints.Seek(tx, key+"\x00"); !found || key[:hashBytes] != f.key[:hashBytes] {
			break
		}
		other, _, err := store.Fingerprints.Get(tx, key)
		if err != nil {
			return 0, err
		}
		entry, stored, err := store.Entries.Get(tx, other.Game)
		if err != nil || stored && f.agrees(other, entry) {
			return other.Game, err
		}
	}
	return exact.Game, nil
}

func (f *Filing) agrees(other store.Fingerprint, e store.Entry) bool {
	own := f.fingerprint
	if own.Address != "" && other.Address != "" {
		return own.Address == other.Address
	}
	alike := func(a, b string) bool { return a == "" || b == "" || strings.EqualFold(a, b) }
	return !own.Sketch && !other.Sketch && slices.EqualFunc(own.Tags, other.Tags, alike) && f.sameStart(other.Began) &&
		(f.Entry.Result == e.Result || f.Entry.Result == rules.Unfinished || e.Result == rules.Unfinished) &&
		sameName(f.Entry.Players[rules.White], e.Players[rules.White]) && sameName(f.Entry.Players[rules.Black], e.Players[rules.Black])
}

// sameStart compares two starts as exactly as both are known. A long game's date may be in another time zone.
func (f *Filing) sameStart(other int64) bool {
	const day = 24 * 60 * 60
	own := f.fingerprint.Began
	apart := max(own/day-other/day, other/day-own/day)
	return own == other || own == 0 || other == 0 || (own%day == 0 || other%day == 0) && (apart == 0 || apart == 1 && !f.short())
}

// sameName reports whether one name could be short for the other, as "Polgar, J." is for "Judit Polgar".
func sameName(a, b string) bool {
	words := func(name string) []string {
		return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune(" ,.", r) })
	}
	within := func(short, long []string) bool {
		return !slices.ContainsFunc(short, func(word string) bool {
			first, size := utf8.DecodeRuneInString(word)
			initial := size == len(word) && unicode.IsLetter(first) && len(short) > 1
			return !slices.ContainsFunc(long, func(full string) bool { return full == word || initial && strings.HasPrefix(full, word) })
		})
	}
	return within(words(a), words(b)) || within(words(b), words(a))
}
