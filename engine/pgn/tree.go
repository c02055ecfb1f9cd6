package pgn

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"kibitz/engine/rules"
)

// Tree is a game whose moves and notes can be edited, and each edit undone. It is not safe for concurrent use.
type Tree struct {
	Root *Node
	// KeepsMain is set for a game that was played. No edit then changes the moves of its main line.
	KeepsMain bool

	edits   []edit
	version int
}

// Node is a move in a tree, with the position that it reaches. The root has no move. Change it only through its Tree.
type Node struct {
	Move                     // its Variations are nil: they are the node's siblings
	SAN      string          // of the move
	Preface  string          // the comment before the move, where that starts a variation
	Position *rules.Position // after the move
	Parent   *Node
	Children []*Node // the first continues the line, and the others are variations
}

// edit is what is needed to undo one change.
type edit struct {
	at     *Node // where it was made
	before map[*Node]Node
}

// The edits that a tree refuses.
var (
	ErrPlayed   = errors.New("that would change the moves that were played")
	errNullMain = errors.New("the main line cannot hold a null move")
)

// NewTree returns the tree of a line from a position.
func NewTree(start *rules.Position, main Line) *Tree {
	root := &Node{Position: start, Move: Move{Comment: main.Comment}}
	root.grow(Line{Moves: main.Moves})
	return &Tree{Root: root}
}

func (n *Node) grow(line Line) {
	for i, m := range line.Moves {
		child := n.child(m)
		if i == 0 {
			child.Preface = line.Comment
		}
		n.Children = append(n.Children, child)
		for _, variation := range m.Variations {
			n.grow(variation)
		}
		n = child
	}
}

// child returns the node after a move, which is not yet among the children.
func (n *Node) child(m Move) *Node {
	m.Variations = nil
	if m.Move.IsZero() {
		return &Node{Move: m, SAN: "--", Position: n.Position.Pass(), Parent: n}
	}
	return &Node{Move: m, SAN: n.Position.SAN(m.Move), Position: n.Position.Play(m.Move), Parent: n}
}

// Main returns a copy of the tree as a game's main line, which later edits leave alone.
func (t *Tree) Main() Line {
	if len(t.Root.Children) == 0 {
		return Line{Comment: t.Root.Comment}
	}
	main := t.Root.Children[0].line()
	main.Comment = strings.TrimSpace(t.Root.Comment + " " + main.Comment)
	return main
}

// line returns the moves from a node on. A preface that is left inside the line joins the comment before it.
func (n *Node) line() Line {
	line := Line{Comment: n.Preface}
	for at := range n.Onward() {
		m := at.Move
		if at != n && at.Preface != "" {
			last := &line.Moves[len(line.Moves)-1]
			last.Comment = strings.TrimSpace(last.Comment + " " + at.Preface)
		}
		if siblings := at.Parent.Children; siblings[0] == at {
			for _, sibling := range siblings[1:] {
				m.Variations = append(m.Variations, sibling.line())
			}
		}
		line.Moves = append(line.Moves, m)
	}
	return line
}

// Version returns a number that grows with every edit and every undo.
func (t *Tree) Version() int { return t.version }

// Next returns the node that continues the line, or nil.
func (n *Node) Next() *Node {
	if len(n.Children) == 0 {
		return nil
	}
	return n.Children[0]
}

// Onward yields a node and the rest of its line.
func (n *Node) Onward() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for at := n; at != nil && yield(at); {
			at = at.Next()
		}
	}
}

// End returns the last node of a node's line.
func (n *Node) End() (end *Node) {
	for at := range n.Onward() {
		end = at
	}
	return end
}

// Branch returns the first node of the variation that a node is in, or nil on the main line.
func (n *Node) Branch() *Node {
	for ; n.Parent != nil; n = n.Parent {
		if n.Parent.Next() != n {
			return n
		}
	}
	return nil
}

// After returns the child that a move reaches, or nil.
func (n *Node) After(m rules.Move) *Node {
	if i := slices.IndexFunc(n.Children, func(child *Node) bool { return child.Move.Move == m }); i >= 0 {
		return n.Children[i]
	}
	return nil
}

// Nodes yields every node, the nearest to the root first.
func (t *Tree) Nodes() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for queue := []*Node{t.Root}; len(queue) > 0 && yield(queue[0]); {
			queue = append(queue[1:], queue[0].Children...)
		}
	}
}

// Find returns the node nearest to the root that has a position, by any order of moves, or nil.
func (t *Tree) Find(p *rules.Position) *Node {
	key := p.Key()
	for n := range t.Nodes() {
		if n.Position.Key() == key {
			return n
		}
	}
	return nil
}
