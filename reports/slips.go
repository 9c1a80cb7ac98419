package reports

import (
	"wallchart/model"
	"wallchart/model/words"
)

// Slip is what a result slip says. What is empty is left to be written in.
type Slip struct {
	Round, Table, Division string
	Sides                  [2]SlipSide
	// Instruction gives the game's part in a tie or a match, and says to draw tiles if nobody is to start yet.
	Instruction string
}

// SlipSide is one player's line. The lines are in seat order, as results are entered.
type SlipSide struct {
	// Team is given only in a tie.
	Number, Name, Team string
	// WonLost and TieBreak are the record so far.
	WonLost, TieBreak string
	Starts            bool
	// Incomplete is set while an earlier game of the player's has no result.
	Incomplete bool
}

// Slips returns a slip for each game of a paired round.
func Slips(d *model.Division, round int) []Slip {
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
	var slips []Slip
	for _, g := range d.Round(round).Games {
		if !g.IsMeeting() {
			continue
		}
		s := Slip{
			Round: words.Number(round), Table: words.UnlessZero(g.Table), Division: words.Division(d.Name),
			Instruction: dotted(listed[g.Seats[0].Player].Level, listed[g.Seats[0].Player].Part,
				when(g.Starts == model.Unsettled, "Draw tiles, and tick who starts.")),
		}
		for i, seat := range g.Seats {
			p := players[seat.Player]
			s.Sides[i] = SlipSide{Number: Tag(p), Name: p.Name, Starts: g.Started(i), Incomplete: open[p.ID]}
			s.Sides[i].Team = teamInTie(d, round, p)
			if record := records[p.ID]; record != nil {
				s.Sides[i].WonLost, s.Sides[i].TieBreak = WonLost(*record), TieBreak(d, *record)
			}
		}
		slips = append(slips, s)
	}
	return slips
}
