package screen

import (
	"context"
	"errors"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Notice is a short message over the footer. The next key or click clears it.
type Notice struct {
	Text   string
	Failed bool // it stays until then, where any other also clears itself
}

type noticeExpired struct{ notice *Notice }

// noticeTime is long enough to read a line.
const noticeTime = 4 * time.Second

// Toast tells the user that something is done.
func Toast(text string) tea.Cmd { return send(Notice{Text: text}) }

// Fail shows an error. It does nothing for nil, or for work that was cancelled.
func Fail(err error) tea.Cmd {
	if msg := failure(err); msg != nil {
		return send(msg)
	}
	return nil
}

func failure(err error) tea.Msg {
	if err == nil || errors.Is(err, context.Canceled) {
		return nil
	}
	return Notice{Text: Sentence(err), Failed: true}
}

func (s *Shell) show(n Notice) tea.Cmd {
	s.notice = &n
	if n.Failed {
		return nil
	}
	return s.Timer(noticeTime, noticeExpired{&n})
}

// noticeRows returns the rows that take the place of the footer, and of the screen above it.
func (s *Shell) noticeRows() []string {
	const mostRows = 4
	t, sign, style := s.theme, s.theme.Check, s.theme.Good
	if s.notice.Failed {
		sign, style = t.Cross, t.Bad
	}
	rows := strings.Split(Wrap(Clean(s.notice.Text), s.terminal.width-4), "\n")
	rows = rows[:min(len(rows), mostRows)]
	for i, row := range rows {
		rows[i], sign = t.Strip(" "+style.Render(sign+" "+row), "", s.terminal.width), " "
	}
	return rows
}

// confirmation is a question in a dialog, and what to deliver if the answer is yes.
type confirmation struct {
	question string
	yes      reply
}

var (
	yesKey = Key("yes", "y", "Y", "enter")
	noKey  = Key("no", "n", "N", "esc")
)

func (s *Shell) answer(msg tea.KeyPressMsg) tea.Cmd {
	yes := s.question.yes
	if key.Matches(msg, yesKey, noKey) {
		s.question = nil
	}
	if key.Matches(msg, yesKey) {
		return s.deliver(yes)
	}
	return nil
}

func (s *Shell) dialog() string {
	const width = 48
	return Box(s.theme, "", "\n"+Wrap(Clean(s.question.question), width)+"\n\n"+KeyLine(s.theme, width, yesKey, noKey)+"\n")
}
