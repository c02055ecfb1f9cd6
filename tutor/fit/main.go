// Fit finds every fitted number of kibitz from Lichess's public games and puzzles, and writes them to the assets.
//
//	go run ./tutor/fit -games GAMES.pgn.zst -puzzles PUZZLES.csv.zst [NAME...]
//
// Each fit sets the variable that the program itself reads, so it tries its numbers in the program's own code, and
// later fits see what earlier ones found. New numbers replace the embedded ones unless they do worse on held-out
// games. docs/internals/fitting.md has the inputs, the methods and the figures.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"kibitz/analysis/chance"
)

// step is a fit, or a check of those before it.
type step struct {
	name string
	run  func(context.Context, *job) error
}

// steps lists them so that each comes after all that it depends on.
var steps = []step{
	{"depth", fitDepth},
	{"pooling", fitPooling},
	{"risk", fitRisk},
	{"verdicts", checkVerdicts},
	{"probes", makeProbes},
	{"lichess_factor", fitLichessFactor},
	{"chances", fitChances},
	{"strength", fitStrength},
	{"unscored", fitUnscored},
	{"care", fitCare},
	{"unaided", fitUnaided},
	{"pace_exponent", fitPaceExponent},
	{"undercount", fitUndercount},
	{"skills", fitSkills},
	{"puzzle_difficulty", fitPuzzleDifficulty},
}

// options is what the command line asks for.
type options struct {
	names                    []string
	gameFiles, heldOutFiles  []string
	puzzleFile, unseenPrefix string
	assets, cache, engine    string
	engines                  int

	mostGames, excerpts, excerptMoves, deepNodes, fixedDepth int
	careMoves, paceMoves, surveyGames, sides, puzzles        int
}

// job is one run of the command: its options, the samples that several fits share, and what has been found.
type job struct {
	options
	name   string // of the step under way
	out    io.Writer
	trials map[string]*trial // by the name of the fit
	files  map[string][]byte // for the assets, by name

	searcher       *searcher
	rapid, blitz   gameSet
	excerptSample  *split[excerpt]
	careSample     *split[decision]
	observedSample *split[observedSide]
	embedded       reviewValues // as they were before any fit
	chances        chance.Fit
}

func main() {
	log.SetFlags(0)
	if err := run(context.Background(), parseOptions(os.Args[1:]), os.Stdout); err != nil {
		log.Fatal("fit: ", err)
	}
}

func parseOptions(args []string) (o options) {
	flags := flag.NewFlagSet("fit", flag.ExitOnError)
	list := func(files *[]string, name, usage string) {
		flags.Func(name, usage+"; may be repeated", func(file string) error {
			*files = append(*files, file)
			return nil
		})
	}
	list(&o.gameFiles, "games", "a PGN `file` of rated games, a quarter of which are held out")
	list(&o.heldOutFiles, "held-out", "a PGN `file` whose games are all held out, and are tested on first")
	flags.StringVar(&o.puzzleFile, "puzzles", "", "Lichess's CSV `file` of puzzles")
	flags.StringVar(&o.unseenPrefix, "unseen", "", "test the rating estimate only on players whose names have this `prefix`")
	flags.StringVar(&o.assets, "assets", "assets", "the `folder` to write to")
	flags.StringVar(&o.cache, "cache", filepath.Join(xdg.CacheHome, "kibitz", "fit.jsonl"), "the `file` that keeps the searches")
	flags.StringVar(&o.engine, "engine", "", "the engine's `command` line, if not the installed Stockfish")
	flags.IntVar(&o.engines, "engines", runtime.GOMAXPROCS(0), "how many engines search at once")
	flags.IntVar(&o.mostGames, "most-games", 40_000, "rapid games, and as many blitz games, to take from each file")
	flags.IntVar(&o.excerpts, "excerpts", 75, "games of which a run of moves is searched deeply, and as many held out")
	flags.IntVar(&o.excerptMoves, "excerpt-moves", 12, "plies in such a run")
	flags.IntVar(&o.deepNodes, "deep-nodes", 2_500_000, "nodes of a deep search")
	flags.IntVar(&o.fixedDepth, "fixed-depth", 18, "the depth of the plain search that reviews are compared with")
	flags.IntVar(&o.careMoves, "care-moves", 1000, "rapid moves in each rating band, and half as many held out")
	flags.IntVar(&o.paceMoves, "pace-moves", 3000, "blitz moves, and half as many held out")
	flags.IntVar(&o.surveyGames, "survey-games", 640, "games that are reviewed and surveyed, and a quarter as many held out")
	flags.IntVar(&o.sides, "sides", 8000, "sides of games for the rating estimate, and a quarter as many held out")
	flags.IntVar(&o.puzzles, "most-puzzles", 20_000, "puzzles to take from the file")
	flags.Usage = func() {
		fmt.Fprintf(flags.Output(), "usage: fit -games FILE -puzzles FILE [NAME...]\nnames: %s\n", strings.Join(stepNames(), " "))
		flags.PrintDefaults()
	}
	_ = flags.Parse(args) // it exits on an error
	if o.names = flags.Args(); len(o.names) == 0 {
		o.names = stepNames()
	}
	if slices.ContainsFunc(o.names, func(name string) bool { return slices.Contains(reviewFits, name) }) {
		o.names = append(o.names, "verdicts", "probes") // which must follow any of them
	}
	return o
}

func stepNames() (names []string) {
	for _, s := range steps {
		names = append(names, s.name)
	}
	return names
}

// check finds what would otherwise end the run only after hours of searching.
func (o options) check() error {
	for _, name := range o.names {
		if !slices.Contains(stepNames(), name) {
			return fmt.Errorf("%q is not one of %s; flags go before the names", name, strings.Join(stepNames(), ", "))
		}
	}
	sizes := []int{
		o.mostGames, o.excerpts, o.excerptMoves, o.deepNodes, o.fixedDepth,
		o.careMoves, o.paceMoves, o.surveyGames, o.sides, o.puzzles,
	}
	if slices.Min(sizes) < 1 {
		return errors.New("every size must be at least 1")
	}
	if _, err := os.Stat(o.assets); err != nil {
		return fmt.Errorf("run it in the repository's root, or give -assets: %w", err)
	}
	if _, err := os.Stat(o.puzzleFile); err != nil && slices.Contains(o.names, "puzzle_difficulty") {
		return fmt.Errorf("puzzle_difficulty needs -puzzles FILE: %w", err)
	}
	return nil
}

// run takes the named steps in the order of the table, and writes the assets only if all succeed.
func run(ctx context.Context, o options, out io.Writer) (err error) {
	if err := o.check(); err != nil {
		return err
	}
	j := &job{options: o, out: out, trials: map[string]*trial{}, files: map[string][]byte{}, embedded: reviewValuesInUse()}
	j.chances = chance.Fit{Curve: chance.Fitted(), HeldOut: chance.FittedReliability()}
	if j.rapid, j.blitz, err = readGames(o); err != nil {
		return err
	}
	if len(j.blitz.fitting) == 0 && slices.Contains(o.names, "pace_exponent") {
		return errors.New("pace_exponent needs blitz games: add a -games file that has some, or name the other fits")
	}
	if j.searcher, err = openSearcher(ctx, o); err != nil {
		return err
	}
	defer j.searcher.close()
	for _, s := range steps {
		if !slices.Contains(o.names, s.name) {
			continue
		}
		j.name = s.name
		fmt.Fprintf(out, "\n## %s\n\n", s.name)
		if err := s.run(ctx, j); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	return writeAssets(o.assets, j.trials, j.files)
}
