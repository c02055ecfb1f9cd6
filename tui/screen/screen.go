// Package screen is what every screen is built on: the [Screen] interface, the [Frame] that a screen
// is drawn in and does its work through, navigation, the shared keys, and the [Shell] that stacks
// screens between a header and a footer. Screens with a board also use package desk.
//
// To add a screen:
//
//  1. Name a [Destination] for it in destination.go, so that others can go there without importing it.
//  2. In a package of its own, implement Screen on a pointer, with the constructor
//     func New(Services, *screen.Frame, screen.YourDestination) *Screen, where Services holds those that it uses.
//  3. Add route(yours.New, yours.Services{...}) to the table in package tui.
//  4. Test it with package screentest.
//
// New, Update and View never block. Storage, engine and network calls go in [Frame.Do],
// [Frame.Latest] or [Frame.Stream], which run on another goroutine and so must not touch the
// screen's fields; timers go in [Frame.After]. An idle screen has no timer running.
package screen

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Screen is one page of the program.
//
// A screen that must save something on leaving also implements io.Closer. Close may block: it is
// called once the screen will get no more messages and its Frame's work has been cancelled, also
// when the program quits.
type Screen interface {
	// Init starts the screen's work. It is called once, before the first View.
	Init() tea.Cmd
	// Update takes the replies to the screen's own work, the events below and, while the screen is
	// on top, keys, pastes and the mouse, whose coordinates count from the Frame's top left corner.
	// Any other message goes to every screen on the stack.
	Update(tea.Msg) tea.Cmd
	// View draws the screen. The shell clips and pads it to the Frame.
	View() string
	// Chrome says what stands around the screen just now.
	Chrome() Chrome
}

// Chrome is a screen's part of the header, the footer and the help.
type Chrome struct {
	Title  string // such as "Play"
	Detail string // after the title, such as the opening; it may be styled
	Status string // at the right of the header; it may be styled

	// Keys are shown in the footer, as many as fit, and in the help; More only in the help. A key
	// in either is the screen's own: the shell does not take it for Back, Help, Menu or Quit.
	Keys, More []key.Binding
	About      string // a paragraph for the help

	Input Input
	Blank bool // the Input is Text, but nothing is typed yet, so ":" opens the menu
}

// Input is what typing means on a screen.
type Input uint8

// The kinds of input.
const (
	Shortcuts Input = iota // letters are shortcuts: q quits and ? helps
	Moves                  // letters spell moves; ? still helps
	Text                   // every character is text; f1 helps
)

// The events that the shell sends to a screen.
type (
	// Resized says that the Frame's size, theme or pieces have changed.
	Resized struct{}
	// Covered says that another screen has opened on top. This one's work and timers go on.
	Covered struct{}
	// HiddenChanged says that [Frame.Hidden] has.
	HiddenChanged struct{}
	// Returned says that the screen is on top again, and that what it shows may be out of date.
	Returned struct{}
)
