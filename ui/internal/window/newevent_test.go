package window

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/google/go-cmp/cmp"

	"wallchart/model"
	"wallchart/model/store"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
)

// choosesKind picks a kind of event in the New tournament dialog.
func (d *user) choosesKind(initial rune) {
	for _, o := range d.visible() {
		if kinds, ok := o.(*kit.Segments); ok {
			kinds.TypedRune(initial)
		}
	}
}

func TestTheTimeThereIsGivesTheRoundsAndTheFinish(t *testing.T) {
	d := newUser(t)
	d.types("⏎Club⇥" + strings.Join(fictional, "⏎"))
	d.sees("4 rounds: about 3 hours, so until 12:00 if you start now.")
	d.types("⇥⇥2:30⇥50⇥7pm")
	d.sees("3 rounds: from 19:00 to about 21:30.")
	d.types("⏎")
	expect(t, "rounds", d.saved().Plan.Rounds(), 3)
	expect(t, "start of round 3", d.Event().When(3), "20:40")
}

func TestAClubNightIsGivenNothingItDidNotAskFor(t *testing.T) {
	d := newUser(t)
	d.types("⏎Club⇥" + strings.Join(fictional, "⏎") + "⇥⏎")
	d.seesNoDialog()
	set := d.saved().Event().Settings
	expect(t, "a special setting", set.Schools || set.KeepApart || set.Unrated || set.TeamMatches, false)
	expect(t, "timetable", len(d.Event().Timetable), 0)
}

func TestASchoolsEventHasNoRatingsInItsMenus(t *testing.T) {
	d := newUser(t)
	d.types("⏎Schools Cup")
	d.choosesKind('s')
	d.sees("6 rounds, with a break of 45 minutes")
	d.types("⏎")
	set := d.saved().Event().Settings
	expect(t, "the settings of a schools event", set.Schools && set.KeepApart && set.Unrated, true)
	for _, m := range d.win.MainMenu().Items {
		for _, item := range m.Items {
			if label := strings.ToLower(item.Label); strings.Contains(label, "rating") || strings.Contains(label, ".tou") {
				t.Errorf("the %s menu has %q", m.Label, item.Label)
			}
		}
	}
}

func TestDialogsLeaveAloneWhatOthersChangedWhileTheyWereOpen(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	other := otherProgram(d)
	for _, c := range []struct {
		menu, keys string
		meanwhile  func(*model.Tournament)
		got        func(*model.Tournament) string
		want       string
	}{
		{"Event details…", "Renamed", func(t *model.Tournament) { t.Venue = "Hall" }, func(t *model.Tournament) string { return t.Name + " " + t.Venue }, "Renamed Hall"},
		{"Margins and rules…", "75", func(t *model.Tournament) { t.Settings.ForfeitMargin = 9 },
			func(t *model.Tournament) string { return fmt.Sprint(t.Settings.ByeMargin, t.Settings.ForfeitMargin) }, "75 9"},
		{"Name and settings…", "Top", func(t *model.Tournament) { t.Divisions[0].FirstTable = 9 },
			func(t *model.Tournament) string { return fmt.Sprint(t.Divisions[0].Name, t.Divisions[0].FirstTable) }, "Top9"},
		{"Edit…", "ann⏎Ann Other", func(t *model.Tournament) { t.Divisions[0].Players[0].Club = "Blanks" },
			func(t *model.Tournament) string { p := t.Divisions[0].Players[0]; return p.Name + " " + p.Club }, "Ann Other Blanks"},
	} {
		d.chooses(c.menu)
		d.types(c.keys)
		must(t, other.Update("Meanwhile", func(t *model.Tournament) error {
			c.meanwhile(t)
			return nil
		}))
		d.types("⏎")
		expect(t, c.menu, c.got(d.saved().Event()), c.want)
	}
}

func TestUndoTakesBackTheDesksOwnStep(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.types("1⏎400⏎300⏎")
	must(t, d.file.UpdateAs("second desk", "Result", func(t *model.Tournament) error { return t.Divisions[0].Round(1).Games[1].SetScores(555, 222) }))
	d.comesToSee("555 – 222")
	d.chooses("Undo")
	games := d.saved().Round(1).Games
	expect(t, "outcomes", fmt.Sprint(games[0].Outcome, " ", games[1].Outcome), "pending played")
	d.chooses("History…")
	d.sees("Result|second desk")
}

func TestTheTimetableMovesWithTheFirstDay(t *testing.T) {
	d := newUser(t)
	d.types("⏎Open")
	d.choosesKind('r')
	d.types("⇥⇥4⇥⇥2⇥⇥9⇥2027-5-1⏎")
	expect(t, "round 3", d.Event().When(3), "Sun 2 May, 09:00")
	d.chooses("Event details…")
	d.types("⇥⇥2027-05-08⏎")
	expect(t, "round 3 a week later", d.saved().Event().When(3), "Sun 9 May, 09:00")
	expect(t, "last day", d.Event().End, "2027-05-09")
}

func TestEachGroupOfSettingsHasADialogThatShowsThemAll(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	for _, group := range []setup.Group{setup.Details, setup.Rules, setup.Ratings, setup.Printing} {
		d.chooses(string(group) + "…")
		for _, s := range group.Settings() {
			if s.Type != setup.YesOrNo {
				d.sees(s.Label)
			} else if !slices.ContainsFunc(d.visible(), func(o fyne.CanvasObject) bool { tick, ok := o.(*kit.Check); return ok && tick.Text == s.Label }) {
				t.Errorf("%s has no tick box for %s", group, s.Key)
			}
		}
		before := setup.ValuesOf(d.Event())
		d.types("⏎")
		d.seesNoDialog()
		expect(t, "unchanged by Save alone", maps.Equal(before, setup.ValuesOf(d.saved().Event())), true)
	}
}

func TestAPresetFillsInItsDialogAndCanBeOverruled(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	d.chooses("Association and ratings…")
	d.types("w")
	d.sees("taken as WESPA ratings")
	d.types("⇥↑⏎")
	got := setup.ValuesOf(d.saved().Event())
	expect(t, "association, system and bye", got["association"]+" "+got["rating-system"]+" "+got["bye-margin"], "wespa sa 100")

	d.chooses("Margins and rules…")
	d.types("⇥⇥n⏎")
	got = setup.ValuesOf(d.saved().Event())
	expect(t, "an absence", got["absence"]+" "+got["absence-margin"], "none 0")
}

func TestEachKindStartsTheSameEventInTheWindowAndByCommand(t *testing.T) {
	for _, kind := range setup.Kinds() {
		t.Run(kind.Title, func(t *testing.T) {
			w := twins{user: newUser(t), path: filepath.Join(t.TempDir(), "Cup.wallchart")}
			w.types("⏎Cup⇥" + strings.Join(fictional, "⏎"))
			w.choosesKind(rune(strings.ToLower(kind.Title)[0]))
			w.types("⇥⏎")
			w.command("new", "--players", w.write(strings.Join(fictional, "\n")), "--kind", string(kind.Name))
			commanded, err := store.Read(w.path)
			must(t, err)
			commanded.Start = w.Event().Start
			expect(t, "kind", commanded.Settings.Kind, kind.Name)
			expect(t, "settings", cmp.Diff(setup.ValuesOf(w.Event()), setup.ValuesOf(commanded)), "")
			expect(t, "plan", commanded.Divisions[0].Plan.String(), w.Division().Plan.String())
		})
	}
}
