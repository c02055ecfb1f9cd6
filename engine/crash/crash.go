// Package crash lets the program put the terminal back before a panic ends it. Only the goroutine that panics
// can notice, so each one that may run behind a screen starts with
//
//	defer crash.Guard()
package crash

import (
	"sync"
	"sync/atomic"
)

var lastAct atomic.Pointer[func()]

// Before sets what is done, once, before a guarded panic ends the process. It returns a way to unset it.
func Before(act func()) (unset func()) {
	act = sync.OnceFunc(act)
	lastAct.Store(&act)
	return func() { lastAct.Store(nil) }
}

// Guard must be deferred. The panic goes on, with its value and its stack.
func Guard() {
	if fault := recover(); fault != nil {
		if act := lastAct.Load(); act != nil {
			(*act)()
		}
		panic(fault)
	}
}
