// Package server offers the bot to chess GUIs and match runners through the Universal Chess Interface.
//
// Every "go" gets exactly one "bestmove". Input that makes no sense gets an "info string" and changes
// nothing, except that after a bad position the best move is the null move, "0000".
package server

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/tutor/bot"
)

// longestCommand is in bytes. The longest legal game takes under a tenth of it.
const longestCommand = 1 << 20

// Server is a UCI engine. It serves one client, once.
type Server struct {
	Name string
	// Bot has the model, the engines and the default rating and seed.
	Bot bot.Bot
	// Random seeds each move while the Seed option is 0.
	Random func() uint64

	position *rules.Position // nil after a bad one
	limited  bool
	pauses   bool
	overhead time.Duration // what a move loses on its way to the clock
	search   *search       // the latest; nil before the first
	warm     chan struct{} // closed once the engine has started or failed to
	cold     bool          // it failed; valid once warm is closed

	mu  sync.Mutex
	out io.Writer
}

// commands has what to do for each command, given the words after it.
var commands = map[string]func(*Server, context.Context, []string){
	"uci":        (*Server).introduce,
	"isready":    (*Server).confirm,
	"setoption":  (*Server).setOption,
	"ucinewgame": func(s *Server, _ context.Context, _ []string) { s.position = rules.Start() },
	"position":   (*Server).setPosition,
	"go":         (*Server).think,
	"stop":       func(s *Server, _ context.Context, _ []string) { s.search.finish() },
	"ponderhit":  func(s *Server, _ context.Context, _ []string) { s.search.finish() },
	"debug":      func(*Server, context.Context, []string) {},
	"register":   func(*Server, context.Context, []string) {},
}

// Serve answers commands until "quit", the end of the input or the end of the context. A search in progress
// still gives its move.
func (s *Server) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	s.out, s.position, s.limited, s.warm = out, rules.Start(), true, make(chan struct{})
	go s.warmUp(ctx, s.Bot)
	defer func() {
		s.search.finish()
		cancel()
		<-s.warm
	}()
	lines := make(chan string)
	go s.read(ctx, in, lines)
	for {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case line, ok := <-lines:
			if !ok || !s.obey(ctx, strings.Fields(strings.TrimPrefix(line, "\ufeff"))) {
				return nil
			}
		}
	}
}

// read sends each line of the input, and closes the channel at its end.
func (s *Server) read(ctx context.Context, in io.Reader, lines chan<- string) {
	defer close(lines)
	reader := bufio.NewReaderSize(in, longestCommand)
	for {
		text, cut, err := reader.ReadLine()
		line := string(text)
		if cut {
			s.tell("ignored a line of over %d bytes", longestCommand)
			for line = ""; cut && err == nil; {
				_, cut, err = reader.ReadLine()
			}
		}
		if err != nil {
			return
		}
		select {
		case lines <- line:
		case <-ctx.Done():
			return
		}
	}
}

// obey carries out a line, and returns false if it says to quit. As the protocol asks, unknown words before
// the command are passed over.
func (s *Server) obey(ctx context.Context, words []string) bool {
	for i, word := range words {
		if word == "quit" {
			return false
		}
		if command, known := commands[word]; known {
			command(s, ctx, words[i+1:])
			return true
		}
	}
	if len(words) > 0 {
		s.tell("unknown command %.40q", words[0])
	}
	return true
}

// warmUp plays a move to nobody, so that the first real one does not pay for starting the engine.
func (s *Server) warmUp(ctx context.Context, player bot.Bot) {
	defer close(s.warm)
	if reply, _ := player.Reply(ctx, bot.Turn{Position: rules.Start()}); reply.Fault != nil {
		s.cold = true
		s.tell("playing without an engine: %v", reply.Fault)
	}
}

func (s *Server) introduce(context.Context, []string) {
	s.say("id name %s\nid author the kibitz authors", s.Name)
	for _, o := range options {
		s.say("option name %s type %s", o.name, o.declare(s))
	}
	if s.Bot.Pool == nil {
		s.tell("playing without an engine; `kibitz setup` fetches one")
	}
	s.say("uciok")
}

func (s *Server) confirm(context.Context, []string) {
	<-s.warm
	s.say("readyok")
}

func (s *Server) setPosition(_ context.Context, words []string) {
	var err error
	if s.position, err = parsePosition(words); err != nil {
		s.tell("bad position: %v", err)
	}
}

// say writes a line. A client that has stopped reading also ends the input, so a failure is not reported.
func (s *Server) say(format string, args ...any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, _ = fmt.Fprintf(s.out, format+"\n", args...)
}

// tell writes a remark for the person behind the GUI.
func (s *Server) tell(format string, args ...any) {
	s.say("info string %.300s", strings.ReplaceAll(pgn.Clean(fmt.Sprintf(format, args...)), "\n", " "))
}
