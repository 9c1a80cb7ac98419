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
	"wallchart/ui/internal/window/windowtest"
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
	d.Types("⏎Club⇥" + strings.Join(fictional, "⏎"))
	d.Sees("4 rounds: about 3 hours, so until 12:00 if you start now.")
	d.Types("⇥⇥2:30⇥50⇥7pm")
	d.Sees("3 rounds: from 19:00 to about 21:30.")
	d.Types("⏎")
	windowtest.Expect(t, "rounds", d.Saved().Plan.Rounds(), 3)
	windowtest.Expect(t, "start of round 3", d.Event().When(3), "20:40")
}

func TestAClubNightIsGivenNothingItDidNotAskFor(t *testing.T) {
	d := newUser(t)
	d.Types("⏎Club⇥" + strings.Join(fictional, "⏎") + "⇥⏎")
	d.SeesNoDialog()
	set := d.Saved().Event().Settings
	windowtest.Expect(t, "a special setting", set.Schools || set.KeepApart || set.Unrated || set.TeamMatches, false)
	windowtest.Expect(t, "timetable", len(d.Event().Timetable), 0)
}

func TestASchoolsEventHasNoRatingsInItsMenus(t *testing.T) {
	d := newUser(t)
	d.Types("⏎Schools Cup")
	d.choosesKind('s')
	d.Sees("6 rounds, with a break of 45 minutes")
	d.Types("⏎")
	set := d.Saved().Event().Settings
	windowtest.Expect(t, "the settings of a schools event", set.Schools && set.KeepApart && set.Unrated, true)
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
		d.Chooses(c.menu)
		d.Types(c.keys)
		must(t, other.Update("Meanwhile", func(t *model.Tournament) error {
			c.meanwhile(t)
			return nil
		}))
		d.Types("⏎")
		windowtest.Expect(t, c.menu, c.got(d.Saved().Event()), c.want)
	}
}

func TestUndoTakesBackTheDesksOwnStep(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.Types("1⏎400⏎300⏎")
	must(t, d.file.UpdateAs("second desk", "Result", func(t *model.Tournament) error { return t.Divisions[0].Round(1).Games[1].SetScores(555, 222) }))
	d.comesToSee("555 – 222")
	d.Chooses("Undo")
	games := d.Saved().Round(1).Games
	windowtest.Expect(t, "outcomes", fmt.Sprint(games[0].Outcome, " ", games[1].Outcome), "pending played")
	d.Chooses("History…")
	d.Sees("Result|second desk")
}

func TestTheTimetableMovesWithTheFirstDay(t *testing.T) {
	d := newUser(t)
	d.Types("⏎Open")
	d.choosesKind('r')
	d.Types("⇥⇥4⇥⇥2⇥⇥9⇥2027-5-1⏎")
	windowtest.Expect(t, "round 3", d.Event().When(3), "Sun 2 May, 09:00")
	d.Chooses("Event details…")
	d.Types("⇥⇥2027-05-08⏎")
	windowtest.Expect(t, "round 3 a week later", d.Saved().Event().When(3), "Sun 9 May, 09:00")
	windowtest.Expect(t, "last day", d.Event().End, "2027-05-09")
}

func TestEachGroupOfSettingsHasADialogThatShowsThemAll(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	for _, group := range []setup.Group{setup.Details, setup.Rules, setup.Ratings, setup.Printing} {
		d.Chooses(string(group) + "…")
		for _, s := range group.Settings() {
			if s.Type != setup.YesOrNo {
				d.Sees(s.Label)
			} else if !slices.ContainsFunc(d.visible(), func(o fyne.CanvasObject) bool { tick, ok := o.(*kit.Check); return ok && tick.Text == s.Label }) {
				t.Errorf("%s has no tick box for %s", group, s.Key)
			}
		}
		for _, o := range d.visible() {
			bottom := fyne.CurrentApp().Driver().AbsolutePositionForObject(o).Y + o.Size().Height
			if button, ok := o.(*kit.Button); ok && bottom > d.Window().Canvas().Size().Height {
				t.Errorf("%s runs off the window: %s ends at %v", group, button.Text, bottom)
			}
		}
		before := setup.ValuesOf(d.Event())
		d.Types("⏎")
		d.SeesNoDialog()
		windowtest.Expect(t, "unchanged by Save alone", maps.Equal(before, setup.ValuesOf(d.Saved().Event())), true)
	}
}

func TestEachKindStartsTheSameEventInTheWindowAndByCommand(t *testing.T) {
	for _, kind := range setup.Kinds() {
		t.Run(kind.Title, func(t *testing.T) {
			w := twins{user: newUser(t), path: filepath.Join(t.TempDir(), "Cup.wallchart")}
			w.Types("⏎Cup⇥" + strings.Join(fictional, "⏎"))
			w.choosesKind(rune(strings.ToLower(kind.Title)[0]))
			w.Types("⇥⏎")
			w.command("new", "--players", w.write(strings.Join(fictional, "\n")), "--kind", string(kind.Name))
			commanded, err := store.Read(w.path)
			must(t, err)
			commanded.Start = w.Event().Start
			windowtest.Expect(t, "kind", commanded.Settings.Kind, kind.Name)
			windowtest.Expect(t, "settings", cmp.Diff(setup.ValuesOf(w.Event()), setup.ValuesOf(commanded)), "")
			windowtest.Expect(t, "plan", commanded.Divisions[0].Plan.String(), w.Division().Plan.String())
		})
	}
}
