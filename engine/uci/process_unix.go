//go:build unix

package uci

import (
	"os"
	"syscall"
)

const backgroundNiceness = 10

// ownGroup starts a process in a group of its own, which the terminal's ctrl+c does not reach.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// yield lowers a process's priority if it can; the engine works at any.
func yield(p *os.Process) { _ = syscall.Setpriority(syscall.PRIO_PGRP, p.Pid, backgroundNiceness) }

// kill ends a process and its children, since the command may be a script around the engine.
func kill(p *os.Process) { _ = syscall.Kill(-p.Pid, syscall.SIGKILL) }
