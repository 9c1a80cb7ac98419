package model

// CardLine is one round of a player's score card.
type CardLine struct {
	// Game is nil where the player has none in that round.
	Game *Game
	// Seat is the player's seat in Game.
	Seat int
	// Counts is false while the game is open or its round has not begun.
	Counts bool
	// Gain is what the game added, after any cap, and Adjustment the spread
	// that the director added in this round.
	Gain       Record
	Adjustment int
	// Total is the record after this round.
	Total Record
}

// Cards returns each player's score card, with a line for every paired round.
func (d *Division) Cards() map[PlayerID][]CardLine {
	cards := make(map[PlayerID][]CardLine, len(d.Players))
	for i := range d.Players {
		cards[d.Players[i].ID] = make([]CardLine, len(d.Rounds))
	}
	for n, begun := range d.begun() {
		spreadCap := d.event.Settings.SpreadCap(n + 1)
		for i := range d.Rounds[n].Games {
			g := &d.Rounds[n].Games[i]
			for seat := range g.Seats {
				if g.Seats[seat].Player == 0 {
					continue
				}
				line := CardLine{Game: g, Seat: seat, Counts: begun && g.Outcome != Pending}
				if line.Counts {
					line.Gain = g.gain(seat, spreadCap)
				}
				cards[g.Seats[seat].Player][n] = line
			}
		}
	}
	for _, a := range d.Adjustments {
		if n := d.adjustmentRound(a); n > 0 {
			cards[a.Player][n-1].Adjustment += a.Spread
		}
	}
	for _, card := range cards {
		var total Record
		for i := range card {
			total.add(card[i].Gain)
			total.add(Adjustment{Spread: card[i].Adjustment}.gain())
			card[i].Total = total
		}
	}
	return cards
}
