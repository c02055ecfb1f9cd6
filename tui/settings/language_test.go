package settings

import "testing"

func TestALanguageModelIsOnOnlyForAPlaceAgreedTo(t *testing.T) {
	d, tu := open(t)
	for d.Screen.rows[d.Screen.current].name != "Use a model" {
		d.Press("k")
	}
	wantOn := func(want bool) {
		t.Helper()
		if d.Wait(); tu.Settings.Choices().LanguageModel.On != want {
			t.Fatalf("on should be %v:\n%s", want, d.Text())
		}
	}
	d.Press("enter")
	d.WaitFor("Choose a provider first")
	d.Press("down", "right", "right", "up", "enter")
	d.WaitFor("will be sent", "localhost:8080")
	d.Press("n")
	wantOn(false)
	d.Press("enter", "y")
	wantOn(true)
	d.Press("down", "right")
	wantOn(false)
}
