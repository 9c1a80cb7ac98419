// Package prizes is the Prizes screen and its dialogs.
package prizes

import (
	"slices"

	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/money"
	"wallchart/model/prize"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// Screen lists a division's prizes and the whole event's, with who would win them now.
type Screen struct {
	host.ScreenBase
	title           *kit.Text
	oneEach         *kit.Check
	reveal, release *kit.Button
	order           *kit.Button
	grid            *kit.Grid
	actions         *parts.RowActions
	// listed is each row's index in the tournament's prizes.
	listed []int
}

// New returns the screen. reveal starts the prize-giving on the projector.
func New(h host.Host, reveal func()) *Screen {
	s := &Screen{grid: kit.NewGrid(), title: parts.NewTitle(), reveal: kit.NewButton("Reveal on the projector…", nil, reveal)}
	s.ScreenBase = host.ScreenBase{Host: h, Tab: host.PrizesTab, Sheet: paper.PrizesSheet, Keyboard: s.grid}
	s.release = kit.NewButton("Show the winners", nil, func() { parts.ShowWinners(s) })
	s.order = kit.NewButton("Order…", nil, s.editOrder)
	s.oneEach = parts.NewSettingTick(s, "one-prize-each")
	s.grid.Empty = "No prizes yet. Start from the usual ones, or add your own. Winners follow from the games."
	s.grid.OnOpen = func(row int) { s.editPrize(s.listed[row]) }
	s.actions = parts.NewRowActions(h, s.grid, "Select a prize to change it or set its money.", s.offers)
	s.Root = kit.Down(
		kit.Across(kit.Grow(s.title), s.oneEach, kit.NewButton("Usual prizes", nil, s.AddUsual),
			kit.NewButton("Prize money…", nil, s.editMoney), kit.NewButton("Add a prize…", theme.ContentAddIcon(), s.Add)),
		kit.Grow(s.grid), kit.Across(kit.Grow(s.actions.Root), s.release, s.order, s.reveal))
	return s
}

// Refresh is part of host.Screen.
func (s *Screen) Refresh(d *model.Division) {
	t := d.Event()
	s.title.Set(map[bool]string{true: "Prize winners", false: "Prizes as things stand"}[pairing.Finished(d)])
	s.oneEach.ShowChecked(t.Settings.OnePrizeEach)
	kit.SetVisible(s.reveal, len(t.Prizes) > 0)
	kit.SetVisible(s.order, len(t.Prizes) > 1)
	kit.SetVisible(s.release, director.HoldsStandings(t))
	var rows []kit.Row
	s.listed = nil
	for i, award := range prize.Awards(t) {
		title := kit.Cell{Text: award.Name, Bold: true}
		if award.Prize.Division == 0 && len(t.Divisions) > 1 {
			title.Text += " (all divisions)"
		} else if award.Prize.Division != 0 && award.Prize.Division != d.ID {
			continue
		}
		title.Text += words.When(award.Prize.Barred != "", " (some are barred)")
		if len(award.Winners) == 0 {
			rows = append(rows, kit.Row{Cells: []kit.Cell{title, {Text: award.Note, Tone: kit.Muted},
				{}, {Text: money.UnlessZero(t, award.Prize.Amount), Tone: kit.Muted}}})
			s.listed = append(s.listed, i)
		}
		for _, w := range award.Winners {
			rows = append(rows, kit.Row{Cells: []kit.Cell{title, {Text: words.Dotted(w.Name, w.PlaysFor)},
				{Text: w.Detail}, {Text: money.UnlessZero(t, w.Amount)}}})
			s.listed, title = append(s.listed, i), kit.Cell{Text: "shared with", Tone: kit.Muted}
		}
	}
	s.grid.Set([]kit.Column{{Title: "Prize", Grow: true}, {Title: "Winner", Grow: true},
		{Title: "For", Grow: true}, kit.NumberColumn("Amount")}, rows)
	s.actions.Update()
}

func (s *Screen) offers() []kit.Offer {
	row := s.grid.Selected()
	if row < 0 {
		return nil
	}
	i := s.listed[row]
	save := func(change director.Change) func() {
		return func() {
			host.Do(s, change)
			s.grid.Select(-1)
		}
	}
	offers := []kit.Offer{
		{Label: "Edit…", Run: func() { s.editPrize(i) }},
		{Label: "Remove", Run: save(director.RemovePrize(s.Event(), i))},
	}
	if above := slices.Index(s.listed, i) - 1; above >= 0 {
		offers = append(offers, kit.Offer{Label: "Move up", Run: save(director.SwapPrizes(s.Event(), i, s.listed[above]))})
	}
	return offers
}

// AddUsual adds the usual prizes to the division on screen, and to every other that has none yet.
func (s *Screen) AddUsual() {
	s.Show()
	host.Do(s, director.AddUsualPrizes(s.Division()))
}

// Add asks for a new prize.
func (s *Screen) Add() {
	s.Show()
	s.editPrize(len(s.Event().Prizes))
}
