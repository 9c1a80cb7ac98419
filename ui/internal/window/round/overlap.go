package round

import (
	"cmp"
	"fmt"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// deskRound returns the round whose slips are coming in. Under lag, that is the latest posted round with a result,
// even if an earlier one still has open games.
func deskRound(d *model.Division) int {
	n := d.CurrentRound()
	for later := n + 1; later <= d.PostedRound(); later++ {
		if d.Round(later).Count(model.Played) > 0 {
			n = later
		}
	}
	return n
}

// RoundToPrint returns the round that the director stepped to, or else the latest one posted.
func (s *Screen) RoundToPrint(d *model.Division) int {
	s.Round(d) // forgets a round stepped to in another division
	return cmp.Or(s.Pinned, d.PostedRound())
}

// list adds a round's games to the rows, or only its open ones.
func (s *Screen) list(rows []kit.Row, d *model.Division, n int, lines []parts.GameLine, openOnly bool) []kit.Row {
	flags := parts.FlagsByGame(pairing.Flags(d, n))
	for _, line := range lines {
		if openOnly && (line.Game == nil || line.Game.Outcome != model.Pending) {
			continue
		}
		row := kit.Row{Heading: line.Heading}
		if line.Heading == "" {
			row.Cells = line.ResultCells(flags)
		}
		rows, s.listed = append(rows, row), append(s.listed, gameRef{d, n, line.Game})
	}
	return rows
}

// listStragglers returns rows for the open games of earlier rounds, if n is the round whose slips are coming in.
func (s *Screen) listStragglers(d *model.Division, n int) []kit.Row {
	var rows []kit.Row
	heading := func(format string, round int) {
		rows, s.listed = append(rows, kit.Row{Heading: fmt.Sprintf(format, round)}), append(s.listed, gameRef{})
	}
	for earlier := d.CurrentRound(); earlier < n && n == deskRound(d); earlier++ {
		if d.Round(earlier).Count(model.Pending) > 0 {
			heading("Still missing from round %d", earlier)
			rows = s.list(rows, d, earlier, parts.ListGames(d, earlier), true)
		}
	}
	if len(rows) > 0 {
		heading("Round %d", n)
	}
	return rows
}

// followSlip goes back from a later round to the one whose slip has just been typed.
func (s *Screen) followSlip(slip slips.Slip) {
	if d := s.Division(); d != nil && d.ID == slip.Division && s.Pinned > slip.Round && slip.Round == deskRound(d) {
		s.Pinned = 0
		s.Refresh(d)
	}
}
