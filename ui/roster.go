package ui

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/ui/internal/kit"
)

func (s *shell) pastePlayers() {
	text := kit.NewTextArea("One player a line, or cells copied from a spreadsheet:\nAda Anagram 1850\nBo Bingo 1620", 12)
	kit.Show(s.win, kit.Spec{
		Title: "Paste a list of players", Width: 640, Content: kit.Down(text, kit.Hint("You will see a preview before anything is added. Shift+Enter goes on.")),
		Actions: []kit.Action{{Label: "Preview", Run: func() error {
			roster, err := exchange.ParseRoster(text.Text)
			if err == nil {
				s.previewRoster("the pasted list", roster)
			}
			return err
		}}, kit.Then("Import a file instead…", s.importRoster)},
	})
}

func (s *shell) importRoster() { s.chooseFile("Import a roster", tableFiles, s.previewRosterFile) }

// importTable asks what a dropped spreadsheet is, once there are rounds that it could be results of.
func (s *shell) importTable(path string) {
	if !slices.ContainsFunc(s.event().Divisions, func(d *model.Division) bool { return len(d.Players) > 0 }) {
		s.previewRosterFile(path)
		return
	}
	as := func(label string, read func(string)) kit.Action {
		return kit.Then(label, func() { read(path) })
	}
	kit.Choose(s.win, "Import "+filepath.Base(path), "What does this file hold?",
		as("Players", s.previewRosterFile), as("Results or pairings", s.importResultsFile), as("A rating list", s.useRatingList))
}

func (s *shell) previewRosterFile(path string) {
	roster, err := exchange.ReadRoster(path)
	if s.complain("That roster cannot be read", err); err == nil {
		s.previewRoster(filepath.Base(path), roster)
	}
}

// rosterPreview shows which column became what, and who would come in.
type rosterPreview struct {
	shell    *shell
	roster   *exchange.Roster
	grid     *kit.Grid
	warnings *noteList
	summary  *kit.Text
	dialog   *kit.Dialog
}

func (s *shell) previewRoster(source string, roster *exchange.Roster) {
	const mostColumns = 60
	p := &rosterPreview{shell: s, roster: roster, grid: kit.NewGrid(), warnings: newNoteList(96), summary: kit.NewText("", kit.Style{Bold: true, Fit: kit.Wrap})}
	p.grid.Empty = "No players were found. Choose which column holds the names."
	fields := exchange.Fields()
	columns := kit.Across()
	for i, header := range roster.Headers[:min(len(roster.Headers), mostColumns)] {
		field := kit.NewSelect(kit.Titles(fields, func(f exchange.Field) string { return string(f) }), slices.Index(fields, roster.Columns[i]), func(chosen int) {
			roster.Columns[i] = fields[chosen]
			p.refresh()
		})
		columns.Add(kit.AtLeast(164, 0, kit.Tight(kit.Down(kit.NewText(header, kit.Style{Bold: true, Fit: kit.Shorten}), kit.Pad(3, 0, field),
			kit.NewText(roster.Sample(i), kit.Style{Size: kit.SmallSize, Tone: kit.Muted, Fit: kit.Shorten})))))
	}
	p.dialog = kit.Show(s.win, kit.Spec{
		Title: "Players from " + source, Width: 940, Height: 640, Actions: []kit.Action{{Label: "Import", Run: p.submit}},
		Content: kit.Down(container.NewHScroll(kit.Pad(5, 0, columns)), kit.Grow(p.grid), p.warnings.Scroll, p.summary),
	})
	p.refresh()
}

func (p *rosterPreview) refresh() {
	entries, warnings := p.roster.Entries()
	rows := make([]kit.Row, len(entries))
	for i, e := range entries {
		player := e.Player
		details := slices.DeleteFunc([]string{player.Team, player.Club, player.Country, player.Class}, func(text string) bool { return text == "" })
		rows[i].Cells = []kit.Cell{
			{Text: strconv.Itoa(e.Line), Tone: kit.Muted}, {Text: player.Name}, {Text: blankIfZero(player.Rating)},
			{Text: blankIfZero(player.WESPARating)}, {Text: e.Division}, {Text: strings.Join(details, " · ")},
		}
		if e.Duplicate {
			rows[i].Cells[1] = kit.Cell{Text: player.Name + " (same name twice)", Tone: kit.Caution, Bold: true}
		}
	}
	p.grid.Set([]kit.Column{
		numberColumn("Line"), {Title: "Name", Grow: true}, numberColumn("Rating"), numberColumn("WESPA"), {Title: "Division"}, {Title: "Team, club, country, class", Grow: true},
	}, rows)
	p.warnings.set(warningTexts(warnings))
	distinct := slices.DeleteFunc(entries, func(e exchange.Entry) bool { return e.Duplicate })
	merged, err := exchange.MergeRoster(p.shell.event().Clone(), p.shell.shown, distinct)
	p.summary.Set(fmt.Sprintf("%d to add, %d to update, %d unchanged. Nobody is removed, and every result is kept.", merged.Added, merged.Updated, merged.Unchanged))
	p.dialog.Report(err)
}

func (p *rosterPreview) submit() error {
	entries, _ := p.roster.Entries()
	if len(entries) == 0 {
		return errors.New("there are no players to import")
	}
	return p.settle(entries)
}

// settle asks about each repeated name in turn, and then imports.
func (p *rosterPreview) settle(entries []exchange.Entry) error {
	i := slices.IndexFunc(entries, func(e exchange.Entry) bool { return e.Duplicate })
	if i < 0 {
		return p.merge(entries)
	}
	twin := entries[i]
	name := kit.NewEntry(twin.Player.Name+" 2", "")
	carryOn := func(entries []exchange.Entry) error {
		err := p.settle(entries)
		if errors.Is(err, kit.ErrStayOpen) {
			return nil
		}
		return err
	}
	kit.Show(p.shell.win, kit.Spec{
		Title: "Two players named " + twin.Player.Name, Width: 620,
		Content: kit.Down(kit.Paragraph(fmt.Sprintf("Line %d has a name that came earlier. If this is someone else, give them a name of their own.", twin.Line)), kit.Field("Name", name)),
		Actions: []kit.Action{
			{Label: "Someone else", Run: func() error {
				if model.NameKey(name.Text) == model.NameKey(twin.Player.Name) {
					return errors.New("add an initial or a number to tell them apart")
				}
				renamed := slices.Clone(entries)
				renamed[i].Player.Name, renamed[i].Duplicate = name.Text, false
				return carryOn(renamed)
			}},
			{Label: "Same person: skip the line", Run: func() error { return carryOn(slices.Delete(slices.Clone(entries), i, i+1)) }},
		},
	})
	return kit.ErrStayOpen
}

func (p *rosterPreview) merge(entries []exchange.Entry) error {
	s := p.shell
	var merged exchange.Merged
	err := s.update("Import "+count(len(entries), "player"), func(t *model.Tournament) error {
		var err error
		if merged, err = exchange.MergeRoster(t, s.shown, entries); err != nil {
			return err
		}
		// A roster that names its own divisions leaves the starting one with no use.
		if d := t.Division(s.shown); d != nil && len(d.Players) == 0 && len(s.event().Divisions) == 1 && len(t.Divisions) > 1 {
			t.RemoveDivision(d.ID)
		}
		return suggestMissingPlans(t, cmp.Or(s.frame.roundsWanted, t.Divisions[0].Plan.Rounds()))
	})
	if err == nil {
		p.dialog.Close()
		s.frame.show(playersTab)
		s.say(fmt.Sprintf("Added %s and updated %d", count(merged.Added, "player"), merged.Updated))
	}
	return err
}
