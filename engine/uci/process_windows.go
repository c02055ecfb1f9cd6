package uci

import (
	"os"
	"os/exec"

	"golang.org/x/sys/windows"
)

// launch starts a process in a group of its own, which the console's ctrl+c does not reach.
func launch(cmd *exec.Cmd, priority Priority) error {
	cmd.SysProcAttr = &windows.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
	if priority == Background {
		cmd.SysProcAttr.CreationFlags |= windows.BELOW_NORMAL_PRIORITY_CLASS
	}
	return cmd.Start()
}

func kill(p *os.Process) { _ = p.Kill() }
