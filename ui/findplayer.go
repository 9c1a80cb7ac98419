package ui

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/kit"
)

// choosePlayer asks for one of the players who pass a test, showing where each is now.
func (s *shell) choosePlayer(title string, divisions []*model.Division, among func(*model.Division, *model.Player) bool, chosen func(*model.Division, *model.Player)) {
	const most = 200
	var listed []entrant
	grid := kit.NewGrid()
	grid.Empty = "No player matches."
	box := kit.NewSearchBox("Type part of a name, or a player number", grid, func(query string) {
		if _, err := strconv.Atoi(query); err == nil {
			query = "#" + query
		}
		means := desk.Matcher(query)
		listed = nil
		var rows []kit.Row
		for _, d := range divisions {
			current := d.CurrentRound()
			for i := range d.Players {
				if p := &d.Players[i]; len(listed) < most && means(p) && among(d, p) {
					listed = append(listed, entrant{d, p})
					rows = append(rows, kit.Row{Cells: []kit.Cell{
						{Text: strconv.Itoa(p.Number)}, {Text: p.Name, Bold: true}, {Text: d.Name}, {Text: whereabouts(d, current, p)},
					}})
				}
			}
		}
		grid.Set([]kit.Column{numberColumn("No."), {Title: "Name", Grow: true}, {Title: "Division"}, {Title: "Now", Grow: true}}, rows)
	})
	choose := func() error {
		if grid.Selected() < 0 {
			return errors.New("no player matches that")
		}
		chosen(listed[grid.Selected()].division, listed[grid.Selected()].player)
		return nil
	}
	dialog := kit.Show(s.win, kit.Spec{
		Title: strings.TrimSuffix(title, "…"), Width: 760, Height: 480, Content: kit.Down(box, kit.Grow(grid)),
		Actions: []kit.Action{{Label: "Choose", Run: choose}},
	})
	grid.OnOpen = func(int) { dialog.Run(choose) }
}

func whereabouts(d *model.Division, round int, p *model.Player) string {
	var g *model.Game
	if r := d.Round(round); r != nil {
		g = r.GameOf(p.ID)
	}
	switch {
	case p.Withdrawn:
		return "Withdrawn"
	case g == nil:
		return "Not paired"
	case g.Paired():
		return fmt.Sprintf("%s, against %s", capital(gamePlace(round, g)), d.Player(g.Opponent(p.ID)).Name)
	}
	return fmt.Sprintf("Round %d, %s", round, g.Label())
}

func (s *shell) findPlayer() {
	s.choosePlayer("Find a player", s.event().Divisions, func(*model.Division, *model.Player) bool { return true },
		func(d *model.Division, p *model.Player) { s.showCard(d.ID, p.ID) })
}
