package output

import (
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// The sheets to which each choice of the Print dialog applies. The empty name stands for “The round's sheets”.
var (
	blankSheets = []model.SheetName{
		paper.WallChartSheet, paper.SlipsSheet, paper.ScoreCardsSheet, paper.BadgesSheet, paper.CertificatesSheet,
	}
	wallSheets = []model.SheetName{
		"", paper.PairingsSheet, paper.AlphabeticalSheet, paper.StandingsSheet,
		paper.WallChartSheet, paper.TeamsSheet, paper.ScheduleSheet, paper.CrossTableSheet,
	}
	// eventSheets belong to no round, and are usually wanted for every division.
	eventSheets = []model.SheetName{
		paper.FrontPageSheet, paper.PrizesSheet, paper.CertificatesSheet, paper.SchoolsSheet,
		paper.BadgesSheet, paper.TableNumbersSheet, paper.PosterSheet, paper.EntriesSheet, paper.TreasurerSheet,
	}
)

// printDialog chooses a job beside a preview of its pages.
type printDialog struct {
	*Dialogs
	dialog       *kit.Dialog
	division     model.DivisionID
	job          paper.Job
	sheets       []paper.Sheet
	sheet, scope *kit.Select
	summary      *kit.Text
	round        *kit.Entry
	// onePlayer keeps the race to the job's Player.
	onePlayer bool
	// paper is for this job alone, and signatory is kept for next time.
	paper, signatory *parts.SettingsForm
	preview          *preview
	// rows are the controls that apply to some sheets only, each with a test for those sheets.
	rows map[fyne.CanvasObject]func(model.SheetName) bool
}

// Print offers to print what is on the screen, or any other sheet.
func (s *Dialogs) Print() {
	if s.Division() != nil {
		s.Offer(s.JobInView())
	}
}

// Offer opens the Print dialog on a job of one sheet.
func (s *Dialogs) Offer(job paper.Job) {
	t, d := s.Event(), s.Division()
	p := &printDialog{Dialogs: s, division: d.ID, job: job, summary: kit.Hint(""), preview: newPreview()}
	p.paper = parts.NewSettingsForm(t, setup.Named("paper"))
	p.signatory = parts.NewSettingsForm(t, setup.Named("signatory", "signatory-role"))
	p.sheets = append([]paper.Sheet{{Title: "The round's sheets", Summary: "All that “Print round” prints."}},
		paper.SheetsFor(t)...)
	p.job.Links = s.QRLinks()
	if p.job.Links.Event() != "" {
		p.sheets = append(p.sheets, slices.DeleteFunc(paper.Sheets(),
			func(i paper.Sheet) bool { return i.Name != paper.PosterSheet })...)
	}
	p.sheet = kit.NewSelect(kit.Titles(p.sheets, func(i paper.Sheet) string { return i.Title }),
		max(0, slices.IndexFunc(p.sheets, func(i paper.Sheet) bool { return i.Name == job.Sheets[0] })), func(int) { p.showSheet() })
	scope := 0
	if job.Sheets[0] == paper.IncidentsSheet {
		scope = 1
	}
	p.scope = kit.NewSelect([]string{kit.Clip(parts.DivisionTitle(d)), "All divisions"}, scope, func(int) { p.showPages() })
	p.round = kit.NewNumberEntry(job.Round, "Latest")
	p.round.OnChanged = func(string) { p.showPages() }
	p.paper.OnChanged, p.signatory.OnChanged = p.showPages, p.showPages
	form := p.form(t)
	p.dialog = kit.Show(s.Window(), kit.Spec{
		Title: "Print", Width: 1080, Height: 660, Content: kit.Across(kit.AtLeast(470, 0, form), kit.Grow(p.preview.root)),
		Actions: []kit.Action{{Label: "Print", Start: p.send(s.PrintJob)}, {Label: "Save as PDF…", Start: p.send(s.savePDF)}},
	})
	p.showSheet()
	s.Watch(p.dialog, p.showPages)
}

func (p *printDialog) form(t *model.Tournament) *fyne.Container {
	form := kit.Down(kit.Field("Sheet", p.sheet), kit.Field("", kit.AtLeast(0, 36, p.summary)))
	p.rows = map[fyne.CanvasObject]func(model.SheetName) bool{}
	add := func(row fyne.CanvasObject, shows func(model.SheetName) bool) {
		form.Add(row)
		p.rows[row] = shows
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
	add(kit.Field("For", p.scope), func(name model.SheetName) bool {
		return len(t.Divisions) > 1 && name != paper.EntriesSheet && name != paper.TreasurerSheet
	})
	add(kit.NumberField("Round", p.round, ""), func(name model.SheetName) bool { return hasRound(name) && !p.Event().DropsIn() })
	form.Add(kit.Field("Paper", p.paper.Control("paper")))
	recipients := []paper.Recipients{paper.Everyone, paper.Winners, paper.Participants}
	add(kit.Field("Give them to", kit.NewSelect([]string{"Winners, and all the others", "Winners only", "Everyone, for taking part"},
		slices.Index(recipients, p.job.Certificates), func(i int) {
			p.job.Certificates = recipients[i]
			p.showPages()
		})), only(paper.CertificatesSheet))
	add(p.signatory.View, only(paper.CertificatesSheet))
	changeLogo := func() { p.chooseLogo(func(picture []byte) { host.Do(p, setup.SetLogo(picture)) }) }
	add(kit.Field("", kit.Across(kit.NewButton("Choose a logo…", nil, changeLogo))), only(paper.CertificatesSheet, paper.BadgesSheet))
	if !t.Stationery.LargeType {
		tick("Large type, to read from two metres", &p.job.LargeType, wallSheets...)
	}
	tick("Blank, to fill in by hand", &p.job.Blank, blankSheets...)
	tick("Sort by rank", &p.job.ByRank, paper.WallChartSheet)
	tick("A page for each club or school", &p.job.PagePerClub, paper.AlphabeticalSheet, paper.RosterSheet)
	if player := p.Division().Player(p.job.Player); player != nil {
		p.onePlayer = true
		tick("Only "+kit.Clip(player.Name), &p.onePlayer, paper.RaceSheet)
	}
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
	for row, shows := range p.rows {
		kit.SetVisible(row, shows(sheet.Name))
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
	if !p.onePlayer {
		job.Player = 0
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

// preview shows a job's pages one at a time, drawing them off the window's thread.
type preview struct {
	root           fyne.CanvasObject
	picture        *canvas.Image
	count, problem *kit.Text
	back, forward  *kit.Button
	// layOut works out the pages of the latest job, and pages is its result once there is one.
	layOut func() (*paper.Preview, error)
	pages  *paper.Preview
	page   int
	// busy is set while a page is drawn, and stale if another is wanted meanwhile.
	busy, stale bool
}

func newPreview() *preview {
	v := &preview{
		picture: &canvas.Image{FillMode: canvas.ImageFillContain},
		count:   kit.NewText("", kit.Style{Bold: true, Align: fyne.TextAlignCenter}),
		problem: kit.NewText("", kit.Style{Fit: kit.Wrap, Tone: kit.Caution, Align: fyne.TextAlignCenter}),
	}
	v.back = kit.NewButton("", theme.NavigateBackIcon(), func() { v.turn(-1) })
	v.forward = kit.NewButton("", theme.NavigateNextIcon(), func() { v.turn(1) })
	v.back.Importance, v.forward.Importance = widget.LowImportance, widget.LowImportance
	v.root = kit.Pad(0, 10, kit.Down(kit.Grow(kit.NewPanel(kit.Line, "", 4, kit.Pad(8, 8, v.picture))), v.problem,
		kit.Across(kit.Grow(), v.back, kit.AtLeast(150, 0, v.count), v.forward, kit.Grow())))
	return v
}

// show lays out another job, and goes to its first page.
func (v *preview) show(layOut func() (*paper.Preview, error)) {
	v.layOut, v.pages, v.page = layOut, nil, 0
	v.draw()
}

func (v *preview) turn(by int) {
	if v.pages != nil {
		v.page = max(0, min(v.pages.Pages-1, v.page+by))
		v.draw()
	}
}

func (v *preview) draw() {
	// Twice the size at which it is shown keeps small type sharp on any screen.
	const side = 1040
	v.stale = v.busy
	if v.busy {
		return
	}
	v.busy = true
	layOut, pages, page := v.layOut, v.pages, v.page
	var picture image.Image
	kit.Background(func() (err error) {
		if pages == nil {
			pages, err = layOut()
		}
		if err == nil {
			picture = pages.Picture(page, side, side)
		}
		return err
	}).Finally(func(err error) {
		v.busy = false
		if v.stale {
			v.draw()
			return
		}
		v.pages, v.picture.Image = pages, picture
		v.describe(err)
	})
}

func (v *preview) describe(err error) {
	var problem string
	count, last := "No pages", 0
	if err != nil {
		problem = err.Error()
	} else {
		count, last = fmt.Sprintf("Page %d of %d", v.page+1, v.pages.Pages), v.pages.Pages-1
		problem = words.ShortList(v.pages.Warnings)
	}
	v.count.Set(count)
	v.problem.SetOrHide(kit.Sentence(problem))
	kit.SetEnabled(v.back, v.page > 0)
	kit.SetEnabled(v.forward, v.page < last)
	kit.SetVisible(v.picture, err == nil)
	v.root.Refresh()
}
