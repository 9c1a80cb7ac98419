package reports

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports/internal/layout"
)

// slip is what a result slip says. What is empty is left to be written in.
type slip struct {
	round, table, division string
	sides                  [2]slipSide
	// instruction gives the game's part in a tie or a match, and says how the start is settled, where it is not.
	instruction string
}

// slipSide is one player's line. The lines are in seat order, as results are entered.
type slipSide struct {
	number, name string
	// team is given in a tie.
	team string
	// wonLost and tieBreak are the record so far.
	wonLost, tieBreak string
	starts            bool
	// incomplete is set while an earlier game of the player's has no result.
	incomplete bool
}

func (p *printer) slips(d *model.Division, round int) ([]layout.Page, error) {
	slips := slipsOf(d, round)
	if len(slips) == 0 {
		return nil, fmt.Errorf("round %d of division %s has no games to play", round, d.Name)
	}
	return p.slipPages(slips), nil
}

func (p *printer) blankSlips(d *model.Division) []layout.Page {
	blank := slip{division: divisionTitle(d), instruction: "Tick who started."}
	return p.slipPages(slices.Repeat([]slip{blank}, p.doc.PiecesPerPage(p.fitSlip(blank).height())))
}

func slipsOf(d *model.Division, round int) []slip {
	players, records := d.PlayersByID(), recordsBefore(d, round)
	open := map[model.PlayerID]bool{}
	for n := 1; n < round; n++ {
		for _, g := range d.Round(n).Games {
			if g.Outcome == model.Pending {
				open[g.Seats[0].Player], open[g.Seats[1].Player] = true, true
			}
		}
	}
	listed := listedByPlayer(d, round)
	var slips []slip
	for _, g := range d.Round(round).Games {
		if !g.IsMeeting() {
			continue
		}
		s := slip{
			round: words.Number(round), table: words.UnlessZero(g.Table), division: divisionTitle(d),
			instruction: dotted(listed[g.Seats[0].Player].Level, listed[g.Seats[0].Player].Part, when(g.Starts == model.Unsettled, "Draw tiles, and tick who starts.")),
		}
		for i, seat := range g.Seats {
			p := players[seat.Player]
			s.sides[i] = slipSide{number: tag(p), name: p.Name, starts: g.Started(i), incomplete: open[p.ID]}
			s.sides[i].team = teamInTie(d, round, p)
			if record := records[p.ID]; record != nil {
				s.sides[i].wonLost, s.sides[i].tieBreak = wonLost(*record), tieBreak(d, *record)
			}
		}
		slips = append(slips, s)
	}
	return slips
}

// slipPages makes every slip as tall as the tallest, so that a pile cuts at once.
func (p *printer) slipPages(slips []slip) []layout.Page {
	height := 0.0
	draws := make([]func(*layout.Canvas, layout.Box), len(slips))
	for i, s := range slips {
		form := p.fitSlip(s)
		height, draws[i] = max(height, form.height()), form.draw
	}
	return p.doc.Pieces(height, draws)
}
