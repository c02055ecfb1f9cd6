//go:build unix

package endtoend

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"kibitz/engine/enginetest"
	"kibitz/store"
)

// killWhenSeen runs the program, and kills it some time after a file like a pattern has appeared.
func killWhenSeen(t *testing.T, cmd *exec.Cmd, pattern string, delay time.Duration) {
	t.Helper()
	must(t, cmd.Start())
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	for len(ended) == 0 {
		if found, _ := filepath.Glob(pattern); found != nil {
			time.Sleep(delay)
			_ = cmd.Process.Kill()
			break
		}
	}
	<-ended
}

func releasedHome(t *testing.T) string {
	home := t.TempDir()
	must(t, os.WriteFile(filepath.Join(home, "kibitz.db"), enginetest.Unpacked(t, "../../store/testdata/format1-month.db.gz"), 0o600))
	return home
}

func TestAKillInTheMiddleOfAnUpgradeLosesNothing(t *testing.T) {
	says := func(home string) (text string) {
		for _, args := range [][]string{{"export"}, {"games", "--json"}} {
			out, err := kibitz(t, home, args...).Output()
			must(t, err)
			text += string(out)
		}
		return text
	}
	want, interrupted := says(releasedHome(t)), 0
	for _, delay := range []time.Duration{0, 0, 2, 5, 10, 20, 40, 80} {
		home := releasedHome(t)
		drafts := filepath.Join(home, "*unfinished*")
		killWhenSeen(t, kibitz(t, home, "games"), drafts, delay*time.Millisecond)
		if left, _ := filepath.Glob(drafts); left != nil {
			interrupted++
		}
		got := says(home)
		if files, _ := filepath.Glob(filepath.Join(home, "*")); got != want || len(files) != 2 {
			t.Errorf("after a kill at %d ms the games are the same: %v; the folder has %v", delay, got == want, files)
		}
	}
	if interrupted == 0 {
		t.Error("no kill came in the middle")
	}
}

func TestABackupThatIsKilledLeavesNoShortFileUnderItsName(t *testing.T) {
	home := releasedHome(t)
	for _, delay := range []time.Duration{0, 0, 1, 3} {
		backup := filepath.Join(t.TempDir(), "chess.db")
		killWhenSeen(t, kibitz(t, home, "backup", backup), backup+"*", delay*time.Millisecond)
		if counts, err := store.At(backup).Verify(); err != nil || len(counts) > 0 && counts["games"] != 27 {
			t.Errorf("after a kill at %d ms the backup holds %v: %v", delay, counts, err)
		}
	}
}
