package picture

import (
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
)

// tmuxClient is the terminal that tmux runs in.
type tmuxClient struct {
	name   string
	cell   image.Point
	passes bool // tmux lets images through
}

// askTmux asks tmux itself, since the terminal's reply would go to whichever pane is active. Only the setting "all"
// will do: with "on", tmux drops the images that are sent while another window is in view.
func askTmux() tea.Msg {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	const format = "#{client_cell_width} #{client_cell_height} #{allow-passthrough} #{client_termtype}"
	var (
		client      tmuxClient
		passthrough string
	)
	pane := os.Getenv("TMUX_PANE")
	if pane == "" { // tmux is at the other end of ssh
		return client
	}
	reply, _ := exec.CommandContext(ctx, "tmux", "display-message", "-p", "-t", pane, format).Output()
	_, _ = fmt.Fscan(strings.NewReader(string(reply)), &client.cell.X, &client.cell.Y, &passthrough, &client.name) // no reply means text
	client.passes = passthrough == "all"
	return client
}
