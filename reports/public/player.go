package public

import (
	"fmt"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/reports"
)

// Entrant is a player as a list of names has them.
type Entrant struct {
	ID         PlayerID
	Name, Team string
}

// Entrants lists the division's players.
func (d *Division) Entrants() []Entrant {
	entrants := make([]Entrant, len(d.division.Players))
	for i := range entrants {
		p := &d.division.Players[i]
		entrants[i] = Entrant{p.ID, p.Name, d.division.Event().TeamOf(p)}
	}
	return entrants
}

// Has reports whether a player is in the division.
func (d *Division) Has(id PlayerID) bool { return d.players()[id] != nil }

// Player is one player's event.
type Player struct {
	Name string
	Now  Now
	// Then is the game after, if that is paired too.
	Then                    string
	Place, Record, TieBreak string
	PlaceAsOf, TieBreakName string
	// Need is what a prize will take, as of the same round as Place.
	Need string
	Card reports.Table
}

// Now is the first thing that a player sees: a game, or else a Message.
type Now struct {
	// TableTitle says what Table is the number of.
	Round, Table, TableTitle string
	OpponentID               PlayerID
	Opponent, OpponentDetail string
	Turn, Reason             string
	Starts                   bool
	Message, Detail          string
}

// Player returns the event of a player whom the division Has. If it is their own page, ownRound is the
// round that they are playing, and an open game of an earlier one is passed over.
func (d *Division) Player(id PlayerID, own bool, ownRound int) Player {
	p, lines := d.players()[id], d.cards()[id]
	player := Player{Name: p.Name, Card: reports.NarrowCard(d.division, p, lines, d.players())}
	current, round := max(d.current, ownRound), openRound(lines, max(1, ownRound))
	then := round
	switch {
	case round == 0 && d.DropsIn:
		player.Now = d.betweenGames(p)
	case round == 0:
		player.Now = d.between(p, lines)
	case round > current && d.division.Round(round).Block.Scheduled:
		// Its table is still in use for the round being played.
		player.Now = d.between(p, lines[:current])
		player.Now.Detail = ""
	default:
		player.Now, then = d.game(p, round, lines[round-1], own), openRound(lines, round+1)
	}
	if then > 0 {
		next := d.game(p, then, lines[then-1], own)
		player.Then = fmt.Sprintf("Then round %d: %s%s.", then, next.Opponent, words.When(next.Table != "", ", table "+next.Table))
		if d.DropsIn {
			player.Then = fmt.Sprintf("Also game %s: %s.", next.Table, next.Opponent)
		}
	}
	if len(lines) == 0 || lines[len(lines)-1].Total == (model.Record{}) {
		return player
	}
	total := lines[len(lines)-1].Total
	player.Record = reports.WonLost(total)
	player.TieBreak, player.TieBreakName = reports.TieBreak(d.division, total), reports.TieBreakTitle(d.division)
	if d.held {
		return player
	}
	player.Place, player.PlaceAsOf = d.places()[id], fmt.Sprintf("After round %d", d.settled)
	if d.DropsIn {
		player.PlaceAsOf = "Place"
	} else if n := d.settled; (n == len(lines) || !lines[n].Counts) && (d.topPlaces() == 0 || player.Place != "") {
		player.Need = d.needs()[id].String()
	}
	return player
}

// openRound returns the first round, from one on, in which a card has an open game, or 0.
func openRound(lines []standing.CardLine, from int) int {
	for n := from; n <= len(lines); n++ {
		if g := lines[n-1].Game; g != nil && g.Outcome == model.Pending {
			return n
		}
	}
	return 0
}

// game is the top of the page of a player who has a game to play.
func (d *Division) game(p *model.Player, round int, line standing.CardLine, own bool) Now {
	g := line.Game
	opponent := d.players()[g.Opponent(p.ID)]
	now := Now{
		Round: words.Dotted(fmt.Sprintf("Round %d", round), d.division.Event().When(round)), Table: words.UnlessZero(g.Table),
		TableTitle: reports.TableTitle(d.division), Reason: g.Reason, Starts: g.Started(line.Seat),
		Opponent: opponent.Name, OpponentID: opponent.ID, OpponentDetail: d.division.Event().TeamOf(opponent),
	}
	if round > 1 {
		now.OpponentDetail = words.Dotted(now.OpponentDetail, reports.RecordLine(d.division, d.cards()[opponent.ID][round-2].Total))
	}
	switch {
	case reports.DrawsTiles(g):
		now.Turn = "Draw tiles to start"
	case now.Starts && own:
		now.Turn = "You start"
	case now.Starts:
		now.Turn = p.Name + " starts"
	default:
		now.Turn = opponent.Name + " starts"
	}
	now.Detail = d.gameDetail(round, g, p.ID)
	if d.DropsIn {
		now.Round = reports.PlayingNow
		return now
	}
	// In a fixed schedule or with lag, a round without a game may come first.
	if posted := d.current; posted < round {
		if before := d.cards()[p.ID][posted-1].Game; before != nil && !before.IsMeeting() {
			now.Detail = fmt.Sprintf("Round %d: %s.", posted, reports.ResultLine(before, before.SeatOf(p.ID)))
		}
	}
	return now
}

// betweenGames is between for a drop-in evening.
func (d *Division) betweenGames(p *model.Player) Now {
	switch {
	case p.IsDisqualified():
		return Now{Message: "Disqualified"}
	case d.over && !d.held && d.places()[p.ID] != "":
		return Now{Round: "Final standings", Message: "Finished " + d.places()[p.ID]}
	case d.division.IsHere(p):
		return Now{Message: "Free", Detail: "The next game will appear here as soon as it is paired."}
	}
	return Now{Message: "Not here"}
}

// between is the top of the page of a player who has no game to play.
func (d *Division) between(p *model.Player, lines []standing.CardLine) Now {
	round := len(lines)
	switch {
	case p.IsDisqualified():
		return Now{Message: "Disqualified"}
	case standing.HasLeft(d.division, p, len(d.division.Rounds)):
		return Now{Message: "Withdrawn"}
	case round == 0:
		return Now{Round: words.Dotted("Round 1", d.division.Event().When(1)), Message: "Not yet paired",
			Detail: "The table will appear here as soon as the round is posted."}
	case d.over && d.held:
		return Now{Round: "All games are in", Message: "The prize-giving is next"}
	case d.over && d.places()[p.ID] != "":
		return Now{Round: "Final standings", Message: "Finished " + d.places()[p.ID]}
	}
	now := Now{Round: fmt.Sprintf("Round %d", round), Message: "No game"}
	switch {
	case d.over:
		now.Detail = "All games are in."
	case round == d.Rounds && d.stillIn() != nil && !d.stillIn()[p.ID]:
		now.Detail = "No more games to play. The matches go on."
	case round != d.division.TotalRounds():
		now.Detail = fmt.Sprintf("Round %d will appear here as soon as it is posted.", round+1)
		if start := d.division.Event().When(round + 1); start != "" {
			now.Detail += " It starts: " + start + "."
		}
	}
	if line := lines[round-1]; line.Game != nil && line.Game.Outcome == model.Played {
		award, _ := line.Game.Result(line.Seat)
		verbs := map[model.Award]string{model.Win: "Won ", model.Loss: "Lost ", model.Tie: "Tied "}
		now.Message = verbs[award] + reports.ScoreLine(line.Game, line.Seat)
	} else if line.Game != nil {
		now.Message = words.Capital(reports.ResultLine(line.Game, line.Seat))
		switch listed := d.listed[round-1]()[p.ID]; {
		case listed.Aside && len(d.division.Round(round).Levels) == 0:
			now.Message = "No game"
		case listed.Aside:
			now.Message, now.Detail = "No game", "The knock-out goes on. Its tab has the matches."
		case listed.Game != nil && listed.Instead != line.Game.Label():
			now.Message = words.Capital(listed.Instead)
		}
	}
	return now
}
