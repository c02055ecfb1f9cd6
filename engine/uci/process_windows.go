package uci

import (
	"os"

	"golang.org/x/sys/windows"
)

// ownGroup starts a process in a group of its own, which the console's ctrl+c does not reach.
func ownGroup() *windows.SysProcAttr {
	return &windows.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
}

// yield lowers a process's priority if it can; the engine works at any.
func yield(p *os.Process) {
	_ = p.WithHandle(func(handle uintptr) {
		_ = windows.SetPriorityClass(windows.Handle(handle), windows.BELOW_NORMAL_PRIORITY_CLASS)
	})
}

func kill(p *os.Process) { _ = p.Kill() }
