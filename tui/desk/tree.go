package desk

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/tui/theme"
)

// TreeList draws a tree of moves as running text, with each variation on lines of its own, scrolled to the current
// move. It lays the text out again only when the tree or the width has changed. The zero TreeList is ready to use.
type TreeList struct {
	tree           *pgn.Tree
	version, width int
	rows           []treeRow
	room           int // what is left of the last row
}

type treeRow struct {
	depth int // of its variation
	words []treeWord
}

// treeWord is a move with its number and glyphs, or a word of its comment.
type treeWord struct {
	node    *pgn.Node
	text    string
	isProse bool
}

// deepestIndent leaves room for moves in the narrowest panel.
const deepestIndent = 6

func (l *TreeList) layOut(tree *pgn.Tree, width int) {
	if l.tree == tree && l.version == tree.Version() && l.width == width {
		return
	}
	*l = TreeList{tree: tree, version: tree.Version(), width: width}
	l.startRow(0)
	l.addProse(tree.Root, tree.Root.Comment)
	l.addLine(tree.Root.Next(), 0)
}

func (l *TreeList) startRow(depth int) {
	if last := len(l.rows) - 1; last >= 0 && len(l.rows[last].words) == 0 {
		l.rows = l.rows[:last]
	}
	l.rows, l.room = append(l.rows, treeRow{depth: depth}), l.width-min(depth, deepestIndent)
}

func (l *TreeList) add(w treeWord) {
	size := ansi.StringWidth(w.text)
	if size > l.room {
		l.startRow(l.rows[len(l.rows)-1].depth)
	}
	row := &l.rows[len(l.rows)-1]
	row.words, l.room = append(row.words, w), l.room-size-1
}

func (l *TreeList) addProse(n *pgn.Node, comment string) (added bool) {
	for word := range strings.FieldsSeq(pgn.Prose(comment)) {
		l.add(treeWord{n, word, true})
		added = true
	}
	return added
}

func (l *TreeList) addLine(first *pgn.Node, depth int) {
	interrupted := true
	for n := range first.Onward() {
		text := n.SAN
		if before := n.Parent.Position; l.addProse(n, n.Preface) || interrupted || before.Turn() == rules.White {
			text = before.NumberPrefix() + text
		}
		for _, glyph := range n.NAGs {
			if !glyph.Judges() {
				text += " "
			}
			text += glyph.String()
		}
		l.add(treeWord{node: n, text: text})
		interrupted = l.addProse(n, n.Comment)
		if siblings := n.Parent.Children; siblings[0] == n && len(siblings) > 1 {
			for _, variation := range siblings[1:] {
				l.startRow(depth + 1)
				l.addLine(variation, depth+1)
			}
			l.startRow(depth)
			interrupted = true
		}
	}
}

// inSight returns the rows of a size that have the current move near their middle.
func (l *TreeList) inSight(tree *pgn.Tree, current *pgn.Node, width, height int) []treeRow {
	l.layOut(tree, width)
	at := slices.IndexFunc(l.rows, func(r treeRow) bool {
		return slices.ContainsFunc(r.words, func(w treeWord) bool { return w.node == current && !w.isProse })
	})
	top := max(min(at-(height-1)/2, len(l.rows)-height), 0)
	return l.rows[top:min(top+max(height, 0), len(l.rows))]
}

// glyphVerdicts gives the verdict in whose colour a move with a glyph is drawn.
var glyphVerdicts = map[pgn.NAG]string{pgn.Good: Great, pgn.Brilliant: Great, pgn.Dubious: "inaccuracy", pgn.Mistake: "mistake", pgn.Blunder: "blunder"}

// Render draws the list in at most a size.
func (l *TreeList) Render(tree *pgn.Tree, current *pgn.Node, width, height int, t *theme.Theme) string {
	var lines []string
	for _, row := range l.inSight(tree, current, width, height) {
		var line strings.Builder
		line.WriteString(t.Border.Render(strings.Repeat(t.VerticalRule, min(row.depth, deepestIndent))))
		for _, w := range row.words {
			line.WriteString(w.style(row.depth, current, t).Render(w.text) + " ")
		}
		lines = append(lines, strings.TrimSuffix(line.String(), " "))
	}
	return strings.Join(lines, "\n")
}

func (w treeWord) style(depth int, current *pgn.Node, t *theme.Theme) lipgloss.Style {
	style := t.Text
	if i := slices.IndexFunc(w.node.NAGs, pgn.NAG.Judges); i >= 0 {
		style = t.Verdict(glyphVerdicts[w.node.NAGs[i]])
	}
	switch {
	case w.isProse:
		return t.Muted.Italic(true)
	case w.node == current:
		return style.Inherit(t.Selected)
	}
	return style.Bold(depth == 0)
}

// At returns the move at a cell of the list, or nil.
func (l *TreeList) At(tree *pgn.Tree, current *pgn.Node, x, y, width, height int) *pgn.Node {
	rows := l.inSight(tree, current, width, height)
	if x < 0 || y < 0 || y >= len(rows) {
		return nil
	}
	x -= min(rows[y].depth, deepestIndent)
	for _, w := range rows[y].words {
		x -= ansi.StringWidth(w.text) + 1
		if x < 0 {
			return w.node
		}
	}
	return nil
}
