//go:build unix

package cli

import (
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/sys/unix"

	"kibitz/store"
)

// suspendBetweenTransactions makes ctrl+z wait for the transaction in hand, so that a suspended kibitz never
// locks another out of the database. It returns a way to undo that.
func suspendBetweenTransactions() (undo func()) {
	if session, _ := unix.Getsid(0); session == unix.Getpgrp() { // no shell could resume it, and the system ignores the key
		return func() {}
	}
	suspended, continued := make(chan os.Signal, 1), make(chan os.Signal, 1)
	signal.Notify(suspended, syscall.SIGTSTP)
	go func() {
		for range suspended {
			store.BetweenTransactions(func() {
				signal.Notify(continued, syscall.SIGCONT)
				defer signal.Stop(continued)
				if syscall.Kill(os.Getpid(), syscall.SIGSTOP) == nil {
					<-continued // the signal stops the process a moment after the call returns
				}
			})
		}
	}()
	return func() {
		signal.Stop(suspended)
		close(suspended)
	}
}
