package cli

import (
	"log"
	"testing"

	"kibitz/engine/enginetest"
)

// The commands find the engine for themselves, and without one would fail with advice that is meant for students.
func TestMain(m *testing.M) {
	if _, err := enginetest.FindStockfish(); err != nil {
		log.Fatal(err)
	}
	m.Run()
}
