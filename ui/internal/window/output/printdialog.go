package output

import (
	"slices"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// The sheets that heed each choice of the Print dialog. The empty name stands for the round's set.
var (
	blankSheets = []model.SheetName{paper.WallChartSheet, paper.SlipsSheet, paper.ScoreCardsSheet, paper.BadgesSheet, paper.CertificatesSheet}
	wallSheets  = []model.SheetName{
		"", paper.PairingsSheet, paper.AlphabeticalSheet, paper.StandingsSheet, paper.WallChartSheet, paper.TeamsSheet, paper.ScheduleSheet, paper.CrossTableSheet,
	}
	// eventSheets are of no one round, and are usually wanted for every division.
	eventSheets = []model.SheetName{
		paper.PrizesSheet, paper.CertificatesSheet, paper.SchoolsSheet, paper.BadgesSheet, paper.TableNumbersSheet, paper.PosterSheet,
	}
)

// printDialog chooses a job beside a preview of its pages.
type printDialog struct {
	*Room
	dialog       *kit.Dialog
	division     model.DivisionID
	job          paper.Job
	sheets       []paper.Sheet
	sheet, scope *kit.Select
	summary      *kit.Text
	round        *kit.Entry
	// paper is for this job alone, and signatory is kept for next time.
	paper, signatory *parts.SettingsForm
	preview          *preview
	// rows each show for some sheets only.
	rows []sheetRow
}

type sheetRow struct {
	fyne.CanvasObject
	shows func(model.SheetName) bool
}

// Print offers to print what is on the screen, or any other sheet.
func (s *Room) Print() {
	if s.Division() != nil {
		s.Offer(s.JobInView())
	}
}

// Offer opens the Print dialog on a job of one sheet.
func (s *Room) Offer(job paper.Job) {
	t, d := s.Event(), s.Division()
	p := &printDialog{Room: s, division: d.ID, job: job, summary: kit.Hint(""), preview: newPreview()}
	p.paper = parts.NewSettingsForm(t, setup.Named("paper"))
	p.signatory = parts.NewSettingsForm(t, setup.Named("signatory", "signatory-role"))
	p.sheets = append([]paper.Sheet{{Title: "The round's sheets", Summary: "All that “Print round” prints."}}, paper.SheetsFor(t)...)
	if p.job.Links = s.QRLinks(); p.job.Links.Event != "" {
		p.sheets = append(p.sheets, slices.DeleteFunc(paper.Sheets(), func(i paper.Sheet) bool { return i.Name != paper.PosterSheet })...)
	}
	p.sheet = kit.NewSelect(kit.Titles(p.sheets, func(i paper.Sheet) string { return i.Title }),
		max(0, slices.IndexFunc(p.sheets, func(i paper.Sheet) bool { return i.Name == job.Sheets[0] })), func(int) { p.showSheet() })
	p.scope = kit.NewSelect([]string{kit.Clip(parts.DivisionTitle(d)), "All divisions"}, 0, func(int) { p.showPages() })
	p.round = kit.NewNumberEntry(job.Round, "Latest")
	p.round.OnChanged = func(string) { p.showPages() }
	p.paper.OnChanged, p.signatory.OnChanged = p.showPages, p.showPages
	form := p.form(t)
	p.dialog = kit.Show(s.Window(), kit.Spec{
		Title: "Print", Width: 1080, Height: 660, Content: kit.Across(kit.AtLeast(470, 0, form), kit.Grow(p.preview.root)),
		Actions: []kit.Action{{Label: "Print", Start: p.send(s.print)}, {Label: "Save as PDF…", Start: p.send(s.savePDF)}},
	})
	p.showSheet()
	s.Watch(p.dialog, p.showPages)
}

func (p *printDialog) form(t *model.Tournament) *fyne.Container {
	form := kit.Down(kit.Field("Sheet", p.sheet), kit.Field("", kit.AtLeast(0, 36, p.summary)))
	add := func(row fyne.CanvasObject, shows func(model.SheetName) bool) {
		form.Add(row)
		p.rows = append(p.rows, sheetRow{row, shows})
	}
	only := func(sheets ...model.SheetName) func(model.SheetName) bool {
		return func(name model.SheetName) bool { return slices.Contains(sheets, name) }
	}
	tick := func(label string, value *bool, sheets ...model.SheetName) {
		add(kit.Field("", kit.NewCheck(label, *value, func(on bool) {
			*value = on
			p.showPages()
		})), only(sheets...))
	}
	add(kit.Field("For", p.scope), func(model.SheetName) bool { return len(t.Divisions) > 1 })
	add(kit.NumberField("Round", p.round, ""), hasRound)
	form.Add(kit.Field("Paper", p.paper.Control("paper")))
	recipients := []paper.Recipients{paper.Everyone, paper.Winners, paper.Participants}
	add(kit.Field("Give them to", kit.NewSelect([]string{"Winners, and all the others", "Winners only", "Everyone, for taking part"},
		slices.Index(recipients, p.job.Certificates), func(i int) {
			p.job.Certificates = recipients[i]
			p.showPages()
		})), only(paper.CertificatesSheet))
	add(p.signatory.View, only(paper.CertificatesSheet))
	add(kit.Field("", kit.Across(kit.NewButton("Choose a logo…", nil, p.changeLogo))), only(paper.CertificatesSheet, paper.BadgesSheet))
	if !t.Stationery.LargeType {
		tick("Large type, to read from two metres", &p.job.LargeType, wallSheets...)
	}
	tick("Blank, to fill in by hand", &p.job.Blank, blankSheets...)
	tick("Sort by rank", &p.job.ByRank, paper.WallChartSheet)
	tick("A page for each club or school", &p.job.PagePerClub, paper.AlphabeticalSheet, paper.RosterSheet)
	tick("Show the next opponent", &p.job.NextOpponent, paper.StandingsSheet)
	return form
}

func hasRound(name model.SheetName) bool {
	return !slices.Contains(eventSheets, name) && name != paper.RosterSheet
}

func (p *printDialog) chosen() paper.Sheet { return p.sheets[p.sheet.SelectedIndex()] }

func (p *printDialog) showSheet() {
	sheet := p.chosen()
	p.summary.Set(sheet.Summary)
	for _, row := range p.rows {
		kit.SetVisible(row, row.shows(sheet.Name))
	}
	if slices.Contains(eventSheets, sheet.Name) || sheet.Name == paper.TeamsSheet {
		p.scope.SetSelectedIndex(1)
	}
	p.dialog.Refit()
	p.showPages()
}

// chosenJob leaves out the choices that are hidden for this sheet.
func (p *printDialog) chosenJob() (job paper.Job, err error) {
	job, name := p.job, p.chosen().Name
	job.Sheets, job.Divisions, job.Round, job.Now = []model.SheetName{name}, nil, 0, p.Now()
	if name == "" {
		job.Sheets, job.Blank, job.PagePerClub = paper.RoundSheets(p.Event()), false, false
	}
	if edited := p.paper.Edited(); len(edited) > 0 {
		chosen, _ := setup.With(p.Event(), edited) // a value from a list is always valid
		job.Paper = chosen.Stationery.Paper
	}
	if p.scope.SelectedIndex() == 0 {
		job.Divisions = []model.DivisionID{p.division}
	}
	if hasRound(name) {
		job.Round, err = p.round.Number("the round")
	}
	return job, err
}

func (p *printDialog) showPages() {
	job, err := p.chosenJob()
	signed, _ := setup.With(p.Event(), p.signatory.Edited()) // any text is a name
	p.preview.show(func() (*paper.Preview, error) {
		if err != nil {
			return nil, err
		}
		return paper.NewPreview(signed, job)
	})
}

// send keeps a new signatory for next time, and then prints.
func (p *printDialog) send(deliver func(paper.Job)) func() *kit.Work {
	return func() *kit.Work {
		job, err := p.chosenJob()
		work := kit.Ended(err)
		if edited := p.signatory.Edited(); len(edited) > 0 {
			work = work.Chain(func() *kit.Work { return p.Save(setup.Set(edited)) })
		}
		return work.Then(func() { deliver(job) })
	}
}
