package layout

import (
	"slices"
	"strings"
	"testing"
)

// pieces returns the runs of a line from left to right.
func pieces(t *typesetter, line styledText) (texts []string) {
	for _, r := range t.runs(line) {
		texts = append(texts, r.text)
	}
	return texts
}

func TestBuiltInFontsNeedNoScanOfTheComputers(t *testing.T) {
	d := New(Stationery{Paper: A4})
	for _, text := range []string{"Nguyễn Thị Ánh #3", "Ọláyẹ́mi", "Иван Ωμέγα", "▲2 ▼1", "a\xffb\u200d\t", "\ufe0f", ""} {
		for _, style := range []Style{{Size: 10}, {Size: 10, Bold: true}, {Size: 10, Serif: true}} {
			d.Width(text, style)
		}
		if d.typesetter.system != nil {
			t.Fatalf("%q started a scan", text)
		}
	}
}

func TestEachMissingCharacterGetsOneBoxAndSpacesGetNone(t *testing.T) {
	const unassigned = "\U0005FFF0"
	var kinds []runKind
	for _, r := range newTypesetter().runs(styledText{text: unassigned + unassigned + "\u0301 Ann"}) {
		kinds = append(kinds, r.kind)
	}
	if len(kinds) < 3 || kinds[0] != symbolRun || kinds[1] != symbolRun || slices.Contains(kinds[2:], symbolRun) {
		t.Errorf("the runs are of kinds %v", kinds)
	}
}

func TestRightToLeftNameIsReversedAndKeepsItsNumberAfterIt(t *testing.T) {
	setter := newTypesetter()
	if setter.fromSystem('ש') == setter.none {
		t.Skip("this needs a font with Hebrew, such as fonts-dejavu-core")
	}
	if got := strings.Join(pieces(setter, styledText{text: "שרה כהן #3 (bye)"}), ""); got != "ןהכ הרש #3 (bye)" {
		t.Errorf("set as %q", got)
	}
}

func TestSeparateAccentIsNotSetInSerif(t *testing.T) {
	setter := newTypesetter()
	if runs := setter.runs(styledText{text: "Ọláyẹ\u0301mi", serif: true}); len(runs) != 1 || runs[0].face != setter.sans[false] {
		t.Errorf("the name is in %d runs, or not in the sans-serif face", len(runs))
	}
}

func TestWrapBreaksAtSpacesAndHyphensAndEndsInAnEllipsis(t *testing.T) {
	d, style := New(Stationery{Paper: A4}), Style{Size: 10}
	const name = "Maximiliana Featherstone-Cholmondeley"
	width := d.Width("Cholmondeley…", style)
	if got := d.Wrap(name, style, width, 3).lines; !slices.Equal(got, []string{"Maximiliana", "Featherstone-", "Cholmondeley"}) {
		t.Errorf("wrapped as %q", got)
	}
	if got := d.Wrap(name, style, width, 1).lines; !slices.Equal(got, []string{"Maximiliana…"}) {
		t.Errorf("cut to %q", got)
	}
}
