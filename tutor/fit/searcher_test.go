package main

import (
	"errors"
	"path/filepath"
	"slices"
	"testing"
)

func TestTheCacheOutlastsAnInterruptedWriteButNotAChangeOfEngineOrSearch(t *testing.T) {
	path, calls := filepath.Join(t.TempDir(), "new", "cache.jsonl"), 0
	ask := func(engine uint64, nodes int) int {
		t.Helper()
		s := &searcher{signature: engine}
		if err := s.load(path); err != nil {
			t.Fatal(err)
		}
		answer, err := cached(s, []any{nodes}, func() (int, error) {
			calls++
			return calls, nil
		})
		if _, cutErr := s.file.WriteString("\n{\"key\":12"); errors.Join(err, cutErr, s.file.Close()) != nil {
			t.Fatal(err, cutErr)
		}
		return answer
	}
	got := []int{ask(1, 100), ask(1, 200), ask(2, 100), ask(1, 100), ask(1, 200), ask(2, 100)}
	if want := []int{1, 2, 3, 1, 2, 3}; !slices.Equal(got, want) {
		t.Errorf("the answers came from calls %v, want %v", got, want)
	}
}
