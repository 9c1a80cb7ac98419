package format_test

import (
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window"
	"wallchart/ui/internal/window/windowtest"
)

var eventOf = windowtest.EventOf

func userOf(t *testing.T, event *model.Tournament) *windowtest.User {
	return windowtest.Open(t, window.New, event)
}

// inRoundOne returns a director whose first round is paired and open.
func inRoundOne(t *testing.T, players int, planText string) *windowtest.User {
	d := userOf(t, eventOf(t, players, planText))
	d.PairAndAccept()
	return d
}

func TestFormatPreviewsTheGroupsThatArePaired(t *testing.T) {
	d := userOf(t, eventOf(t, 9, "progressive 6 group=4"))
	for _, first := range []int{1, 4} {
		d.Chooses("Format")
		preview := d.Reading()
		d.PairAndAccept()
		saved := d.Saved()
		for _, group := range saved.Round(first).Groups {
			names := strings.Join(kit.Titles(group, saved.NameOf), ", ")
			windowtest.Expect(t, names+" previewed", strings.Contains(preview, "|"+names+"\n"), true)
		}
		for range 3 {
			d.EntersRound()
		}
	}
}

func TestAPresetFillsInItsDialogAndCanBeOverruled(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	d.Chooses("Association and ratings…")
	d.Types("w")
	d.Sees("taken as WESPA ratings")
	d.Types("⇥↑⏎")
	got := setup.ValuesOf(d.Saved().Event())
	windowtest.Expect(t, "association, system and bye", got["association"]+" "+got["rating-system"]+" "+got["bye-margin"], "wespa sa 100")

	// The system is changed, the association chosen, and the system put back.
	d.Chooses("Association and ratings…")
	d.Types("⇥↓⇥⇥⇥⇥⇥⇥n⇥↑⏎")
	got = setup.ValuesOf(d.Saved().Event())
	windowtest.Expect(t, "association and system", got["association"]+" "+got["rating-system"], "naspa sa")

	d.Chooses("Margins and rules…")
	d.Types("⇥⇥n⏎")
	got = setup.ValuesOf(d.Saved().Event())
	windowtest.Expect(t, "an absence", got["absence"]+" "+got["absence-margin"], "none 0")
}
