package server

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"kibitz/tutor/bot"
)

// option is a setting that a GUI can change.
type option struct {
	name    string
	declare func(*Server) string // what follows "type", with the present value as the default
	set     func(s *Server, value string) error
}

var options = []option{
	{
		"UCI_Elo",
		func(s *Server) string {
			return fmt.Sprintf("spin default %d min %d max %d", s.Bot.Rating, bot.MinRating, bot.MaxRating)
		},
		func(s *Server, value string) error {
			rating, err := strconv.Atoi(value)
			if err != nil {
				return errors.New("not a whole number")
			}
			if s.Bot.Rating = min(max(rating, bot.MinRating), bot.MaxRating); s.Bot.Rating != rating {
				return fmt.Errorf("out of range, so playing at %d", s.Bot.Rating)
			}
			return nil
		},
	},
	check("UCI_LimitStrength", func(s *Server) *bool { return &s.limited }),
	{
		"Seed",
		func(s *Server) string { return fmt.Sprintf("spin default %d min 0 max %d", s.Bot.Seed, math.MaxInt32) },
		func(s *Server, value string) error {
			seed, err := strconv.ParseUint(value, 10, 64)
			if err != nil {
				return errors.New("not a whole number from 0 up")
			}
			s.Bot.Seed = seed
			return nil
		},
	},
	check("Pause", func(s *Server) *bool { return &s.pauses }),
	{
		"Move Overhead",
		func(s *Server) string {
			return fmt.Sprintf("spin default %d min 0 max %d", s.overhead.Milliseconds(), math.MaxUint16)
		},
		func(s *Server, value string) error {
			milliseconds, err := strconv.ParseUint(value, 10, 16)
			if err != nil {
				return fmt.Errorf("not a whole number from 0 to %d", math.MaxUint16)
			}
			s.overhead = time.Duration(milliseconds) * time.Millisecond
			return nil
		},
	},
	ignored("Threads", "spin default 1 min 1 max 1024"),
	ignored("Hash", "spin default 16 min 1 max 33554432"),
	ignored("SyzygyPath", "string default <empty>"),
	ignored("UCI_ShowWDL", "check default false"),
}

// ignored is an option that changes nothing, since the rating sets the bot's strength. lichess-bot sets these
// by default, and gives up on an engine that does not declare them.
func ignored(name, declaration string) option {
	return option{name, func(*Server) string { return declaration }, func(*Server, string) error { return nil }}
}

func check(name string, field func(*Server) *bool) option {
	return option{
		name,
		func(s *Server) string { return fmt.Sprintf("check default %t", *field(s)) },
		func(s *Server, value string) error {
			on, err := strconv.ParseBool(strings.ToLower(value))
			if err != nil {
				return errors.New("neither true nor false")
			}
			*field(s) = on
			return nil
		},
	}
}

func (s *Server) setOption(_ context.Context, words []string) {
	before, after := cut(words, "value")
	name, value := strings.TrimPrefix(strings.Join(before, " "), "name "), strings.Join(after, " ")
	i := slices.IndexFunc(options, func(o option) bool { return strings.EqualFold(o.name, name) })
	if i < 0 {
		s.tell("no option %.40q", name)
	} else if err := options[i].set(s, value); err != nil {
		s.tell("%s %.40q is %v", options[i].name, value, err)
	}
}
