package server

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"kibitz/engine/enginetest"
	"kibitz/engine/uci"
	"kibitz/tutor/bot"
)

func newServer(pool *uci.Pool) *Server {
	return &Server{Name: "kibitz", Bot: bot.Bot{Rating: 1500, Pool: pool}, Random: rand.New(rand.NewPCG(1, 2)).Uint64}
}

// transcript returns all that a server answers to a script.
func transcript(t *testing.T, pool *uci.Pool, script string) string {
	t.Helper()
	var out strings.Builder
	if err := newServer(pool).Serve(t.Context(), strings.NewReader(script), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func bestMoves(transcript string) []string {
	return regexp.MustCompile(`(?m)^bestmove .*$`).FindAllString(transcript, -1)
}

func TestAnswers(t *testing.T) {
	const mated = "position startpos moves f2f3 e7e6 g2g4 d8h4\n"
	for script, want := range map[string]string{
		"uci":                                  `(?s)^id name kibitz\n.*UCI_Elo type spin default 1500 min 600 max 2600\n.*UCI_LimitStrength type check default true\n.*Seed.*uciok\n$`,
		"joho  isready\r\n":                    `^readyok\n$`,
		"stop\nponderhit\n\ndebug on":          `^$`,
		"quit\nisready":                        `^$`,
		"go searchmoves h2h4 depth 3":          `bestmove h2h4\n$`,
		"go searchmoves e2e5":                  `bestmove [a-h][12][a-h][34]\n$`,
		"go wtime -5 btime x winc":             `bestmove [a-h][12][a-h][34]\n$`,
		mated + "go":                           `^info depth 0 score mate 0\nbestmove 0000\n$`,
		mated + "ucinewgame\ngo nodes 1":       `bestmove [a-h][12][a-h][34]\n$`,
		"position startpos moves e2e5\ngo":     `^info string bad position: .*\nbestmove 0000\n$`,
		"position fen 8/8/8/8/8/8/8/4K3 w\ngo": `^info string bad position: .*king.*\nbestmove 0000\n$`,
		"position fen 7k/P7/8/8/8/8/8/K7 w\ngo searchmoves a7a8n": `bestmove a7a8n\n$`,
		"setoption name uci_elo value 9000\nuci":                  `(?s)^info string .*playing at 2600.*UCI_Elo type spin default 2600`,
		"setoption name UCI_Elo value strong\nuci":                `(?s)^info string .*not a whole number.*UCI_Elo type spin default 1500`,
		"setoption name Skill Level value 5":                      `^info string no option "Skill Level"\n$`,
		"\x1b[2J\x00":                                             `^info string unknown command [ -~]*\n$`,
		strings.Repeat("go ", longestCommand/2) + "\nisready":     `^info string ignored a line .*\nreadyok\n$`,
	} {
		if got := transcript(t, nil, script); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%.60q was answered with %q", script, got)
		}
	}
}

func TestEveryGoGetsOneMoveWhateverElseIsSent(t *testing.T) {
	words := rapid.SampledFrom(strings.Fields(`name value startpos fen moves e2e4 e7e5 0000 UCI_Elo Seed Pause true -1 0 5
		99999999999999999999 infinite ponder searchmoves wtime btime winc movetime depth mate 4k3/8/8/8/8/8/8/R3K3 w b`))
	commands := rapid.SampledFrom(strings.Fields("go position setoption stop ponderhit isready ucinewgame uci nonsense"))
	rapid.Check(t, func(r *rapid.T) {
		script, asked := "", 0
		for _, command := range rapid.SliceOfN(commands, 1, 8).Draw(r, "commands") {
			script += command + " " + strings.Join(rapid.SliceOfN(words, 0, 5).Draw(r, "words"), " ") + "\n"
			if command == "go" {
				asked++
			}
		}
		if got := transcript(t, nil, script); len(bestMoves(got)) != asked {
			r.Fatalf("%q was answered with %q", script, got)
		}
	})
}

func TestOptionsDecideTheMoves(t *testing.T) {
	play := func(options ...string) []string {
		script := ""
		for _, option := range options {
			script += "setoption name " + option + "\n"
		}
		for _, first := range strings.Fields("a2a3 b2b3 c2c4 d2d4 e2e4 f2f4 g2g3 h2h3 g1f3 b1c3") {
			script += "position startpos moves " + first + "\ngo\n"
		}
		return bestMoves(transcript(t, nil, script))
	}
	const seed = "Seed value 5"
	if !slices.Equal(play(seed, "UCI_LimitStrength value false"), play(seed, "UCI_Elo value 2600")) {
		t.Error("unlimited is not the strongest rating")
	}
	if slices.Equal(play(seed), play(seed, "UCI_Elo value 600")) || slices.Equal(play(seed), play("Seed value 6")) {
		t.Error("the rating or the seed changed nothing")
	}
	again := strings.Repeat("go\n", 30)
	if n := len(slices.Compact(bestMoves(transcript(t, nil, "setoption name UCI_Elo value 600\n"+again)))); n == 1 {
		t.Error("with no seed the first move never varies")
	}
}

func TestAHeldOrPausedMoveComesWhenItShould(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, send := io.Pipe()
		answers, out := io.Pipe()
		go func() { out.CloseWithError(newServer(nil).Serve(t.Context(), in, out)) }()
		defer func() { _ = send.Close() }()
		lines := make(chan string, 100)
		go func() {
			for scanner := bufio.NewScanner(answers); scanner.Scan(); {
				lines <- strings.Fields(scanner.Text())[0]
			}
		}()
		expect := func(command string, wait time.Duration, want ...string) {
			fmt.Fprintln(send, command)
			time.Sleep(wait)
			synctest.Wait()
			var got []string
			for len(lines) > 0 {
				got = append(got, <-lines)
			}
			if !slices.Equal(got, want) {
				t.Errorf("%v after %q: %v, want %v", wait, command, got, want)
			}
		}
		expect("go infinite", time.Hour, "info")
		expect("isready", 0, "readyok")
		expect("stop", 0, "bestmove")
		expect("go ponder wtime 1000 btime 1000", time.Hour, "info")
		expect("ponderhit", 0, "bestmove")
		expect("go movetime 5000", 0, "info", "bestmove")
		expect("setoption name Pause value true\ngo", 50*time.Millisecond, "info")
		expect("", 5*time.Second, "bestmove")
		expect("setoption name Move Overhead value 60000\ngo wtime 60000 btime 60000", time.Millisecond, "info", "bestmove")
		expect("go movetime 20", 21*time.Millisecond, "info", "bestmove")
	})
}

func TestWithAnEngineItSeesMate(t *testing.T) {
	got := transcript(t, enginetest.Pool(t), "isready\nposition startpos moves f2f3 e7e6 g2g4\ngo wtime 60000 btime 60000")
	if !strings.Contains(got, "score mate 1 ") {
		t.Errorf("answered %q", got)
	}
}

func TestTheScoreIsThatOfTheMoveGiven(t *testing.T) {
	script := "isready\nsetoption name UCI_Elo value 600\nposition fen 7k/8/6K1/8/8/8/8/R7 w\n"
	script += strings.Repeat("go\n", 100) + "go searchmoves a1a8\ngo searchmoves a1b1\n"
	for _, pool := range []*uci.Pool{enginetest.Pool(t), nil} {
		reports := regexp.MustCompile(`score (.*) pv (.*)`).FindAllStringSubmatch(transcript(t, pool, script), -1)
		if len(reports) != 102 {
			t.Fatalf("%d scores", len(reports))
		}
		for _, report := range reports {
			if score, move := report[1], report[2]; (score == "mate 1") != (move == "a1a8") {
				t.Errorf("%s for %s", score, move)
			}
		}
	}
}

func TestLichessBotsDefaultOptionsAreDeclaredAndTaken(t *testing.T) {
	declared := transcript(t, nil, "uci")
	for name, value := range map[string]string{
		"Move Overhead": "100", "Threads": "4", "Hash": "512", "SyzygyPath": "./syzygy/", "UCI_ShowWDL": "true",
	} {
		answer := transcript(t, nil, "setoption name "+name+" value "+value)
		if answer != "" || !strings.Contains(declared, "option name "+name+" type ") {
			t.Errorf("%s was answered with %q, after %q", name, answer, declared)
		}
	}
}

func TestOnlyUCIIsAGreetingAndNoInputIsLost(t *testing.T) {
	for text, want := range map[string]bool{"uci\r\nisready\n": true, "uci": true, "": false, "ucinewgame\n": false, "1. e4\nuci\n": false} {
		in, greeted := Greeting(strings.NewReader(text))
		if greeted != want {
			t.Fatalf("%q: %v", text, greeted)
		}
		if !greeted {
			continue
		}
		if whole, _ := io.ReadAll(in); string(whole) != text {
			t.Errorf("%q became %q", text, whole)
		}
	}
	synctest.Test(t, func(t *testing.T) {
		silent, send := io.Pipe()
		defer func() { _ = send.Close() }()
		if _, greeted := Greeting(silent); greeted {
			t.Error("silence was taken for a greeting")
		}
	})
}

func TestWithABrokenEngineItSaysSoAndPlays(t *testing.T) {
	pool := uci.NewPool([]string{"true"}, 1)
	defer pool.Close()
	got := transcript(t, pool, "isready\ngo\ngo")
	if strings.Count(got, "info string") != 1 || len(bestMoves(got)) != 2 || strings.Contains(got, "0000") {
		t.Errorf("answered %q", got)
	}
}
