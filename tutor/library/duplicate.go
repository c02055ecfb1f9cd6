package library

import (
	"hash/maphash"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
)

// mostLookalikes bounds the games that a game is compared with, or a file of one-move games would take
// quadratic time.
const mostLookalikes = 32

// duplicateOf returns the number of the same game if it was ever stored, or else 0. Two games are the same if
// they have the same moves, and nothing that both say of themselves differs.
func (w *Writer) duplicateOf(in *Incoming) (store.GameID, error) {
	key := in.fingerprint.key
	exact, found, err := store.Fingerprints.Get(w.Tx, key)
	if err != nil || found && store.Games.Has(w.Tx, exact.Game) {
		return exact.Game, err
	}
	ofMoves := key[:hashBytes]
	key = ofMoves
	for range mostLookalikes {
		key, found = store.Fingerprints.Seek(w.Tx, key+"\x00")
		if !found || !strings.HasPrefix(key, ofMoves) {
			break
		}
		other, _, err := store.Fingerprints.Get(w.Tx, key)
		if err != nil {
			return 0, err
		}
		if row, isStored := w.row(other.Game); isStored && in.agrees(other, &row.Value) {
			return other.Game, nil
		}
	}
	return exact.Game, nil
}

// agrees reports whether nothing that two games both say of themselves differs.
func (in *Incoming) agrees(other store.Fingerprint, e *store.Entry) bool {
	own := in.fingerprint
	if own.Address != "" && other.Address != "" {
		return own.Address == other.Address
	}
	if own.Sketch || other.Sketch {
		return false
	}
	for i := range min(len(own.Tags), len(other.Tags)) {
		if own.Tags[i] != "" && other.Tags[i] != "" && !sameText(own.Tags[i], other.Tags[i]) {
			return false
		}
	}
	sameResult := in.Entry.Result == e.Result || in.Entry.Result == rules.Unfinished || e.Result == rules.Unfinished
	samePlayers := sameName(in.Entry.Players[rules.White], e.Players[rules.White]) && sameName(in.Entry.Players[rules.Black], e.Players[rules.Black])
	return sameResult && samePlayers && sameStart(&in.Entry, e)
}

// sameStart compares two starts as exactly as both are known. A long game's date may be in another time zone.
func sameStart(a, b *store.Entry) bool {
	const day = 24 * time.Hour
	if a.Time.IsZero() || b.Time.IsZero() || a.Time.Equal(b.Time) {
		return true
	}
	dayOfA, dayOfB := a.Time.Truncate(day), b.Time.Truncate(day)
	if !a.Time.Equal(dayOfA) && !b.Time.Equal(dayOfB) {
		return false // both give the time of day
	}
	apart := dayOfA.Sub(dayOfB).Abs()
	return apart == 0 || apart == day && min(a.Moves, b.Moves) >= shortPlies
}

// meeting names the games that two players had on one day, among which a partial game looks for its other copy.
type meeting struct {
	hash    uint64
	partial bool
}

var meetingSeed = maphash.MakeSeed()

func meetingOf(e *store.Entry, partial bool) meeting {
	players := [2]string{strings.ToLower(e.Players[rules.White]), strings.ToLower(e.Players[rules.Black])}
	year, month, day := e.Time.Date()
	return meeting{maphash.Comparable(meetingSeed, struct {
		players [2]string
		day     [3]int
	}{players, [3]int{year, int(month), day}}), partial}
}

// otherLength returns the stored game that an incoming one goes on from or breaks off in, or else 0. The shorter
// of the two must be partial, or it is another game.
func (a *Adder) otherLength(w *Writer, in *Incoming) (store.GameID, error) {
	candidates := a.meetings[meetingOf(&in.Entry, true)]
	if in.Entry.Partial {
		if err := a.rememberWhole(w.Tx); err != nil {
			return 0, err
		}
		candidates = slices.Concat(a.meetings[meetingOf(&in.Entry, false)], candidates)
	}
	for _, id := range candidates[max(len(candidates)-mostLookalikes, 0):] {
		row, isStored := w.row(id)
		shorter, longer := &row.Value, &in.Entry
		if shorter.Moves > longer.Moves || shorter.Moves == longer.Moves && !shorter.Partial {
			shorter, longer = longer, shorter
		}
		if !isStored || !shorter.Partial || !hasPrefix(longer.Line.Moves(), shorter.Line.Moves()) {
			continue
		}
		if in.sharesMoves(w, &row.Value) {
			return id, nil
		}
	}
	return 0, nil
}

// sharesMoves reports whether a stored game agrees with an incoming one, in its moves as far as both go.
func (in *Incoming) sharesMoves(w *Writer, e *store.Entry) bool {
	record, _, _ := store.Games.Get(w.Tx, e.ID)
	kept, keptErr := parse(record)
	own, ownErr := parse(in.Record)
	if keptErr != nil || ownErr != nil || kept.Score.Start.Key() != own.Score.Start.Key() {
		return false
	}
	_, keptMoves := kept.Score.Final.Played()
	_, ownMoves := own.Score.Final.Played()
	if !hasPrefix(keptMoves, ownMoves) && !hasPrefix(ownMoves, keptMoves) {
		return false
	}
	other := fingerprintOf(kept).Fingerprint
	// A study's chapters have no result either, and may well begin alike.
	identified := other.Address != "" || !e.Time.IsZero() || kept.isCutShort() || own.isCutShort()
	return identified && in.agrees(other, e)
}

func hasPrefix(moves, prefix []rules.Move) bool {
	return len(prefix) <= len(moves) && slices.Equal(moves[:len(prefix)], prefix)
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
	return sameText(a, b) || within(words(a), words(b)) || within(words(b), words(a))
}

// sameText reports whether two texts differ only in case, or in the encoding that one was read in.
func sameText(a, b string) bool {
	return strings.EqualFold(a, b) || pgn.Misread(a, b) || pgn.Misread(b, a)
}
