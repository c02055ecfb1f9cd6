//go:build unix

package uci

import (
	"os"
	"os/exec"
	"syscall"
)

const backgroundNiceness = 10

// launch starts a process in a group of its own, which the terminal's ctrl+c does not reach.
func launch(cmd *exec.Cmd, priority Priority) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return err
	}
	if priority == Background {
		_ = syscall.Setpriority(syscall.PRIO_PGRP, cmd.Process.Pid, backgroundNiceness) // it works at any priority
	}
	return nil
}

// kill ends a process and its children, since the command may be a script around the engine.
func kill(p *os.Process) { _ = syscall.Kill(-p.Pid, syscall.SIGKILL) }
