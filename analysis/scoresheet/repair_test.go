package scoresheet

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"kibitz/engine/human"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

const opera = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#"

func repairs(t testing.TB, words []string, rating int) []Repair {
	by := human.Player{Rating: rating}
	return Sheet{rules.Start(), words, [2]human.Player{by, by}}.Repairs(t.Context(), human.Embedded(), 3)
}

func applied(words []string, r Repair) []string {
	return slices.Replace(slices.Clone(words), r.At, r.At+r.Drop, r.Texts()...)
}

func TestEachKindOfSlipIsRepaired(t *testing.T) {
	for name, slip := range map[string][2]string{
		"an illegal move":           {"Bg5", "Bg6"},
		"one that fails much later": {"Qb3", "Qd3"},
		"a wrong piece":             {"Qb3", "Bb3"},
		"an unreadable move":        {"Qe7", "?"},
		"an unreadable rank":        {"Nc3", "Nc?"},
		"an ambiguous move":         {"Nbd7", "Nd7"},
		"the wrong castling":        {"O-O-O", "O-O"},
		"a skipped pair":            {" Nc3 c6", ""},
		"a skipped move":            {" c6", ""},
		"a pair written twice":      {"Nc3 c6", "Nc3 c6 Nc3 c6"},
	} {
		words := strings.Fields(strings.Replace(opera, slip[0], slip[1], 1))
		found := repairs(t, words, 1800)
		if len(found) == 0 || strings.Join(applied(words, found[0]), " ") != opera {
			t.Errorf("%s: got %+v", name, found)
		}
	}
	if found := repairs(t, strings.Fields(opera), 1800); found != nil {
		t.Errorf("a sound game has the repairs %+v", found)
	}
}

func TestTwoSlipsAreRepairedInTurn(t *testing.T) {
	words := strings.Fields(strings.NewReplacer("Bg4", "Bg3", "Qe6", "Qe3").Replace(opera))
	for range 2 {
		words = applied(words, repairs(t, words, 1800)[0])
	}
	if strings.Join(words, " ") != opera {
		t.Error(words)
	}
}

var (
	gamesFile = flag.String("games", "", "a PGN `file` of real games, for TestRealGames")
	seed      = flag.Uint64("seed", 1, "of their slips")
	count     = flag.Int("slips", 400, "how many games to spoil")
)

var slipNames = [...]string{"file", "rank", "piece", "skipped pair"}

// spoil makes one slip of a kind at a random move.
func spoil(words []string, kind int, random *rand.Rand) []string {
	at := random.IntN(len(words) - 2)
	word := []byte(words[at])
	other := func(letters string, was byte) byte {
		letters = strings.ReplaceAll(letters, string(was), "")
		return letters[random.IntN(len(letters))]
	}
	switch rank := strings.LastIndexAny(words[at], "12345678"); {
	case kind == 3:
		at -= at % 2
		return slices.Delete(slices.Clone(words), at, at+2)
	case rank < 0 || kind == 2 && word[0] >= 'a':
		return spoil(words, kind, random)
	case kind == 0:
		word[rank-1] = other("abcdefgh", word[rank-1])
	case kind == 1:
		word[rank] = other("12345678", word[rank])
	default:
		word[0] = other("KQRBN", word[0])
	}
	return slices.Replace(slices.Clone(words), at, at+1, string(word))
}

// TestRealGames measures how often the game that was played is the first repair, and among the first three. A slip
// that leaves the whole game legal cannot be noticed, and is counted apart.
func TestRealGames(t *testing.T) {
	if *gamesFile == "" {
		t.Skip("needs -games")
	}
	var tried, unnoticed, first, top [len(slipNames)]int
	var took []time.Duration
	random := rand.New(rand.NewPCG(*seed, 0))
	for g, err := range pgn.GamesIn(*gamesFile) {
		if err != nil || len(g.Main.Moves) < 20 || !g.Start.IsStart() {
			continue
		}
		var played []string
		for _, p := range g.Final.History()[1:] {
			played = append(played, p.Previous().SAN(p.LastMove()))
		}
		kind := len(took) % len(slipNames)
		words, began := spoil(played, kind, random), time.Now()
		if _, err := pgn.ReadMoves(g.Start, words); err == nil {
			unnoticed[kind]++
			continue
		}
		rank := slices.IndexFunc(repairs(t, words, g.Tags.Rating(rules.White)), func(r Repair) bool {
			_, moves := r.end.Played()
			_, want := g.Final.Played()
			return slices.Equal(moves, want)
		})
		if tried[kind]++; rank == 0 {
			first[kind]++
		}
		if rank >= 0 {
			top[kind]++
		}
		if took = append(took, time.Since(began)); len(took) == *count {
			break
		}
	}
	slices.Sort(took)
	var firsts, tops int
	for kind, name := range slipNames {
		firsts, tops = firsts+first[kind], tops+top[kind]
		t.Logf("%-12s %d tried, %d first, %d in the top three; %d more unnoticed", name, tried[kind], first[kind], top[kind], unnoticed[kind])
	}
	t.Logf("first %d, top three %d of %d; median %v, slowest %v", firsts, tops, len(took), took[len(took)/2], took[len(took)-1])
	if 100*firsts < 80*len(took) || 100*tops < 95*len(took) {
		t.Error("the repairs fall short of 80% and 95%")
	}
}
