// Package cores spreads work that only computes over the machine's cores.
package cores

import (
	"runtime"
	"sync"
	"sync/atomic"

	"kibitz/engine/crash"
)

// Each calls work with each index below n, and returns when all the calls have.
func Each(n int, work func(i int)) {
	var (
		next    atomic.Int64
		workers sync.WaitGroup
	)
	run := func() {
		defer crash.Guard()
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			work(i)
		}
	}
	for range min(runtime.GOMAXPROCS(0), n) - 1 {
		workers.Go(run)
	}
	run()
	workers.Wait()
}
