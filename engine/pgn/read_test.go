package pgn_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	utf16 "golang.org/x/text/encoding/unicode"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

const short = "[Event \"Café\"]\n[White \"A\"]\n\n1. e4 e5 2. Nf3 1-0\n\n"

// brief returns each game's move text as it is written, on one line.
func brief(games ...*pgn.Game) string {
	var texts []string
	for _, g := range games {
		_, moves, _ := strings.Cut(g.String(), "\n\n")
		texts = append(texts, strings.Join(strings.Fields(moves), " "))
	}
	return strings.Join(texts, " | ")
}

var readable = []struct{ name, text, want string }{
	{"no tags or result", "1.e4 e5 2.Nf3", "1. e4 e5 2. Nf3 *"},
	{"no numbers", "e2e4 e7e5", "1. e4 e5 *"},
	{"numbers without dots", "1 e4 e5 2 Nf3", "1. e4 e5 2. Nf3 *"},
	{"comment before move 1", "{Hello} 1. e4 *", "{ Hello } 1. e4 *"},
	{"comments anywhere", "[Event \"x\"] {a} [Site \"y\"]\n1. {b} e4 {c} ; d\n1... e5 1-0 {e}", "{ a b } 1. e4 { c d } 1... e5 { e } 1-0"},
	{"prose around games", "My games (2024; {all\n1. Round one\n" + short + "Next, 1. d4 d5:\n" + short + "Bye", "1. e4 e5 2. Nf3 1-0 | 1. e4 e5 2. Nf3 1-0"},
	{"escape lines", "% x\n[Event \"x\"]\n% {\n1. e4\n% 1-0\n*", "1. e4 *"},
	{"decimal draw", "1. e4 0.5-0.5", "1. e4 1/2-1/2"},
	{"typeset text", "[Event “x”]\n1.\u00a0♘f3 1… d5 ½–½", "1. Nf3 d5 1/2-1/2"},
	{"result in the tag alone", "[Result \"0-1\"]\n1. e4", "1. e4 0-1"},
	{"mate outranks the tag", "[Result \"1-0\"]\n1. f3 e6 2. g4 Qh4#", "1. f3 e6 2. g4 Qh4# 0-1"},
	{"games without results", "[Event \"a\"]\n1. e4\n[Event \"b\"]\n1. d4\n\n1. c4", "1. e4 * | 1. d4 * | 1. c4 *"},
	{"tags without moves", "[Event \"a\"]\n\n[Event \"b\"]\n\n[Site \"c\"]\n\n1. d4 *", "* | 1. d4 *"},
	{"nested variations", "1. e4 (1. d4 d5 (1... Nf6 1-0) 2. c4) ({or} 1. c4) e5 *", "1. e4 (1. d4 d5 (1... Nf6) 2. c4) ({ or } 1. c4) 1... e5 *"},
	{"null moves", "1. e4 (1. d4 -- 2. c4 Z0) *", "1. e4 (1. d4 -- 2. c4 --) *"},
	{"a slip in a variation", "1. e4 (1. d4 Ke3 (1... d5) 2. c4) e5 *", "1. e4 (1. d4 { Ke3 (1... d5) 2. c4 }) 1... e5 *"},
	{"an aside in parentheses", "1. e4 (my favourite) e5 *", "1. e4 { my favourite } 1... e5 *"},
	{"glyphs", "1. e4!? $14$32 e5 ?? +- 2. Nf3 N*", "1. e4 $5 $14 $32 e5 $4 $18 2. Nf3 $146 *"},
	{"zeros for castling", "[FEN \"r3k3/8/8/8/8/8/8/4K2R w Kq -\"] 1.0-0 0-0-0 0-1", "1. O-O O-O-O 0-1"},
	{"Black starts", "[FEN \"r4rk1/1pp3p1/p2p1qPn/3Pp3/2P1B1b1/5N2/PP2QPPR/1K1R4 b - - 4 26\"] 26...Bxf3 *", "26... Bxf3 *"},
	{"false castling rights", "[FEN \"4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1\"] 1. O-O *", "1. O-O *"},
	{"promotions", "[FEN \"8/PP5k/8/8/8/8/8/4K3 w\"] 1. a8 Kh6 2. b8(N) *", "1. a8=Q Kh6 2. b8=N *"},
	{"en passant", "1. e4 a6 2. e5 d5 3. exd6 e.p. *", "1. e4 a6 2. e5 d5 3. exd6 *"},
	{"French", "1. e4 e5 2. Cf3 Cc6 3. Fb5 De7 4. Rf1 Tb8 *", "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. Kf1 Rb8 *"},
	{"Russian", "1. e4 e5 2. Кf3 Кc6 3. Сb5 Фe7 4. Крf1 Лb8 *", "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. Kf1 Rb8 *"},
	{"Czech", "1. e4 e5 2. Jf3 Jc6 3. Sb5 *", "1. e4 e5 2. Nf3 Nc6 3. Bb5 *"},
	{"numbers as people write them", "1. e4 e5 2) Nf3 Nc6 3: d4 ed 4Nxd4 *", "1. e4 e5 2. Nf3 Nc6 3. d4 exd4 4. Nxd4 *"},
	{"a word at the end", "1. e4 Black resigns 1-0", "1. e4 { Black resigns } 1-0"},
	{"unquoted tags", "[SetUp 1]\n[FEN 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1]\n1. e4 Ke7 *", "1. e4 Ke7 *"},
	{"an electronic board's kings", "1. e4 e5 2. Ke4 Kd5 1/2-1/2", "1. e4 e5 { Ke4 Kd5 } 1/2-1/2"},
	{"a null move in the game", "1. e4 -- 2. d4 {and wins} 1-0", "1. e4 { -- 2. d4 (and wins) } 1-0"},
	{"a curly quote and a bracket in a tag", `[Event "“Open”] 2"] 1. e4 *`, "1. e4 *"},
	{"German", "1. e4 d5 2. exd5 Dxd5 3. Sc3 Dd6 4. Lc4 *", "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qd6 4. Bc4 *"},
	{"braces in comments", `1. e4 {a {b} c} e5 {C:\} 2. d4 {d \} e} *`, `1. e4 { a (b) c } 1... e5 { C:\ } 2. d4 { d ) e } *`},
	{"a tag in a comment", "1. e4 {see\n[Event \"x\"]\n} e5 *", `1. e4 { see [Event "x"] } 1... e5 *`},
	{"a very long line", strings.Repeat("1. e4 {"+strings.Repeat(" ", 200_000)+"x} * ", 2), "1. e4 { x } * | 1. e4 { x } *"},
}

func TestReadsPGNAsPeopleSaveIt(t *testing.T) {
	for _, c := range readable {
		games, skipped, err := read(c.text)
		if got := brief(games...); got != c.want || skipped != nil || err != nil {
			t.Errorf("%s: got %q, %v, %v; want %q", c.name, got, skipped, err, c.want)
		}
	}
}

func TestTagsKeepTheirOrderAndText(t *testing.T) {
	g, err := pgn.Parse("[Z \"a \\\"b\\\" \\\\\"][A \"Bob \"Rook\" [x] Li\"]\n[ Dir \"C:\\\"]\n[Round 3]\n[Open \"x\"\n1. e4")
	want := pgn.Tags{{"Z", `a "b" \`}, {"A", `Bob "Rook" [x] Li`}, {"Dir", `C:\`}, {"Round", "3"}, {"Open", "x"}}
	if err != nil || !slices.Equal(g.Tags, want) {
		t.Fatalf("got %v, %v", g, err)
	}
}

func TestClocksAndScoresAreReadOutOfComments(t *testing.T) {
	g, err := pgn.Parse("1. e4 {[%eval -0.29,18] good [%csl Ge4][%clk\n1:02:58.6]} e5 {[%eval #-3]} {[%clk 0:00:00]} 2. d4 {[%clk soon]}")
	if err != nil {
		t.Fatal(err)
	}
	want := []pgn.Move{
		{HasClock: true, Clock: time.Hour + 178600*time.Millisecond, Eval: &pgn.Eval{Centipawns: -29, Depth: 18}, Comment: "good [%csl Ge4]"},
		{HasClock: true, Eval: &pgn.Eval{Mate: -3}},
		{Comment: "[%clk soon]"},
	}
	_, moves := g.Final.Played()
	for i, m := range moves {
		want[i].Move = m
	}
	if diff := cmp.Diff(want, g.Main.Moves); diff != "" {
		t.Error(diff)
	}
}

func TestABadGameIsSkippedWithItsNumberLineAndReason(t *testing.T) {
	for _, c := range []struct {
		text   string
		line   int
		reason string
	}{
		{"1. e4 e5\n2. Ke3 Nc6 *", 3, "cannot play 2.Ke3"},
		{"1. e4 e5 2. Re2 *", 2, "cannot play 2.Re2"}, // which is not taken for French
		{"1. e4 banana *", 2, "banana"},
		{"1. -- e5 2. d4 *", 2, "null move"},
		{"1. e4 {oops e5 *", 2, "never closes"},
		{"1. e4\n(1. d4 d5 *", 3, "never closes"},
		{"1. e4 ) e5 *", 2, "closes no variation"},
		{"[FEN \"8/8/8/8/8/8/8/4K3 w - -\"]\n*", 2, "Black has no king"},
		{"[Variant \"Atomic\"]\n1. e4 *", 1, "Atomic is not standard chess"},
		{"[FEN \"bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1\"]\n1. e4 *", 1, "Chess960"},
		{"[FEN \"1rk5/8/8/8/8/8/8/1RK5 w Bb - 0 20\"]\n*", 1, "Chess960"},
		{"1. e4 d5 2. exd5 Qxd5 3. P@e4 *", 1, "Crazyhouse"},
		{"1. e4 " + strings.Repeat("(1. d4 ", 10_000), 2, "limit of 256"},
		{strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", pgn.MaxPlies/4+1), 2, "limit of 18000"},
		{strings.Repeat(`[A "b"]`, pgn.MaxTags), 2, "limit of 1000"},
		{"1. e4 {" + strings.Repeat("words ", pgn.MaxGameBytes/5) + "} e5\n2. d4 *", 1, "limit of 4 MiB"},
	} {
		last := strings.Replace(short, "e5", "{fine} e5", 1)
		games, skipped, err := read(short + "[Event \"bad\"]\n" + c.text + "\n\n" + last)
		if err != nil || len(games) != 2 || len(skipped) != 1 {
			t.Errorf("%s: %d games, %v, %v", c.reason, len(games), skipped, err)
			continue
		}
		if skip := skipped[0]; skip.Number != 2 || skip.Line != 5+c.line || !strings.Contains(skip.Reason, c.reason) {
			t.Errorf("%s: got %v", c.reason, skip)
		}
		if g := games[1]; g.Number != 3 || g.Line != 9+strings.Count(c.text, "\n") || g.Source != strings.TrimSpace(last) {
			t.Errorf("%s: then game %d on line %d: %q", c.reason, g.Number, g.Line, g.Source)
		}
	}
}

func gzipped(text string) string {
	var out strings.Builder
	z := gzip.NewWriter(&out)
	fmt.Fprint(z, text)
	_ = z.Close()
	return out.String()
}

func TestEncodingsAndCompressionChangeNothing(t *testing.T) {
	const copies = 6000 // enough to cross the reader's chunks
	text := strings.Repeat(short, copies)
	wide, _ := utf16.UTF16(utf16.LittleEndian, utf16.UseBOM).NewEncoder().String(text)
	z, _ := zstd.NewWriter(nil)
	frame := "\x50\x2a\x4d\x18\x04\x00\x00\x00size" + string(z.EncodeAll([]byte(text[:len(text)/2]), nil))
	for name, saved := range map[string]string{
		"marks":   strings.Repeat("\ufeff"+short, copies),
		"CRLF":    strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":      strings.ReplaceAll(text, "\n", "\r"),
		"Latin-1": strings.ReplaceAll(text, "é", "\xe9"),
		"UTF-16":  wide,
		"gzip":    gzipped(text),
		"pzstd":   frame + frame,
	} {
		games, skipped, err := read(saved)
		if len(games) != copies || skipped != nil || err != nil {
			t.Fatalf("%s: %d games, %v, %v", name, len(games), skipped, err)
		}
		for i, g := range games {
			if g.Source != strings.TrimSpace(short) || g.Line != 1+5*i {
				t.Fatalf("%s: game %d on line %d is %q", name, i+1, g.Line, g.Source)
			}
		}
	}
}

func TestInputWithoutGamesSaysWhy(t *testing.T) {
	junk := make([]byte, 5000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(junk)
	for text, want := range map[string]error{"": pgn.ErrNoGames, "Dear Bob,\nno games today [sorry].": pgn.ErrNoGames, string(junk): pgn.ErrBinary} {
		if games, skipped, err := read(text); games != nil || skipped != nil || !errors.Is(err, want) {
			t.Errorf("%.20q: %v, %v, %v", text, games, skipped, err)
		}
	}
}

func TestAFailedReadKeepsWholeGamesOnly(t *testing.T) {
	broken := errors.New("broken disk")
	var got []error
	for _, err := range pgn.Games(io.MultiReader(strings.NewReader(short+short+"1. e4 e5"), iotest.ErrReader(broken))) {
		got = append(got, err)
	}
	if len(got) != 3 || got[0] != nil || got[1] != nil || !errors.Is(got[2], broken) {
		t.Errorf("got %v", got)
	}
	packed := gzipped(short)
	if _, _, err := read(packed[:len(packed)-4]); err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("a cut gzip file gave %v", err)
	}
}

func TestControlCodesNeverLeaveTheReader(t *testing.T) {
	g, err := pgn.Parse("[White \"\x1b[31mEve\x1b]0;x\a\u202e\"] 1. e4 {a\u009b\x00\tb\x7f} *")
	if err != nil || g.Tags.Player(rules.White) != "Eve]0;x" || g.Main.Moves[0].Comment != "a b" {
		t.Fatalf("got %q, %v", g, err)
	}
}

// sample returns the text of n random games of 80 plies or fewer.
func sample(n int, clocks bool) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	var text bytes.Buffer
	for range n {
		final := rules.Start()
		for final.Ply() < 80 && len(final.Moves()) > 0 {
			final = final.Play(final.Moves()[random.IntN(len(final.Moves()))])
		}
		g := pgn.NewGame(pgn.Tags{{"WhiteElo", "1500"}, {"BlackElo", "1500"}, {"TimeControl", "600+0"}}, final, rules.Draw)
		for i := range g.Main.Moves {
			g.Main.Moves[i].Clock, g.Main.Moves[i].HasClock = time.Duration(600-i)*time.Second, clocks
		}
		text.WriteString(g.String())
	}
	return text.Bytes()
}

func TestMemoryStaysFlat(t *testing.T) {
	text := bytes.Repeat([]byte("[Event \"x\"]\n1. e4 {"+strings.Repeat("words ", 1000)+"} *\n"), 2000)
	var heap []int64
	for g, err := range pgn.Games(bytes.NewReader(text)) {
		if err != nil {
			t.Fatal(err)
		}
		if g.Number == 100 || g.Number == 1900 {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			heap = append(heap, int64(stats.HeapAlloc))
		}
	}
	if grown := heap[1] - heap[0]; grown > 1<<20 {
		t.Errorf("the heap grew by %d bytes", grown)
	}
}

// BenchmarkRead reads 1,000 games. Its baseline only plays their moves, which any reader must.
func BenchmarkRead(b *testing.B) {
	for _, clocks := range []bool{false, true} {
		text := sample(1000, clocks)
		b.Run(fmt.Sprint("clocks=", clocks), func(b *testing.B) {
			for b.Loop() {
				for _, err := range pgn.Games(bytes.NewReader(text)) {
					if err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
	games, _, _ := read(string(sample(1000, false)))
	var lines [][]rules.Move
	for _, g := range games {
		_, moves := g.Final.Played()
		lines = append(lines, moves)
	}
	b.Run("baseline", func(b *testing.B) {
		for b.Loop() {
			for _, moves := range lines {
				_, _ = rules.Start().PlayLine(moves)
			}
		}
	})
}

func TestTheMainLineIsReadWithoutItsVariations(t *testing.T) {
	g, err := pgn.ParseMainLine("1) e4 {good} (1. d4 (1. c4) d5 {solid}) e5 {[%clk 0:01:00]} (1... c5) 2) Nf3 1-0")
	want, _ := pgn.Parse("1. e4 {good} e5 {[%clk 0:01:00]} 2. Nf3 1-0")
	if err != nil || g.String() != want.String() {
		t.Errorf("got %v, %v", g, err)
	}
}

func FuzzGames(f *testing.F) {
	for _, c := range readable {
		f.Add(c.text[:min(len(c.text), 300)])
	}
	f.Add("[Event \"?\"] (so e4")
	f.Add("[A \"\x1b[0m\xe9\"]\r\n1. e4 {[%clk 0:01:02.5] [%eval #2]} *")
	f.Fuzz(func(t *testing.T, text string) {
		games, skipped, _ := read(text)
		for _, g := range games {
			if main, err := pgn.ParseMainLine(g.Source); err != nil || main.Final.FEN() != g.Final.FEN() || main.Result != g.Result {
				t.Fatalf("the main line of %q reads as %q, %v", g.Source, main, err)
			}
			written := g.String()
			for _, form := range []string{g.Source, written} {
				again, err := pgn.Parse(form)
				if err != nil || again.Final.FEN() != g.Final.FEN() || again.Result != g.Result || form == g.Source && again.String() != written {
					t.Fatalf("%q reads back as %q, %v; want %q", form, again, err, written)
				}
			}
		}
		shown := fmt.Sprint(skipped, games) + pgn.Clean(text)
		if !utf8.ValidString(shown) || strings.ContainsFunc(shown, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Fatalf("unsafe text %q", shown)
		}
	})
}
