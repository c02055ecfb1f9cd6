package settings

import (
	"slices"

	"kibitz/store"
	"kibitz/tui/screen"
)

// edit is one change to the settings. It sets a value, so that it can be applied twice.
type edit = func(*store.Settings)

type section struct {
	name string
	rows []row
}

// row is one setting. It has one of step, parse and to.
type row struct {
	name, about string
	value       func(store.Settings) string
	step        func(s store.Settings, by int) edit // moves among the options
	parse       func(text string) (edit, error)
	to          screen.Destination // a page that it opens
	// consent, if set, returns the question that a step must first be agreed to by, or "".
	consent func(store.Settings) (string, error)
}

// Option is a value of a setting, with its name on the screen.
type Option[V comparable] struct {
	Name  string
	Value V
}

// choice is a row with a few options. A value that is none of them shows as the first.
func choice[V comparable](name, about string, field func(*store.Settings) *V, options ...Option[V]) row {
	chosen := func(s store.Settings) int {
		return max(slices.IndexFunc(options, func(o Option[V]) bool { return o.Value == *field(&s) }), 0)
	}
	return row{
		name: name, about: about,
		value: func(s store.Settings) string { return options[chosen(s)].Name },
		step: func(s store.Settings, by int) edit {
			next := options[(chosen(s)+by+len(options))%len(options)].Value
			return func(s *store.Settings) { *field(s) = next }
		},
	}
}

// named returns options that are stored as their names, but for the first, the default, which is stored as "".
func named(names ...string) []Option[string] {
	options := []Option[string]{{Name: names[0]}}
	for _, name := range names[1:] {
		options = append(options, Option[string]{name, name})
	}
	return options
}

func toggle(name, about string, field func(*store.Settings) *bool) row {
	return choice(name, about, field, Option[bool]{"off", false}, Option[bool]{"on", true})
}

// text is a row whose value is typed.
func text(name, about string, value func(store.Settings) string, parse func(string) (edit, error)) row {
	return row{name: name, about: about, value: value, parse: parse}
}
