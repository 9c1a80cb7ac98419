package ui

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/reports"
	"wallchart/ui/internal/kit"
)

// formatScreen edits a division's plan as a list of stages.
type formatScreen struct {
	shell           *shell
	root            fyne.CanvasObject
	title           *kit.Text
	grid            *kit.Grid
	actions         *actionBar
	warnings        *noteList
	division, rules *kit.Text
}

func newFormatScreen(s *shell) *formatScreen {
	v := &formatScreen{
		shell: s, grid: kit.NewGrid(), actions: newActionBar(s.win), warnings: newNoteList(96),
		title: kit.NewText("", kit.Style{Size: 19, Bold: true, Fit: kit.Shorten}), division: kit.Paragraph(""), rules: kit.Paragraph(""),
	}
	v.grid.TextSize = 15
	v.grid.Empty = "No plan yet. Take a suggested one, or add the stages yourself."
	v.grid.OnOpen = s.editStage
	v.grid.OnSelect = func(int) { v.showActions() }
	v.grid.Menu = func(int) []*fyne.MenuItem { return menuItems(v.offers()) }
	v.root = kit.Down(
		kit.Across(kit.Grow(v.title), kit.NewButton("Choose a plan…", nil, s.suggestPlan), kit.NewButton("Add a stage…", theme.ContentAddIcon(), s.addStage)),
		kit.Grow(v.grid), v.warnings.Scroll, v.actions.root,
		kit.Card(kit.Down(
			kit.Across(kit.Grow(v.division), kit.AtLeast(180, 0, kit.NewButton("Division settings…", nil, s.editDivision))),
			kit.Across(kit.Grow(v.rules), kit.AtLeast(180, 0, kit.NewButton("Margins and rules…", nil, s.editSettings))))))
	return v
}

func (v *formatScreen) view() fyne.CanvasObject  { return v.root }
func (v *formatScreen) keyboard() fyne.Focusable { return v.grid }
func (v *formatScreen) printJob() reports.Job    { return sheetJob(reports.ScheduleSheet, 0) }

func (v *formatScreen) refresh(d *model.Division) {
	v.title.Set(count(d.TotalRounds(), "round") + " for " + count(len(d.Seeded()), "player"))
	rows := make([]kit.Row, len(d.Plan))
	first := 1
	for i, stage := range d.Plan {
		last, state := first+stage.Rounds-1, ""
		if last <= len(d.Rounds) {
			state = "paired"
		} else if first <= len(d.Rounds) {
			state = fmt.Sprintf("paired to round %d", len(d.Rounds))
		}
		rows[i].Cells = []kit.Cell{
			{Text: capital(span("round", first, last))},
			{Text: describeMethod(stage.Method), Detail: methodInfo(stage.Method.Name).Summary, Bold: true},
			{Text: state, Tone: kit.Muted},
		}
		first = last + 1
	}
	v.grid.Set([]kit.Column{{Title: "Stage"}, {Title: "Method", Grow: true}, {}}, rows)
	v.warnings.set(pairing.PlanWarnings(d, d.Plan))
	v.showActions()

	from, to := d.TableRange()
	seeding := map[bool]string{false: "local", true: "WESPA"}[d.SeedByWESPA]
	v.division.Set(fmt.Sprintf("%s: %s · %s · seeded on %s ratings", divisionTitle(d), span("table", from, to), count(d.PrizePlaces, "prize place"), seeding))
	set := d.Event().Settings
	v.rules.Set(fmt.Sprintf("Whole event: a bye is +%d · a forfeit is ±%d · spread cap: %s", set.ByeMargin, set.ForfeitMargin, cmp.Or(commaList(set.SpreadCaps), "none")))
}

func (v *formatScreen) showActions() {
	v.actions.set(v.offers(), "Select a stage to change or move it. Rounds already paired stay as they are.")
}

func (v *formatScreen) offers() []offer {
	s, row := v.shell, v.grid.Selected()
	if row < 0 {
		return nil
	}
	change := func(label string, to int, edit func(model.Plan) model.Plan) func() {
		return func() {
			err := s.changePlan(label, edit)
			if s.complain("The plan was not changed", err); err == nil {
				v.grid.Select(to)
			}
		}
	}
	move := func(to int) func() {
		return change("Move a stage", to, func(p model.Plan) model.Plan {
			p[row], p[to] = p[to], p[row]
			return p
		})
	}
	offers := []offer{
		{"Edit…", func() { s.editStage(row) }},
		{"Remove", change("Remove a stage", -1, func(p model.Plan) model.Plan { return slices.Delete(p, row, row+1) })},
	}
	if row > 0 {
		offers = append(offers, offer{"Move earlier", move(row - 1)})
	}
	if row < len(s.division().Plan)-1 {
		offers = append(offers, offer{"Move later", move(row + 1)})
	}
	return offers
}
