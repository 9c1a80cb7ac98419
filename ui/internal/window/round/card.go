package round

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// playerCard shows a player's games, each open to correction.
type playerCard struct {
	screen       *Screen
	division     model.DivisionID
	player       model.PlayerID
	sheet        *parts.SheetView
	rows         []reports.Row
	summary, why *kit.Text
	games        *kit.ActionBar
	attendance   *kit.Button
	dialog       *kit.Dialog
}

// ShowCard shows a player's games.
func (s *Screen) ShowCard(d *model.Division, p *model.Player) {
	c := &playerCard{
		screen: s, division: d.ID, player: p.ID, sheet: parts.NewSheetView(nil), games: kit.NewActionBar(s.Window()),
		summary: kit.NewText("", kit.Style{Size: 15, Fit: kit.Wrap}), why: kit.Hint(""),
	}
	c.attendance = kit.NewButton("Withdraw", nil, func() { c.with(s.WithdrawOrReturn) })
	grid := c.sheet.Grid
	grid.Empty = "No games yet."
	grid.OnSelect = func(int) { c.showGame() }
	grid.OnOpen = func(int) {
		if offers := s.offersFor(c.selected()); len(offers) > 0 {
			offers[0].Run()
		}
	}
	c.dialog = kit.Show(s.Window(), kit.Spec{
		Title: parts.Numbered(p) + " · " + parts.DivisionTitle(d), Width: 860, Height: 620, Dismiss: "Close", Focus: grid,
		Content: kit.Down(c.summary, kit.Grow(c.sheet.Root), kit.AtLeast(0, 36, c.why), c.games.Root),
		Tools: []fyne.CanvasObject{
			kit.NewButton("Edit player…", nil, func() { c.with(s.EditPlayer) }),
			c.attendance,
			kit.NewButton("Ruling on the player…", nil, func() { c.with(s.RuleOnPlayer) }),
		},
	})
	s.Watch(c.dialog, c.refresh)
	grid.Select(slices.IndexFunc(c.rows, func(row reports.Row) bool { return row.Round == director.RoundOf(d, p.ID) }))
}

// with calls run on the player as now saved, or closes the card if they have been removed.
func (c *playerCard) with(run func(*model.Division, *model.Player)) {
	if d := c.screen.Event().Division(c.division); d != nil && d.Player(c.player) != nil {
		run(d, d.Player(c.player))
	} else {
		c.dialog.Close()
	}
}

func (c *playerCard) refresh() {
	c.with(func(d *model.Division, p *model.Player) {
		summary := parts.Whereabouts(d, p) + "."
		for _, placing := range standing.Placings(d, len(d.Rounds)) {
			if placing.Player.ID == p.ID && len(d.Rounds) > 0 {
				summary += fmt.Sprintf("  Place %d of %d: won %s, lost %s, spread %+d.",
					placing.Place, len(d.Seeded()), placing.Wins, placing.Losses, placing.Spread)
			}
		}
		c.summary.Set(summary)
		c.attendance.SetText(cmp.Or(words.When(p.Withdrawn, "Return to play"), "Withdraw"))
		kit.SetVisible(c.attendance, !p.IsDisqualified() && !d.DropsIn())
		card := reports.Card(d, p.ID)
		c.rows = card.Rows
		c.sheet.Show(card)
		c.showGame()
	})
}

func (c *playerCard) selected() gameRef {
	d, round := c.screen.Event().Division(c.division), parts.Selected(c.sheet.Grid, c.rows).Round
	if d == nil || d.Round(round) == nil {
		return gameRef{}
	}
	return gameRef{d, round, d.Round(round).GameOf(c.player)}
}

func (c *playerCard) showGame() {
	c.why.Set("")
	if ref := c.selected(); ref.game != nil {
		c.why.Set(ref.game.Reason)
	}
	c.games.Set(c.screen.offersFor(c.selected()), "Select a game to correct it.")
}
