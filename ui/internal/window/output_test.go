package window

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/standing"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/web"
	"wallchart/ui/internal/window/windowtest"
)

func (d *user) selects(option string) {
	d.TB.Helper()
	for _, o := range d.visible() {
		if list, ok := o.(*kit.Select); ok && slices.Contains(list.Options, option) {
			d.Does(func() { list.SetSelected(option) })
			return
		}
	}
	d.TB.Fatalf("no list offers %q", option)
}

func (d *user) projects(texts ...string) {
	d.TB.Helper()
	d.tick()
	for _, text := range texts {
		if !strings.Contains(d.projected(), text) {
			d.TB.Fatalf("%q is not on the projector:\n%s", text, d.projected())
		}
	}
}

func TestPrintCountsPagesAndKeepsTheSignatory(t *testing.T) {
	d := inRoundOne(t, 24, "koth 1")
	d.Chooses("Print…")
	d.selects("Result slips")
	d.Sees("Page 1 of 3")
	d.selects("Cross-table")
	d.Sees("No pages", "has no round robin")
	d.selects("Certificates")
	d.Sees("Page 1 of 24", "wait until every game is played")
	d.Types("⇥⇥⇥Ada Quillby⏎")
	windowtest.Expect(t, "signatory", d.Saved().Event().Stationery.Signatory, "Ada Quillby")
	windowtest.Expect(t, "files printed", len(d.printed), 1)
}

func TestMoneyIsTypedOnceAndWinnersAreRevealedLastFirst(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.EntersRound()
	d.Chooses("Prizes")
	d.Clicks("Prize money…")
	d.Types("500,300⏎")
	d.Sees("could be one amount or two")
	d.Types("⎋")
	d.Clicks("Prize money…")
	d.Types("500, 300")
	d.Sees("1st $500 and 2nd $300")
	d.Types("⏎")
	placings := standing.Placings(d.Saved(), 1)
	first, second := placings[0].Player.Name, placings[1].Player.Name
	d.Clicks("Reveal on the projector…")
	d.Types("⏎")
	d.time = d.time.Add(time.Hour)
	d.projects("2nd place")
	windowtest.Expect(t, "a name given away", strings.Contains(d.projected(), first) || strings.Contains(d.projected(), second), false)
	d.Types("⏎")
	d.projects("2nd place", second, "$300")
	d.Types("⏎⏎⏎⏎")
	d.projects("1st place", first, "$500")
	d.Types("⎋")
	d.projects("Standings at the finish")
}

func TestProjectorSortsAsPaperAndGivesTheFinalsScore(t *testing.T) {
	event := eventOf(t, 4, "koth 1, final 3")
	for i, name := range []string{"Zoë", "Łukasz", "Mia", "Kit"} {
		event.Divisions[0].Players[i].Name = name
	}
	d := userOf(t, event)
	d.PairAndAccept()
	d.Chooses("Projector")
	var order []string
	for line := range strings.Lines(d.projected()) {
		if cells := strings.Split(line, "|"); len(cells) == 4 && (cells[2] == "1st" || cells[2] == "2nd") {
			order = append(order, cells[0])
		}
	}
	windowtest.Expect(t, "order", strings.Join(order, " "), "Kit Łukasz Mia Zoë")
	d.EntersRound()
	d.PairAndAccept()
	d.EntersRound()
	d.projects("The final", "1 – 0", "421–349")
}

func TestStandingsLetSchoolsCountTheirBest(t *testing.T) {
	event := eventOf(t, 8, "koth 2")
	event.Settings.Schools, event.Settings.TeamAverage = true, true
	for i := range event.Divisions[0].Players {
		event.Divisions[0].Players[i].Club = []string{"Elm", "Elm", "Oak"}[i%3]
	}
	d := userOf(t, event)
	d.PairAndAccept()
	d.EntersRound()
	d.Chooses("Standings")
	rows := d.grid().Rows()
	windowtest.Expect(t, "prize places shaded", rows[2].Cells[0].Fill == kit.Honour && rows[3].Cells[0].Fill == "", true)
	d.selects("Schools")
	d.Sees("average wins")
	d.Clicks("Who counts…")
	d.Types("↓⏎")
	d.Sees("A school is ranked on its best 2 players")
	d.Chooses("Wall chart")
	for _, row := range d.grid().Rows() {
		windowtest.Expect(t, "shaded if won", row.Cells[2].Fill == kit.Won, strings.HasPrefix(row.Cells[2].Detail, "1–0"))
	}
}

// wakeful is an app that notes whether it is keeping the screen on.
type wakeful struct {
	fyne.App
	driver *wakefulDriver
}

func (a wakeful) Driver() fyne.Driver { return a.driver }

type wakefulDriver struct {
	fyne.Driver
	awake bool
}

func (d *wakefulDriver) SetDisableScreenBlanking(on bool) { d.awake = on }

func TestTheScreenStaysOnForAsLongAsTheProjectorIsOpen(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	driver := &wakefulDriver{Driver: d.app.Driver()}
	d.app = wakeful{d.app, driver}
	for _, end := range []func(){func() { d.Does(d.projector.Window().Close) }, func() { d.Chooses("Close") }} {
		d.Chooses("Projector")
		windowtest.Expect(t, "kept on with the projector", driver.awake, true)
		end()
		windowtest.Expect(t, "kept on without it", driver.awake, false)
	}
}

func TestTheLaptopStaysAwakeWhileItServesAndAnotherServerIsNoticed(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	driver := &wakefulDriver{Driver: d.app.Driver()}
	d.app = wakeful{d.app, driver}
	d.Does(func() { d.Save(director.SetPhoneOptions(hall.Review, web.ThisComputer)) })
	for _, on := range []bool{true, false} {
		d.Chooses("Phones on or off")
		windowtest.Expect(t, "kept awake", driver.awake, on)
	}
	other, err := web.Start(d.file, web.Options{})
	must(t, err)
	defer other.Stop()
	d.Does(d.phones.Tick)
	d.Sees("Another Wallchart on this computer has the pages on")
}

// lagging has rounds 1 and 2 open at tables 1 to 3.
func lagging(t *testing.T) *user {
	d := inRoundOne(t, 6, "swiss 4 lag=1")
	d.PairAndAccept()
	return d
}

func TestUnderLagAStragglerDoesNotTakeTheNextRoundsSlip(t *testing.T) {
	d := lagging(t)
	d.Types("1⏎412⏎389⏎2⏎413⏎389⏎")
	d.Clicks("Print round 2")
	windowtest.Expect(t, "what was printed", strings.Contains(filepath.Base(d.printed[0]), "round 2"), true)
	d.Chooses("Enter results")
	d.Types("]1⏎350⏎360⏎")
	d.Sees("Round 2 of 4", "Still missing from round 1")
	d.Types("3↓⏎500⏎300⏎")
	windowtest.Expect(t, "results", [2]int{d.results(1), d.results(2)}, [2]int{2, 2})
	d.Types("3⏎444⏎333⏎")
	windowtest.Expect(t, "results in round 1", d.results(1), 2)
	d.Types("⌫↓↓⏎⏎⏎")
	windowtest.Expect(t, "results in round 1", d.results(1), 3)
}

func TestNamesForRatingsAreTurnedRoundAtOnceAndCheckedAgainstTheList(t *testing.T) {
	event := eventOf(t, 4, "koth 1")
	for i, name := range []string{"Agram, Ann", "Bingo, Ben", "Mei Tam", "Zoe Zax"} {
		event.Divisions[0].Players[i].Name = name
	}
	d := userOf(t, event)
	d.Does(func() {
		d.players.UseRatingList(writeFile(t, d.home, "list.csv", "Name,WESPA\nAnn Agram,1801\nBen Bingo,1500\nMei Tan,1400\n"))
	})
	d.Types("⎋")
	d.PairAndAccept()
	d.EntersRound()
	d.Does(d.output.ExportTOU)
	d.Clicks("Turn 2 names round")
	d.Sees("a new player, or Mei Tan?")
	last := len(d.grid().Rows()) - 1
	d.Does(func() { d.grid().Select(last) })
	d.Clicks("A new player")
	d.Does(func() { d.grid().Select(last - 1) })
	d.Clicks("Send as Mei Tan")
	d.neverSees("not in the rating list")
	windowtest.Expect(t, "names", strings.Join(kit.Titles(d.Saved().Players, func(p model.Player) string { return p.RatingsName }), ","), "Ann Agram,Ben Bingo,Mei Tan,")
}
