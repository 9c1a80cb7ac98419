// Package format is the Format screen: a division's plan and settings, and the event's details and rules.
package format

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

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

// Screen edits a division's plan as a list of stages.
type Screen struct {
	host.ScreenBase
	title, division, times, rules *kit.Text
	customs                       *kit.Text
	timesRow, customsRow          fyne.CanvasObject
	grid, groups                  *kit.Grid
	groupsTitle                   *kit.Text
	groupsView                    fyne.CanvasObject
	actions                       *parts.RowActions
	warnings                      *kit.NoteList
	end, add                      *kit.Button
}

// New returns the screen.
func New(h host.Host) *Screen {
	s := &Screen{
		grid: kit.NewGrid(), warnings: kit.NewNoteList(96), groups: kit.NewGrid(),
		title: parts.NewTitle(), division: kit.Paragraph(""), times: kit.Paragraph(""), rules: kit.Paragraph(""),
	}
	s.ScreenBase = host.ScreenBase{Host: h, Tab: host.FormatTab, Sheet: paper.ScheduleSheet, Keyboard: s.grid}
	s.groupsTitle = kit.NewText("", kit.Style{Bold: true, Fit: kit.Shorten})
	s.groupsView = kit.Grow(kit.Down(s.groupsTitle, kit.Grow(s.groups)))
	s.end = kit.NewButton("End after this round…", nil, s.EndEarly)
	s.grid.Empty = "No plan yet. Take a suggested one, or add the stages yourself."
	s.grid.TextSize, s.grid.OnOpen = 15, s.editStage
	s.actions = parts.NewRowActions(h, s.grid, "Select a stage to change or move it. Rounds already paired stay as they are.", s.offers)
	s.customs, s.add = kit.Paragraph(""), kit.NewButton("Add a stage…", theme.ContentAddIcon(), s.AddStage)
	s.timesRow = kit.Across(kit.Grow(s.times), kit.AtLeast(180, 0, kit.NewButton("Timetable…", nil, s.EditTimetable)))
	s.customsRow = kit.Across(kit.Grow(s.customs), kit.AtLeast(180, 0, kit.NewButton("Club customs…", nil, s.EditCustoms)))
	s.Root = kit.Down(
		kit.Across(kit.Grow(s.title), s.end, kit.NewButton("Choose a plan…", nil, s.Suggest), s.add),
		kit.Grow(s.grid), s.warnings.Scroll, s.actions.Root, s.groupsView,
		kit.Card(kit.Down(
			kit.Across(kit.Grow(s.division), kit.AtLeast(180, 0, kit.NewButton("Division settings…", nil, s.EditDivision))),
			s.timesRow, s.customsRow,
			kit.Across(kit.Grow(s.rules), kit.AtLeast(180, 0, kit.NewButton("Margins and rules…", nil, s.EditRules))))))
	return s
}

// Refresh is part of host.Screen.
func (s *Screen) Refresh(d *model.Division) {
	s.title.Set(cmp.Or(words.When(d.DropsIn(), "An evening"), words.Count(d.TotalRounds(), "round")) + " for " + words.Count(len(d.Seeded()), "player"))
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
		if d.DropsIn() {
			rows[i].Cells[0].Text, rows[i].Cells[2].Text = "All evening", ""
		}
		first = last + 1
	}
	s.grid.Set([]kit.Column{{Title: "Stage"}, {Title: "Method", Grow: true}, {}}, rows)
	s.showGroups(d)
	s.warnings.Set(planning.Warnings(d, d.Plan))
	s.actions.Update()
	kit.SetVisible(s.end, len(director.Endings(d)) > 0)
	s.times.Set(cmp.Or(describeTimetable(d.Event()), "Rounds have no start times"))

	from, to := d.TableRange()
	seeding := "seeded on " + map[bool]string{false: ownRatings(d), true: "WESPA"}[d.SeedByWESPA] + " ratings"
	if d.Event().Settings.Unrated {
		seeding = ""
	}
	s.division.Set(parts.DivisionTitle(d) + ": " +
		words.Dotted(words.When(!d.DropsIn(), words.Span("table", from, to)), words.Count(d.PrizePlaceCount(), "prize place"), seeding))
	set := d.Event().Settings
	unplayed := words.When(!d.Event().DropsIn(), fmt.Sprintf("a bye is +%d · a forfeit is ±%d", set.ByeMargin, set.ForfeitMargin))
	s.rules.Set("Whole event: " + words.Dotted(unplayed, "spread cap: "+cmp.Or(words.Numbers(set.SpreadCaps), "none")))
	s.customs.Set(words.Dotted(cmp.Or(words.When(set.Handicap > 0, fmt.Sprintf("A handicap of %d%% of the gap in rating", set.Handicap)), "No handicap by rating"),
		words.When(d.Event().StartingRating() > 0, fmt.Sprint("the unrated start at ", d.Event().StartingRating()))))
	kit.SetVisible(s.add, !d.DropsIn())
	kit.SetVisible(s.actions.Root, !d.DropsIn())
	kit.SetVisible(s.timesRow, !d.Event().DropsIn())
	kit.SetVisible(s.customsRow, set.Kind == model.ClubNight || set.Handicap > 0 || d.DropsIn())
	s.Root.Refresh()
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
func (s *Screen) EditDetails() { parts.EditSettings(s, setup.Details) }

// EditRules edits the event's margins and rules.
func (s *Screen) EditRules() { parts.EditSettings(s, setup.Rules) }

// EditCustoms edits the handicap, and what else a club does its own way.
func (s *Screen) EditCustoms() { parts.EditSettings(s, setup.Customs) }

// EditAssociation edits who rates the event, and by which system.
func (s *Screen) EditAssociation() { parts.EditSettings(s, setup.Ratings) }

// showGroups lists the groups of the progressive segment to be paired next.
func (s *Screen) showGroups(d *model.Division) {
	groups, segment := pairing.NextGroups(d)
	kit.SetVisible(s.groupsView, groups != nil)
	basis := "as the results stand"
	if segment.First == 1 {
		basis = "by seeding"
	}
	s.groupsTitle.Set(fmt.Sprintf("Groups for %s, %s. You can change them when you pair.",
		words.Span("round", segment.First, segment.Last()), basis))
	players, rows := d.PlayersByID(), make([]kit.Row, len(groups))
	for i, group := range groups {
		names := kit.Titles(group, func(id model.PlayerID) string { return players[id].Name })
		rows[i].Cells = []kit.Cell{{Text: words.Number(i + 1), Bold: true},
			{Text: words.Number(len(group))}, {Text: strings.Join(names, ", ")}}
	}
	s.groups.Set([]kit.Column{kit.NumberColumn("Group"), kit.NumberColumn("Players"), {Grow: true}}, rows)
}

// AddDivision asks for a new division.
func (s *Screen) AddDivision() {
	name := kit.NewEntry("", s.Event().UnusedDivisionName())
	add := func() (director.Change, error) {
		if name.Text == "" {
			name.Replace(name.PlaceHolder)
		}
		return director.AddDivision(name.Text), nil
	}
	parts.Form{Title: "Add a division", Button: "Add", Change: add, Saved: func() {
		s.SelectDivision(s.Event().DivisionNamed(name.Text).ID)
		s.ShowTab(host.PlayersTab)
	}}.Show(s, kit.Field("Name", name),
		kit.Hint("To share one list of players among divisions by rating, use Split on the Players screen."))
}

// EditDivision edits the name and settings of the division on screen.
func (s *Screen) EditDivision() {
	d := s.Division()
	name := kit.NewEntry(d.Name, "")
	table, places, best := kit.NewNumberEntry(d.FirstTable, "Auto"), kit.NewEntry("", "As listed"), kit.NewNumberEntry(d.TeamBest, "All")
	if d.HasOwnPrizePlaces() {
		places.Replace(words.Number(d.PrizePlaces))
	}
	wespa := kit.NewCheck("Seed on WESPA ratings, not "+ownRatings(d)+" ones", d.SeedByWESPA, nil)
	kit.SetVisible(wespa, !s.Event().Settings.Unrated)
	save := func() (director.Change, error) {
		edited, errs := director.DivisionSettings{Name: name.Text, SeedByWESPA: wespa.Checked}, make([]error, 3)
		edited.FirstTable, errs[0] = table.Number("the first table")
		if strings.TrimSpace(places.Text) != "" {
			edited.PrizePlaces = new(int)
			*edited.PrizePlaces, errs[1] = places.Number("the number of prize places")
		}
		edited.TeamBest, errs[2] = best.Number("the number of players who count")
		return director.EditDivision(d, edited), errors.Join(errs...)
	}
	parts.Form{Title: "Division settings", Width: 600, Change: save}.Show(s, kit.Field("Name", name),
		kit.NumberField("First table", table, "Left blank, it follows on from the division before."),
		kit.NumberField("Prize places", places, "Who is still in the race. Left blank, it follows the prize list, or is 3."),
		kit.NumberField("Team players counted", best, "Teams are ranked on this many of their best."), kit.Field("", wespa))
}

// RemoveDivision removes the division on screen, asking first if it has played.
func (s *Screen) RemoveDivision() {
	d := s.Division()
	if len(d.Rounds) == 0 {
		host.Do(s, director.RemoveDivision(d))
		return
	}
	kit.Ask(s.Window(), "Remove "+parts.DivisionTitle(d)+"?",
		fmt.Sprintf("Its %s and %s go with it. Undo brings them back.",
			words.Count(len(d.Players), "player"), words.Count(len(d.Rounds), "round")),
		host.Saving(s, "Remove", director.RemoveDivision(d)))
}
