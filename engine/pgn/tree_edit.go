package pgn

import (
	"errors"
	"slices"

	"kibitz/engine/rules"
)

// change makes an edit that touches only some nodes. It must replace their slices, and not write to them.
func (t *Tree) change(at *Node, touched []*Node, change func()) error {
	e := edit{at, map[*Node]Node{}}
	for _, n := range touched {
		e.before[n] = *n
	}
	end := t.Root.End()
	change()
	var err error
	if t.KeepsMain && t.Root.End() != end {
		err = ErrPlayed
	}
	for n := range t.Root.Onward() {
		if n != t.Root && n.Move.Move.IsZero() {
			err = errNullMain
		}
	}
	if err != nil {
		e.undo()
		return err
	}
	t.edits, t.version = append(t.edits, e), t.version+1
	return nil
}

func (e edit) undo() {
	for n, before := range e.before {
		*n = before
	}
}

// CanUndo reports whether any edit is left to undo.
func (t *Tree) CanUndo() bool { return len(t.edits) > 0 }

// Undo takes back the last edit, of which there must be one, and returns the node at which it was made.
func (t *Tree) Undo() *Node {
	last := t.edits[len(t.edits)-1]
	last.undo()
	t.edits, t.version = t.edits[:len(t.edits)-1], t.version+1
	return last.at
}

// Play follows legal moves from a node, adding those that the tree lacks as one edit, and returns the node reached.
// PGN has no variation after a game's last move, so there one starts by repeating that move.
func (t *Tree) Play(from *Node, moves ...rules.Move) (*Node, error) {
	for ; len(moves) > 0 && from.After(moves[0]) != nil; moves = moves[1:] {
		from = from.After(moves[0])
	}
	if len(moves) == 0 {
		return from, nil
	}
	fork := from
	if t.KeepsMain && from != t.Root && from == t.Root.End() {
		fork, moves = from.Parent, append([]rules.Move{from.Move.Move}, moves...)
		if i := slices.IndexFunc(fork.Children[1:], func(n *Node) bool { return n.Move.Move == moves[0] }); i >= 0 {
			return t.Play(fork.Children[1+i], moves[1:]...)
		}
	}
	err := t.change(from, []*Node{fork}, func() {
		fork.Children = slices.Clip(fork.Children)
		fork.grow(NewLine(moves...))
	})
	if err != nil {
		return from, err
	}
	return fork.Children[len(fork.Children)-1].End(), nil
}

// Delete removes a move, which is not the root, with all that follows it.
func (t *Tree) Delete(n *Node) error {
	return t.change(n, []*Node{n.Parent}, func() { n.Parent.Children = without(n.Parent.Children, n) })
}

// Promote makes the variation that a node is in the continuation of the line that it branches from.
func (t *Tree) Promote(n *Node) error {
	branch := n.Branch()
	if branch == nil {
		return errors.New("this is the main line already")
	}
	fork := branch.Parent
	return t.change(n, []*Node{fork}, func() { fork.Children = append([]*Node{branch}, without(fork.Children, branch)...) })
}

func without(nodes []*Node, n *Node) []*Node {
	return slices.DeleteFunc(slices.Clone(nodes), func(other *Node) bool { return other == n })
}

// Annotate replaces the comment of a node, its drawings included.
func (t *Tree) Annotate(n *Node, comment string) {
	comment = AsComment(comment)
	if comment != n.Comment {
		_ = t.change(n, []*Node{n}, func() { n.Comment = comment }) // it moves nothing
	}
}

// ToggleGlyph gives a move a glyph in place of any of the same kind, or takes it away if the move has it.
func (t *Tree) ToggleGlyph(n *Node, glyph NAG) {
	glyphs := slices.DeleteFunc(slices.Clone(n.NAGs), glyph.Excludes)
	if !slices.Contains(n.NAGs, glyph) {
		glyphs = append(glyphs, glyph)
		slices.Sort(glyphs)
	}
	_ = t.change(n, []*Node{n}, func() { n.NAGs = glyphs }) // it moves nothing
}
