package motif

// Intermezzo is the Actor slipping in a move before the Target, which has just captured, is taken back.
const Intermezzo Kind = "intermezzo"

var intermezzo = combination(func(setup, reply, recapture Step) (Motif, bool) {
	last, ok := LastStep(setup.Before)
	if !ok || !last.Captures() || recapture.To != last.To || setup.To == last.To || !recapture.Captures() {
		return Motif{}, false
	}
	// If the reply draws a guard away, the move was a deflection instead.
	deflects := reply.Before.AttacksFrom(reply.From).Has(last.To)
	return Motif{Actor: setup.Moved(), Targets: []Piece{last.Moved()}}, !deflects && setup.Before.Legal(recapture.Move)
})
