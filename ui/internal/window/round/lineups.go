package round

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// lineUps is the dialog that puts each team's players in board order. All its teams are saved together.
type lineUps struct {
	division *model.Division
	round    int
	teams    []model.Team
	changed  []bool
	at       int
	grid     *kit.Grid
}

// editLineUps asks for the captains' orders, starting with the team of the game in view.
func (s *Screen) editLineUps() {
	d := s.Division()
	l := &lineUps{division: d, round: director.FirstUnfinished(d, s.Round(d)), teams: d.Teams(), grid: kit.NewGrid()}
	if len(l.teams) == 0 {
		kit.Tell(s.Window(), "There are no teams yet", "Edit a player to give them a team, or import a roster with a Team column.")
		return
	}
	words.Sort(l.teams, func(t model.Team) string { return t.Name })
	l.changed = make([]bool, len(l.teams))
	ref := s.gameInView()
	for i, team := range l.teams {
		l.teams[i] = d.LineUpIn(l.round, team.Name)
		if ref.game != nil && slices.ContainsFunc(team.Players, func(p *model.Player) bool { return p.ID == ref.game.Seats[0].Player }) {
			l.at = i
		}
	}
	choice := kit.NewSelect(kit.Titles(l.teams, func(t model.Team) string { return t.Name }), l.at, func(i int) {
		l.at = i
		l.show(0)
		s.Window().Canvas().Focus(l.grid)
	})
	up, down := func() { l.moveTo(l.grid.Selected() - 1) }, func() { l.moveTo(l.grid.Selected() + 1) }
	next := func() { choice.SetSelectedIndex((l.at + 1) % len(l.teams)) }
	l.grid.OnRune = func(r rune) {
		if r >= '1' && r <= '9' {
			l.moveTo(int(r - '1'))
		}
		kit.Guard(map[rune]func(){'u': up, 'U': up, 'd': down, 'D': down, 'n': next, 'N': next}[r])
	}
	once := kit.NewCheck(fmt.Sprintf("For round %d only", l.round), false, nil)
	kit.SetVisible(once, d.Round(l.round) != nil)
	kit.Show(s.Window(), kit.Spec{
		Title: fmt.Sprintf("Line-ups from round %d", l.round), Width: 720, Height: 560, Focus: l.grid,
		Content: kit.Down(kit.Across(kit.Grow(kit.Field("Team", choice)), once), kit.Grow(l.grid),
			kit.Hint("Select a player, and type a number to put them in that place. Boards already played stay as they are.")),
		Tools: []fyne.CanvasObject{kit.NewButton("Up (U)", nil, up),
			kit.NewButton("Down (D)", nil, down), kit.NewButton("Next team (N)", nil, next)},
		Actions: []kit.Action{{Label: "Save", Start: func() *kit.Work { return s.Save(l.change(once.Checked)) }}},
	})
	l.show(0)
}

func (l *lineUps) moveTo(to int) {
	from, team := l.grid.Selected(), &l.teams[l.at]
	if from < 0 || to < 0 || to >= len(team.Players) {
		return
	}
	p := team.Players[from]
	team.Players, l.changed[l.at] = slices.Insert(slices.Delete(team.Players, from, from+1), to, p), true
	l.show(to)
}

func (l *lineUps) show(selected int) {
	d, players := l.division, l.teams[l.at].Players
	rows := make([]kit.Row, len(players))
	for i, duty := range director.Duties(d, l.round, players, pairing.Boards(d, l.round)) {
		var note string
		if r := d.Round(l.round); r != nil && r.GameOf(players[i].ID) != nil && r.GameOf(players[i].ID).Outcome == model.Played {
			note = "has played, and stays"
		}
		rows[i].Cells = []kit.Cell{{Text: duty, Bold: true}, {Text: parts.Numbered(players[i])}, {Text: note, Tone: kit.Muted}}
	}
	l.grid.Set([]kit.Column{{Title: "Plays"}, {Title: "Player", Grow: true}, {Grow: true}}, rows)
	l.grid.Select(selected)
}

func (l *lineUps) change(once bool) director.Change {
	var lineUps []director.LineUp
	for i, team := range l.teams {
		if l.changed[i] {
			order := make([]model.PlayerID, len(team.Players))
			for k, p := range team.Players {
				order[k] = p.ID
			}
			lineUps = append(lineUps, director.LineUp{Team: team.Name, Order: order, Round: l.round, Once: once})
		}
	}
	return director.SetLineUps(l.division, lineUps...)
}
