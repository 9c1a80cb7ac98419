package window

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"wallchart/model/standing"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
)

func (d *user) selects(option string) {
	d.tb.Helper()
	for _, o := range d.visible() {
		if list, ok := o.(*kit.Select); ok && slices.Contains(list.Options, option) {
			d.does(func() { list.SetSelected(option) })
			return
		}
	}
	d.tb.Fatalf("no list offers %q", option)
}

func (d *user) projects(texts ...string) {
	d.tb.Helper()
	d.tick()
	for _, text := range texts {
		if !strings.Contains(d.projected(), text) {
			d.tb.Fatalf("%q is not on the projector:\n%s", text, d.projected())
		}
	}
}

func TestPrintCountsPagesAndKeepsTheSignatory(t *testing.T) {
	d := inRoundOne(t, 24, "koth 1")
	d.chooses("Print…")
	d.selects("Result slips")
	d.sees("Page 1 of 3")
	d.selects("Cross-table")
	d.sees("No pages", "has no round robin")
	d.selects("Certificates")
	d.sees("Page 1 of 24", "wait until every game is played")
	d.types("⇥⇥⇥Ada Quillby⏎")
	expect(t, "signatory", d.saved().Event().Stationery.Signatory, "Ada Quillby")
	expect(t, "files printed", len(d.printed), 1)
}

func TestMoneyIsTypedOnceAndWinnersAreRevealedLastFirst(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.entersRound()
	d.chooses("Prizes")
	d.clicks("Prize money…")
	d.types("500,300⏎")
	d.sees("could be one amount or two")
	d.types("⎋")
	d.clicks("Prize money…")
	d.types("500, 300")
	d.sees("1st $500 and 2nd $300")
	d.types("⏎")
	placings := standing.Placings(d.saved(), 1)
	first, second := placings[0].Player.Name, placings[1].Player.Name
	d.clicks("Reveal on the projector…")
	d.types("⏎")
	d.time = d.time.Add(time.Hour)
	d.projects("2nd place")
	expect(t, "a name given away", strings.Contains(d.projected(), first) || strings.Contains(d.projected(), second), false)
	d.types("⏎")
	d.projects("2nd place", second, "$300")
	d.types("⏎⏎⏎⏎")
	d.projects("1st place", first, "$500")
	d.types("⎋")
	d.projects("Standings at the finish")
}

func TestProjectorSortsAsPaperAndGivesTheFinalsScore(t *testing.T) {
	event := eventOf(t, 4, "koth 1, final 3")
	for i, name := range []string{"Zoë", "Łukasz", "Mia", "Kit"} {
		event.Divisions[0].Players[i].Name = name
	}
	d := userOf(t, event)
	d.pairAndAccept()
	d.chooses("Projector")
	var order []string
	for line := range strings.Lines(d.projected()) {
		if cells := strings.Split(line, "|"); len(cells) == 4 && (cells[2] == "1st" || cells[2] == "2nd") {
			order = append(order, cells[0])
		}
	}
	expect(t, "order", strings.Join(order, " "), "Kit Łukasz Mia Zoë")
	d.entersRound()
	d.pairAndAccept()
	d.entersRound()
	d.projects("The final", "1 – 0", "421–349")
}

func TestStandingsLetSchoolsCountTheirBest(t *testing.T) {
	event := eventOf(t, 8, "koth 2")
	event.Settings.Schools, event.Settings.TeamAverage = true, true
	for i := range event.Divisions[0].Players {
		event.Divisions[0].Players[i].Club = []string{"Elm", "Elm", "Oak"}[i%3]
	}
	d := userOf(t, event)
	d.pairAndAccept()
	d.entersRound()
	d.chooses("Standings")
	rows := d.grid().Rows()
	expect(t, "prize places shaded", rows[2].Cells[0].Fill == kit.Honour && rows[3].Cells[0].Fill == "", true)
	d.selects("Schools")
	d.sees("average wins")
	d.clicks("Who counts…")
	d.types("↓⏎")
	d.sees("A school is ranked on its best 2 players")
	d.chooses("Wall chart")
	for _, row := range d.grid().Rows() {
		expect(t, "shaded if won", row.Cells[2].Fill == kit.Won, strings.HasPrefix(row.Cells[2].Detail, "1–0"))
	}
}

func TestFormatPreviewsTheGroupsThatArePaired(t *testing.T) {
	d := userOf(t, eventOf(t, 9, "progressive 6 group=4"))
	for _, first := range []int{1, 4} {
		d.chooses("Format")
		preview := d.reading()
		d.pairAndAccept()
		saved := d.saved()
		for _, group := range saved.Round(first).Groups {
			names := strings.Join(kit.Titles(group, director.NamesIn(saved)), ", ")
			expect(t, names+" previewed", strings.Contains(preview, "|"+names+"\n"), true)
		}
		for range 3 {
			d.entersRound()
		}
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
	for _, end := range []func(){func() { d.does(d.projector.Window().Close) }, func() { d.chooses("Close") }} {
		d.chooses("Projector")
		expect(t, "kept on with the projector", driver.awake, true)
		end()
		expect(t, "kept on without it", driver.awake, false)
	}
}
