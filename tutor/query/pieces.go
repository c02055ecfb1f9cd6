package query

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
)

// widestScope is how many squares each kind of piece reaches from the middle of an empty board.
var widestScope = map[rules.Kind]float64{rules.Knight: 8, rules.Bishop: 13, rules.Rook: 14, rules.Queen: 27}

// byActivity returns the pieces on some squares, the one with the least of its kind's scope first.
func byActivity(p *rules.Position, squares rules.Squares) []motif.Piece {
	activity := func(m motif.Piece) float64 {
		share := float64(feature.Scope(p, m.Square)) / widestScope[m.Kind()]
		if m.Kind().Value() > rules.Bishop.Value() && feature.Undeveloped(p, m.Color()) != 0 {
			share += 0.4 // rooks and queens wait for the minor pieces
		}
		return share
	}
	pieces := motif.Pieces(p, squares)
	slices.SortStableFunc(pieces, func(a, b motif.Piece) int { return cmp.Compare(activity(a), activity(b)) })
	return pieces
}

// meant returns the squares of the pieces that the call names.
func (q *inquiry) meant() (rules.Squares, error) {
	p, kind := q.position, rules.KindNamed(q.Piece)
	if s := rules.ParseSquare(q.Square); s != rules.NoSquare {
		if kind != rules.NoKind && p.At(s).Kind() != kind {
			return 0, refuse("There is no %s on %s.", kind, s)
		}
		return s.Set(), nil
	}
	where := cmp.Or(map[string]rules.Squares{"light": rules.LightSquares, "dark": ^rules.LightSquares}[q.Square], ^rules.Squares(0))
	if file := strings.Index("abcdefgh", q.Square); len(q.Square) == 1 && file >= 0 {
		where = rules.FileSquares(file)
	}
	switch own := p.Pieces(q.side(), kind) & where; {
	case kind == rules.NoKind:
		return 0, nil
	case own != 0:
		return own, nil
	case q.Side == "" && p.Pieces(q.side().Other(), kind)&where != 0:
		return p.Pieces(q.side().Other(), kind) & where, nil
	}
	return 0, refuse("%s no %s.", q.has(q.side()), sentences(when(q.Square != "", "such"), kind.String()))
}

func (q *inquiry) onPiece(ctx context.Context) (Answer, error) {
	p := q.position
	squares, err := q.meant()
	switch {
	case err != nil:
		return Answer{}, err
	case squares == 0 || q.Topic == "worst" || q.Topic == "best":
		return q.onActivity(ctx)
	case p.Occupied()&squares == 0:
		return q.onSquare(ctx)
	case p.At(squares.First()).Kind() == rules.King && !feature.KingCanComeOut(p):
		q.Side = strings.ToLower(p.At(squares.First()).Color().String())
		return q.onKing(ctx)
	}
	side := p.At(squares.First()).Color()
	hung := hanging(p, side) & squares
	if passed := feature.PassedPawns(p, side) & squares; squares.Count() > 2 {
		squares = cmp.Or(hung, passed)
		if squares == 0 {
			return q.onPawns(ctx)
		}
	}
	var a Answer
	for _, some := range []rules.Squares{hung, squares &^ hung} {
		for s := range some.All() {
			a.Text = coach.Paragraphs(a.Text, q.placing(motif.PieceAt(p, s)))
		}
	}
	a.Text = coach.Paragraphs(q.prospects(motif.PieceAt(p, squares.First())), a.Text)
	a.mark(squares, coach.Best)
	if q.Topic == "safety" {
		a.Text = sentences(q.goodOrBad(hung == 0), a.Text)
		if hung == 0 {
			return a, nil
		}
	}
	return q.withBestMove(ctx, a, cmp.Or(hung, squares))
}

// prospects says where a kind of piece usually belongs on this board, or whether a pawn is an asset.
func (q *inquiry) prospects(m motif.Piece) string {
	p, side := q.position, m.Color()
	_, isolated := feature.WeakPawns(p, side)
	var files []string
	for file := range 8 {
		if rules.FileSquares(file)&p.Pieces(side, rules.Pawn) == 0 {
			files = append(files, string(rune('a'+file)))
		}
	}
	switch kind := m.Kind(); {
	case q.Topic == "safety" || q.Piece == "":
	case kind == rules.Rook && files == nil:
		return "No file is open yet, so rooks belong behind the pawns that will advance or be traded."
	case kind == rules.Rook && len(files) < 4:
		return "Rooks belong on files that their own pawns do not block: here " + coach.Series(files, "and") + "."
	case kind == rules.Knight && feature.IsOutpost(p, m.Square, side):
		return "A knight on an outpost is well placed, since no pawn can drive it away."
	case kind == rules.Pawn && feature.PassedPawns(p, side).Has(m.Square):
		return "A passed pawn is an asset for as long as it can be guarded."
	case kind == rules.Pawn && isolated.Has(m.Square):
		return "An isolated pawn gives its side open lines while there are pieces, and is more of a weakness with each trade."
	}
	return ""
}

// onActivity names a side's least active piece, or its most active.
func (q *inquiry) onActivity(ctx context.Context) (Answer, error) {
	p, side := q.position, q.side()
	pieces := byActivity(p, feature.NonPawns(p, side))
	if len(pieces) == 0 {
		return saying(q.has(side) + " only the king and pawns.").teaching("active-king"), nil
	}
	m, most := pieces[0], "least"
	if q.Topic == "best" {
		m, most = slices.MaxFunc(pieces, func(a, b motif.Piece) int {
			return cmp.Compare(float64(feature.Scope(p, a.Square))/widestScope[a.Kind()], float64(feature.Scope(p, b.Square))/widestScope[b.Kind()])
		}), "most"
	}
	a := saying(fmt.Sprintf("%s %s active piece is the %s on %s.", coach.Capital(q.whose(side)), most, m.Kind(), m.Square), "It "+coach.Series(traits(p, m), "and")+".")
	a.mark(m.Square.Set(), coach.Best)
	a = a.teaching("activity")
	if q.Topic == "best" {
		return a, nil
	}
	return q.withBestMove(ctx, a, m.Square.Set())
}

// placing says what the board shows of a piece.
func (q *inquiry) placing(m motif.Piece) string {
	p := q.position
	name := fmt.Sprintf("%s %s on %s", coach.Capital(q.whose(m.Color())), m.Kind(), m.Square)
	safety := "is not attacked"
	if attackers := piecesOn(p, p.Attackers(m.Square, m.Color().Other())); attackers != "" {
		safety = "is attacked by " + attackers
	}
	if m.Kind() != rules.King {
		safety += ", and is defended by " + cmp.Or(piecesOn(p, p.Attackers(m.Square, m.Color())), "nothing")
	}
	more := coach.Series(traits(p, m), "and")
	switch {
	case hanging(p, m.Color()).Has(m.Square):
		return sentences(name+" is hanging.", "It "+safety+".", when(more != "", "It "+more+"."))
	case more == "" || q.Topic == "safety" || q.Piece == "":
		return sentences(name+" "+safety+".", when(more != "", "It "+more+"."))
	}
	return name + " " + more + ". It " + safety + "."
}

// traits returns what can be said of how a piece stands, each to follow "it".
func traits(p *rules.Position, m motif.Piece) (all []string) {
	add := func(applies bool, format string, args ...any) {
		if applies {
			all = append(all, fmt.Sprintf(format, args...))
		}
	}
	s, side, kind := m.Square, m.Color(), m.Kind()
	pawns, file := p.Pieces(side, rules.Pawn), rules.FileSquares(s.File())
	doubled, isolated := feature.WeakPawns(p, side)
	add(feature.PassedPawns(p, side).Has(s), "is passed")
	add(isolated.Has(s), "is isolated")
	add(doubled.Has(s), "is doubled")
	add(kind == rules.Pawn && !isolated.Has(s) && !feature.PawnCanGuard(p, s, side), "has no pawn behind it that could guard it")
	add(feature.Undeveloped(p, side).Has(s), "is not yet developed")
	scope, roams := feature.Scope(p, s), kind != rules.Pawn && kind != rules.King
	add(roams && scope == 0, "has no free square")
	add(roams && scope > 0, "reaches %s that no enemy pawn guards", coach.Plural(scope, "square"))
	add((kind == rules.Knight || kind == rules.Bishop) && feature.IsOutpost(p, s, side), "stands on an outpost")
	add(kind == rules.Rook && file&pawns == 0, "stands on an open or half-open file")
	sameColour := 0
	for pawn := range pawns.All() {
		if pawn.Light() == s.Light() {
			sameColour++
		}
	}
	add(kind == rules.Bishop && pawns.Count() > 1, "shares its colour of square with %d of its side's %d pawns", sameColour, pawns.Count())
	pinner, shielded := motif.Pinner(p, s)
	add(!pinner.IsZero() && (kind != rules.Pawn || shielded.Kind() == rules.King), "is pinned to the %s", shielded.Kind())
	add(motif.Trapped(p, s), "has no safe move")
	targets := p.AttacksFrom(s) & p.Side(side.Other())
	add(targets != 0, "attacks %s", piecesOn(p, targets))
	return all
}

// withBestMove adds the verdict on the strongest move from some squares of one side's.
func (q *inquiry) withBestMove(ctx context.Context, a Answer, from rules.Squares) (Answer, error) {
	side := q.position.At(from.First()).Color()
	p := q.turnOf(side)
	if p == nil || side != q.student() && p != q.position {
		return a, nil
	}
	moves := legal(p, func(m rules.Move) bool { return from.Has(m.From) })
	if moves == nil {
		return a, nil
	}
	q.Whether = ""
	judged, err := q.onStrongest(ctx, p, moves)
	subject := "they"
	if from.Count() == 1 {
		subject = "it"
	}
	lead := "The most that " + subject + " can do" + when(p != q.position, ", if it were "+side.String()+"'s move") + ":"
	a.Text, a.From, a.Line = coach.Paragraphs(a.Text, sentences(lead, judged.Text)), judged.From, judged.Line
	return a, err
}
