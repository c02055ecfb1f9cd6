// Package fitted reads the numbers in assets/fitted.json.
//
// The package that has a formula keeps its numbers in an exported variable, which [Values] fills as the program
// starts. Only the command tutor/fit sets such a variable again: it tries other numbers in the very code that
// uses them. docs/internals/fitting.md has the methods.
package fitted

import (
	"encoding/json"
	"fmt"
	"sync"

	"kibitz/assets"
)

var entries = sync.OnceValues(func() (byName map[string]struct{ Values json.RawMessage }, err error) {
	err = json.Unmarshal(assets.Fitted, &byName)
	return byName, err
})

// Values returns the embedded numbers of the fit with a name. It panics if there are none, which is a broken
// build that every test would show.
func Values[T any](name string) (values T) {
	byName, err := entries()
	if err == nil {
		err = json.Unmarshal(byName[name].Values, &values)
	}
	if err != nil {
		panic(fmt.Sprintf("fitted: the embedded values of %q: %v", name, err))
	}
	return values
}
