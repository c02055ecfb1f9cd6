package cli

import (
	"context"
	"os"
	"strconv"

	"kibitz/tui/screen"
	"kibitz/tui/spoken"
	"kibitz/tutor"
)

const screenReaderFlag = "screen-reader"

func screenReaderByDefault() bool {
	isOn, _ := strconv.ParseBool(os.Getenv("KIBITZ_SCREEN_READER"))
	return isOn
}

// speak is show for a screen reader.
func (p *program) speak(ctx context.Context, t *tutor.Tutor, to screen.Destination) error {
	defer t.Queue.Start(ctx)()
	return spoken.Run(ctx, spoken.Services{
		Settings: t.Settings, Engines: t.Engines, Library: t.Library, Profiles: t.Profiles, Tables: t.Tables, Drills: t.Drills,
		Course: t.Course, Coach: t.Coach, Now: t.Now,
	}, to, p.in, p.out)
}
