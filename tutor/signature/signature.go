// Package signature gives the version of the code that judges games, by which every cache is keyed.
//
// golden.txt holds what that code makes of thirty games' stored lines: verdicts, causes, the review's spending
// and every derived view. A change in behaviour fails this package's test. Accepting it with
//
//	go test ./tutor/signature -update
//
// rewrites the file, which changes the version, and so everything that students have cached is derived again.
package signature

import (
	_ "embed"
	"hash/crc32"
	"sync"

	"kibitz/assets"
)

//go:embed golden.txt
var golden []byte

// Version returns a checksum of the golden file, and of the embedded numbers that the code runs on.
var Version = sync.OnceValue(func() uint32 {
	var sum uint32
	for _, content := range [][]byte{golden, assets.Network, assets.Foresight, assets.Fitted, assets.Chances, assets.Strength} {
		sum = crc32.Update(sum, crc32.IEEETable, content)
	}
	return sum
})
