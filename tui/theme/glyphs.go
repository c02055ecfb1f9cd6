package theme

// Glyphs are the symbols that screens use. Each is one column wide, except that in ASCII Arrow
// takes two and Ellipsis three.
type Glyphs struct {
	Bullet, Separator, Pointer, Arrow, Ellipsis string
	Check, Cross                                string
	Rule, VerticalRule                          string
	Up, Down, Left, Right                       string
	Dot, Ring, Star                             string
}

var unicodeGlyphs = Glyphs{
	Bullet: "•", Separator: "·", Pointer: "▸", Arrow: "→", Ellipsis: "…",
	Check: "✓", Cross: "✗",
	Rule: "─", VerticalRule: "│",
	Up: "↑", Down: "↓", Left: "←", Right: "→",
	Dot: "●", Ring: "○", Star: "★",
}

var asciiGlyphs = Glyphs{
	Bullet: "*", Separator: "-", Pointer: ">", Arrow: "->", Ellipsis: "...",
	Check: "+", Cross: "x",
	Rule: "-", VerticalRule: "|",
	Up: "^", Down: "v", Left: "<", Right: ">",
	Dot: "*", Ring: "o", Star: "*",
}
