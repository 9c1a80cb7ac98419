// Package format is the Format screen: a division's plan and settings, and the event's details and rules.
package format

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/rating"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/pairing/planning"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// Links are what the screen asks of the shell and, through it, of other rooms.
type Links struct {
	// Show brings this screen to the front.
	Show func()
	// ShowDivision goes to the players of a new division.
	ShowDivision func(model.DivisionID)
}

// Screen edits a division's plan as a list of stages.
type Screen struct {
	host.Host
	Links
	root            fyne.CanvasObject
	title           *kit.Text
	grid            *kit.Grid
	groups          *groupsPreview
	actions         *kit.ActionBar
	warnings        *kit.NoteList
	division, rules *kit.Text
	times           *kit.Text
	end             *kit.Button
}

// New returns the screen.
func New(h host.Host, links Links) *Screen {
	s := &Screen{
		Host: h, Links: links, grid: kit.NewGrid(), actions: kit.NewActionBar(h.Window()), warnings: kit.NewNoteList(96),
		title: kit.NewText("", kit.Style{Size: 19, Bold: true, Fit: kit.Shorten}), division: kit.Paragraph(""), rules: kit.Paragraph(""),
	}
	s.times, s.end = kit.Paragraph(""), kit.NewButton("End after this round…", nil, s.EndEarly)
	s.grid.TextSize, s.groups = 15, newGroupsPreview()
	s.grid.Empty = "No plan yet. Take a suggested one, or add the stages yourself."
	s.grid.OnOpen = s.editStage
	s.grid.OnSelect = func(int) { s.showActions() }
	s.grid.Menu = func(int) []*fyne.MenuItem { return kit.MenuItems(s.offers()) }
	s.root = kit.Down(
		kit.Across(kit.Grow(s.title), s.end, kit.NewButton("Choose a plan…", nil, s.Suggest), kit.NewButton("Add a stage…", theme.ContentAddIcon(), s.AddStage)),
		kit.Grow(s.grid), s.warnings.Scroll, s.actions.Root, s.groups.root,
		kit.Card(kit.Down(
			kit.Across(kit.Grow(s.division), kit.AtLeast(180, 0, kit.NewButton("Division settings…", nil, s.EditDivision))),
			kit.Across(kit.Grow(s.times), kit.AtLeast(180, 0, kit.NewButton("Timetable…", nil, s.EditTimetable))),
			kit.Across(kit.Grow(s.rules), kit.AtLeast(180, 0, kit.NewButton("Margins and rules…", nil, s.EditRules))))))
	return s
}

// View is part of host.Screen.
func (s *Screen) View() fyne.CanvasObject { return s.root }

// Keyboard is part of host.Screen.
func (s *Screen) Keyboard() fyne.Focusable { return s.grid }

// PrintJob is part of host.Screen.
func (s *Screen) PrintJob() paper.Job { return parts.SheetJob(paper.ScheduleSheet, 0) }

// Refresh is part of host.Screen.
func (s *Screen) Refresh(d *model.Division) {
	s.title.Set(words.Count(d.TotalRounds(), "round") + " for " + words.Count(len(d.Seeded()), "player"))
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
			{Text: words.Capital(words.Span("round", first, last))},
			{Text: pairing.Describe(stage.Method), Detail: pairing.Info(stage.Method.Name).Summary, Bold: true},
			{Text: state, Tone: kit.Muted},
		}
		first = last + 1
	}
	s.grid.Set([]kit.Column{{Title: "Stage"}, {Title: "Method", Grow: true}, {}}, rows)
	s.groups.show(d)
	s.warnings.Set(planning.Warnings(d, d.Plan))
	s.showActions()
	kit.SetVisible(s.end, len(director.Endings(d)) > 0)
	s.times.Set(cmp.Or(describeTimetable(d.Event()), "Rounds have no start times"))

	from, to := d.TableRange()
	seeding := "seeded on " + map[bool]string{false: ownRatings(d), true: "WESPA"}[d.SeedByWESPA] + " ratings"
	if d.Event().Settings.Unrated {
		seeding = ""
	}
	s.division.Set(parts.DivisionTitle(d) + ": " + words.Join(" · ", words.Span("table", from, to), words.Count(d.PrizePlaceCount(), "prize place"), seeding))
	set := d.Event().Settings
	s.rules.Set(fmt.Sprintf("Whole event: a bye is +%d · a forfeit is ±%d · spread cap: %s", set.ByeMargin, set.ForfeitMargin, cmp.Or(words.Numbers(set.SpreadCaps), "none")))
}

func (s *Screen) showActions() {
	s.actions.Set(s.offers(), "Select a stage to change or move it. Rounds already paired stay as they are.")
}

func (s *Screen) offers() []kit.Offer {
	row := s.grid.Selected()
	if row < 0 {
		return nil
	}
	d := s.Division()
	save := func(change director.Change, selected int) {
		host.Do(s, change).Then(func() { s.grid.Select(selected) })
	}
	move := func(to int) func() { return func() { save(director.SwapStages(d, row, to), to) } }
	offers := []kit.Offer{
		{Label: "Edit…", Run: func() { s.editStage(row) }},
		{Label: "Remove", Run: func() { save(director.RemoveStage(d, row), -1) }},
	}
	if row > 0 {
		offers = append(offers, kit.Offer{Label: "Move earlier", Run: move(row - 1)})
	}
	if row < len(d.Plan)-1 {
		offers = append(offers, kit.Offer{Label: "Move later", Run: move(row + 1)})
	}
	return offers
}

// ownRatings names, in the middle of a sentence, the kind of rating that is not WESPA's.
func ownRatings(d *model.Division) string {
	if kind := rating.OwnKind(d.Event()); kind != rating.Local {
		return string(kind)
	}
	return "local"
}

// EditDetails edits the event's name, days and kind.
func (s *Screen) EditDetails() {
	parts.EditSettings(s, setup.Details, kit.Field("", kit.Across(kit.NewButton("Margins and rules…", nil, s.EditRules))))
}

// EditRules edits the event's margins and rules.
func (s *Screen) EditRules() { parts.EditSettings(s, setup.Rules) }

// EditAssociation edits who rates the event, and by which system.
func (s *Screen) EditAssociation() { parts.EditSettings(s, setup.Ratings) }
