package main

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"strings"
	"testing"

	"kibitz/engine/human"
)

func TestEachStarredMoveGivesAnExample(t *testing.T) {
	var out bytes.Buffer
	if err := run(strings.NewReader("1400 1700 600 e2e4* e7e5 g1f3 e8e7**\n"), &out); err != nil {
		t.Fatal(err)
	}
	for _, want := range []example{{Played: 0, Rating: 1400}, {Played: human.MostForeseen, Rating: 1700}} {
		var got struct {
			Example example
			Signs   [human.MostForeseen][human.SignCount]int8
		}
		if err := binary.Read(&out, binary.LittleEndian, &got); err != nil {
			t.Fatal(err)
		}
		total := 0.0
		for _, share := range got.Example.Odds {
			total += float64(share)
		}
		if e := got.Example; e.Played != want.Played || e.Rating != want.Rating || math.Abs(total-1) > 1e-5 || got.Signs[0] == got.Signs[1] {
			t.Errorf("%+v, want the move and rating of %+v", e, want)
		}
	}
	if out.Len() > 0 {
		t.Errorf("%d bytes are left over", out.Len())
	}
}

func TestAnIllegalMoveIsRefused(t *testing.T) {
	if err := run(strings.NewReader("1400 1700 600 e2e5*\n"), io.Discard); err == nil || !strings.Contains(err.Error(), "e2e5") {
		t.Errorf("error %v", err)
	}
}
