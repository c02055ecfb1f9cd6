package tutor

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kibitz/engine/rules"
	"kibitz/store"
)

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
