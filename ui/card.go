package ui

import (
	"fmt"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/reports"
	"wallchart/ui/internal/kit"
)

// playerCard shows a player's games, each open to correction.
type playerCard struct {
	shell        *shell
	division     model.DivisionID
	player       model.PlayerID
	sheet        *sheetView
	summary, why *kit.Text
	games        *actionBar
	dialog       *kit.Dialog
}

func (s *shell) showCard(division model.DivisionID, player model.PlayerID) {
	c := &playerCard{
		shell: s, division: division, player: player, sheet: newSheetView(), games: newActionBar(s.win),
		summary: kit.NewText("", kit.Style{Size: 15, Fit: kit.Wrap}), why: kit.Hint(""),
	}
	d := s.event().Division(division)
	grid := c.sheet.grid
	grid.Empty = "No rounds are paired yet."
	grid.OnSelect = func(int) { c.showGame() }
	grid.OnOpen = func(int) {
		if offers := c.offers(); len(offers) > 0 {
			offers[0].run()
		}
	}
	c.dialog = kit.Show(s.win, kit.Spec{
		Title: numbered(d.Player(player)) + " · " + divisionTitle(d), Width: 860, Height: 620, Dismiss: "Close", Focus: grid,
		Content: kit.Down(c.summary, kit.Grow(c.sheet.root), kit.AtLeast(0, 36, c.why), c.games.root),
		Tools: []fyne.CanvasObject{
			kit.NewButton("Edit player…", nil, func() { c.with(s.editPlayer) }),
			kit.NewButton("Adjust spread…", nil, func() { c.with(s.adjustSpread) }),
		},
	})
	s.watch(c.dialog, c.refresh)
	grid.Select(d.CurrentRound() - 1)
}

func (c *playerCard) with(run func(*model.Division, *model.Player)) {
	if d := c.shell.event().Division(c.division); d != nil && d.Player(c.player) != nil {
		run(d, d.Player(c.player))
	} else {
		c.dialog.Close()
	}
}

func (c *playerCard) refresh() {
	c.with(func(d *model.Division, p *model.Player) {
		summary := whereabouts(d, d.CurrentRound(), p) + "."
		for _, placing := range d.Placings(len(d.Rounds)) {
			if placing.Player.ID == p.ID && len(d.Rounds) > 0 {
				summary += fmt.Sprintf("  Place %d of %d: won %s, lost %s, spread %+d.", placing.Place, len(d.Seeded()), placing.Wins, placing.Losses, placing.Spread)
			}
		}
		c.summary.Set(summary)
		c.sheet.show(reports.Card(d, p.ID))
		c.showGame()
	})
}

func (c *playerCard) selectedGame() (gameRef, bool) {
	d, round := c.shell.event().Division(c.division), c.sheet.grid.Selected()+1
	if d == nil || d.Round(round) == nil || d.Round(round).GameOf(c.player) == nil {
		return gameRef{}, false
	}
	return gameRef{d, round, d.Round(round).GameOf(c.player)}, true
}

func (c *playerCard) offers() []offer {
	if ref, ok := c.selectedGame(); ok {
		return c.shell.offersForGame(ref)
	}
	return nil
}

func (c *playerCard) showGame() {
	c.why.Set("")
	if ref, ok := c.selectedGame(); ok {
		c.why.Set(ref.game.Reason)
	}
	c.games.set(c.offers(), "Select a round to correct it.")
}
