package site

import (
	"fmt"
	"html/template"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/reports"
)

// sitePlayer is the middle of a player's page.
type sitePlayer struct {
	ID model.PlayerID
	// Page is their public page, by which the site remembers them.
	Page  string
	Own   bool
	Panel template.HTML
	Now   playerNow
	// Then is the game after, if that is paired too.
	Then                    string
	Place, Record, TieBreak string
	PlaceAsOf, TieBreakName string
	// Need is what a prize will take, as of the same round as Place.
	Need string
	Card *webTable
}

// playerNow is the first thing that a player sees: a game, or else a Message.
type playerNow struct {
	Round, Table           string
	Opponent, OpponentPage string
	OpponentDetail         string
	Turn, Reason           string
	Starts                 bool
	Message, Detail        string
}

func (s *Site) playerPage(d *division, p *model.Player, own *OwnPage) sitePage {
	page, lines := s.page("player", p.Name), d.cards()[p.ID]
	player := &sitePlayer{ID: p.ID, Page: d.link(p.ID), Own: own != nil, Card: d.card(p)}
	current, from := d.CurrentRound(), 1
	if own != nil {
		player.Panel, page.Form = own.Panel, true
		current, from = max(current, own.Round), max(from, own.Round)
	}
	round := openRound(lines, from)
	then := round
	switch {
	case round == 0:
		player.Now = d.between(p, lines)
	case round > current && d.Round(round).Block.Scheduled:
		// Its table is still in use for the round being played.
		player.Now = d.between(p, lines[:current])
		player.Now.Detail = ""
	default:
		player.Now, then = d.game(p, round, lines[round-1], player.Own), openRound(lines, round+1)
		player.Now.Reason = words.When(!s.options.ShortNames, player.Now.Reason) // it may name anyone
	}
	if then > 0 {
		next := d.game(p, then, lines[then-1], player.Own)
		player.Then = fmt.Sprintf("Then round %d: %s%s.", then, next.Opponent, words.When(next.Table != "", ", table "+next.Table))
	}
	if len(lines) == 0 {
		player.Card.Rows = ""
	} else if total := lines[len(lines)-1].Total; total != (model.Record{}) {
		player.Record = reports.WonLost(total)
		player.TieBreak, player.TieBreakName = reports.TieBreak(d.Division, total), reports.TieBreakTitle(d.Division)
		player.Place, player.PlaceAsOf = d.places()[p.ID], fmt.Sprintf("After round %d", d.settledRound())
		if n := d.settledRound(); n == len(lines) || !lines[n].Counts {
			player.Need = d.needs()[p.ID].String()
		}
	}
	player.Card.Subtitle = words.Dotted(words.When(len(s.divisions) > 1, d.title), player.Card.Subtitle)
	page.Player, page.Tabs = player, s.tabs(d, "")
	return page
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
func (d *division) game(p *model.Player, round int, line standing.CardLine, own bool) playerNow {
	g := line.Game
	opponent := d.players[g.Opponent(p.ID)]
	now := playerNow{
		Round: words.Dotted(fmt.Sprintf("Round %d", round), d.Event().When(round)), Table: words.UnlessZero(g.Table),
		Reason: g.Reason, Starts: g.Started(line.Seat),
		Opponent: opponent.Name, OpponentPage: d.link(opponent.ID), OpponentDetail: d.Event().TeamOf(opponent),
	}
	if round > 1 {
		now.OpponentDetail = words.Dotted(now.OpponentDetail, reports.RecordLine(d.Division, d.cards()[opponent.ID][round-2].Total))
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
	listed := d.listed[round-1]()[p.ID]
	now.Detail = words.Dotted(listed.Heading, listed.Part)
	// In a fixed schedule or with lag, a round without a game may come first.
	if posted := d.CurrentRound(); posted < round {
		if before := d.cards()[p.ID][posted-1].Game; before != nil && !before.IsMeeting() {
			now.Detail = fmt.Sprintf("Round %d: %s.", posted, reports.ResultLine(before, before.SeatOf(p.ID)))
		}
	}
	return now
}

// between is the top of the page of a player who has no game to play.
func (d *division) between(p *model.Player, lines []standing.CardLine) playerNow {
	round := len(lines)
	switch {
	case p.Withdrawn:
		return playerNow{Message: "Withdrawn"}
	case round == 0:
		return playerNow{Round: words.Dotted("Round 1", d.Event().When(1)), Message: "Not yet paired",
			Detail: "The table will appear here as soon as the round is posted."}
	case reports.IsOver(d.Division, round) && d.places()[p.ID] != "":
		return playerNow{Round: "Final standings", Message: "Finished " + d.places()[p.ID]}
	}
	now := playerNow{Round: fmt.Sprintf("Round %d", round), Message: "No game"}
	if round == len(d.Rounds) && d.isOut(p.ID) {
		now.Detail = "No more games to play. The matches go on."
	} else if round != d.TotalRounds() {
		now.Detail = fmt.Sprintf("Round %d will appear here as soon as it is posted.", round+1)
		if start := d.Event().When(round + 1); start != "" {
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
		case listed.Aside:
			now.Message, now.Detail = "No game", "The knock-out goes on. Its tab has the matches."
		case listed.Game != nil && listed.Instead != line.Game.Label():
			now.Message = words.Capital(listed.Instead)
		}
	}
	return now
}
