package parts

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// Entrant is a player with their division.
type Entrant struct {
	Division *model.Division
	Player   *model.Player
}

// ChoosePlayer asks for one of the players for whom among is true, showing where each is now.
func ChoosePlayer(h host.Host, title string, divisions []*model.Division,
	among func(*model.Division, *model.Player) bool, chosen func(*model.Division, *model.Player)) {
	const most = 200
	var listed []Entrant
	grid := kit.NewGrid()
	grid.Empty = "No player matches."
	box := kit.NewSearchBox("Type part of a name, or a player number", grid, func(typed string) {
		if _, err := strconv.Atoi(typed); err == nil {
			typed = "#" + typed
		}
		matches := desk.Matcher(typed)
		listed = nil
		var rows []kit.Row
		for _, d := range divisions {
			for i := range d.Players {
				if p := &d.Players[i]; len(listed) < most && matches(p) && among(d, p) {
					listed = append(listed, Entrant{Division: d, Player: p})
					rows = append(rows, kit.Row{Cells: []kit.Cell{
						{Text: strconv.Itoa(p.Number)}, {Text: p.Name, Bold: true},
						{Text: d.Name}, {Text: Whereabouts(d, p)},
					}})
				}
			}
		}
		grid.Set([]kit.Column{kit.NumberColumn("No."), {Title: "Name", Grow: true}, {Title: "Division"}, {Title: "Now", Grow: true}}, rows)
	})
	search := box.OnChanged
	box.OnChanged = func(typed string) {
		if search(typed); len(listed) > 1 {
			grid.Select(-1) // so that Enter cannot take the wrong one
		}
	}
	box.OnChanged("")
	choose := func() error {
		if grid.Selected() < 0 {
			return errors.New(cmp.Or(words.When(len(listed) > 1, "type a name that only one player has, or select one with the arrow keys"), "no player matches that"))
		}
		chosen(listed[grid.Selected()].Division, listed[grid.Selected()].Player)
		return nil
	}
	dialog := kit.Show(h.Window(), kit.Spec{
		Title: strings.TrimSuffix(title, "…"), Width: 760, Height: 480, Content: kit.Down(box, kit.Grow(grid)),
		Actions: []kit.Action{{Label: "Choose", Run: choose}},
	})
	grid.OnOpen = func(int) { dialog.Run(kit.Action{Run: choose}) }
}

// Whereabouts says where a player is now.
func Whereabouts(d *model.Division, p *model.Player) string {
	round := director.RoundOf(d, p.ID)
	var g *model.Game
	if r := d.Round(round); r != nil {
		g = r.GameOf(p.ID)
	}
	switch {
	case p.IsDisqualified():
		return "Disqualified"
	case d.DropsIn() && (g == nil || g.Outcome != model.Pending):
		return words.Capital(EveningState(d, p))
	case p.Withdrawn && !d.DropsIn():
		return "Withdrawn"
	case g == nil:
		return "Not paired"
	case g.Paired():
		return fmt.Sprintf("%s, against %s", words.Capital(d.Place(round, g)), d.NameOf(g.Opponent(p.ID)))
	}
	return fmt.Sprintf("Round %d, %s", round, g.Label())
}

// EveningState says where someone is in a drop-in evening, such as "game 7", "free" or "gone".
func EveningState(d *model.Division, p *model.Player) string {
	var games []int
	for _, n := range director.OpenRounds(d, p.ID) {
		games = append(games, d.Round(n).GameOf(p.ID).Table)
	}
	switch {
	case games != nil:
		return words.Plural(len(games), "game") + " " + words.Numbers(games)
	case d.IsHere(p):
		return cmp.Or(words.When(p.StandBy, "stand-by"), "free")
	}
	return cmp.Or(words.When(p.Withdrawn, "gone"), "not here")
}
