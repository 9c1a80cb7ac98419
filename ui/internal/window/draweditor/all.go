package draweditor

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/draw"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

var notReady = map[director.Phase]string{
	director.NeedsPlayers: "needs players", director.NeedsPlan: "has no plan yet", director.Waiting: "is waiting for results",
	director.OpenEnded: "has no more rounds planned", director.Finished: "has finished",
}

// PairAll drafts the next round of every division that is ready, to be accepted as one step.
func (s *Dialogs) PairAll() {
	var ready []*model.Division
	var others []string
	for _, d := range s.Event().Divisions {
		switch phase := director.StatusOf(d).Phase; {
		case d.DropsIn():
			others = append(others, parts.DivisionTitle(d)+" is a drop-in, and is paired on its own screen.")
		case phase != director.ReadyToPair:
			others = append(others, parts.DivisionTitle(d)+" "+notReady[phase]+".")
		case parts.HeldByInbox(s, d, "The round cannot be paired yet"):
			return
		default:
			ready = append(ready, d)
		}
	}
	if ready == nil {
		kit.Tell(s.Window(), "No division is ready", strings.Join(others, "\n"))
		return
	}
	kit.Compute(s.Window(), "Pairing…", func() (draw.Drafts, error) {
		return draw.Each(ready, func(d *model.Division) (draw.Draft, error) { return draw.Next(d, nil) })
	}, func(all draw.Drafts) { s.checkAll(all, others) }).Finally(func(err error) { s.Complain("The round cannot be paired yet", err) })
}

func (s *Dialogs) checkAll(all draw.Drafts, notes []string) {
	notes = append(notes, kit.Titles(all.Passed, func(err error) string { return "Not paired: " + err.Error() + "." })...)
	var rows []kit.Row
	byRound := map[int][]model.DivisionID{}
	for _, w := range all.Paired {
		d := w.Division
		byRound[w.First] = append(byRound[w.First], d.ID)
		if len(w.Saved.Rounds) == 0 {
			_, unsuited := director.BetterPlan(w.Saved)
			notes = append(notes, director.InDivision(d, unsuited)...)
		}
		notes = append(notes, director.InDivision(d, kit.Titles(w.Notes(), draw.Note.String))...)
		heading := words.Dotted(parts.DivisionTitle(d), fmt.Sprint("Round ", w.First), pairing.Describe(d.Round(w.First).Method))
		rows = append(rows, kit.Row{Heading: heading})
		flags := parts.FlagsByGame(pairing.Flags(d, w.First))
		for _, line := range parts.WithoutOnlookers(parts.ListGames(d, w.First)) {
			if line.Heading == "" {
				table, first, second := line.PairCells()
				rows = append(rows, kit.Row{Cells: []kit.Cell{table, first, second, line.NoteCell(flags)}})
			}
		}
	}
	grid, warnings := kit.NewGrid(), kit.NewNoteList(72)
	grid.Set([]kit.Column{kit.NumberColumn("Table"), {Title: "Player", Grow: true}, {Title: "Opponent", Grow: true}, {Title: "Notes", Grow: true}}, rows)
	warnings.Set(notes)
	accept := func() *kit.Work {
		return s.Save(all.Accept()).Then(func() { s.ShowRound(all.Paired[0].Saved.ID, all.Paired[0].First) })
	}
	kit.Show(s.Window(), kit.Spec{
		Title: "Check the pairings · All divisions", Width: 1000, Height: 720, Focus: grid,
		Content: kit.Down(kit.Hint("To change a division's draw, accept these and then choose Change pairings."), warnings.Scroll, kit.Grow(grid)),
		Actions: []kit.Action{{Label: "Accept", Start: accept}, {Label: "Accept and print", Start: func() *kit.Work {
			return accept().Then(func() {
				for _, round := range slices.Sorted(maps.Keys(byRound)) {
					s.PrintDivisions(round, byRound[round])
				}
			})
		}}},
	})
}
