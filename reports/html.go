package reports

import (
	"bufio"
	_ "embed" // the page's template
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"time"

	"wallchart/model"
	"wallchart/pairing"
)

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Parse(pageSource))

type webPage struct {
	Name, Place, Footer, Rules, Updated string
	Logo                                template.URL
	Divisions                           []webDivision
	Prizes                              *webTable
}

type webDivision struct {
	ID              model.DivisionID
	Title           string
	Tables          []*webTable
	Rounds, Players []*webTable
}

// WriteHTML writes the event as one web page that needs no other file and runs no
// script: the standings, each round and each player's games.
func WriteHTML(w io.Writer, t *model.Tournament, now time.Time) error {
	page := webPage{
		Name: t.Name, Place: dotted(t.Venue, eventDates(t)), Footer: t.Stationery.Footer, Rules: rulesLine(t),
		Updated: now.Format("2 January 2006, 15:04"),
	}
	if logo, err := PrepareLogo(t.Stationery.Logo); err == nil {
		page.Logo = template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(logo))
	}
	for _, d := range t.Divisions {
		if len(d.Players) > 0 {
			page.Divisions = append(page.Divisions, webDivisionOf(d))
		}
	}
	if prizes := Prizes(t, 0); len(prizes.Rows) > 0 && allOver(t.Divisions) {
		prizes.stack(wonForTitle)
		page.Prizes = prizes.onWeb(nil)
	}
	buffered := bufio.NewWriter(w)
	if err := pageTemplate.Execute(buffered, page); err != nil {
		return err
	}
	return buffered.Flush()
}

func webDivisionOf(d *model.Division) webDivision {
	round := d.LatestResults()
	web := webDivision{ID: d.ID, Title: divisionTitle(d), Tables: []*webTable{webStandings(d, round)}}
	if teams := Teams(d, round); len(teams.Rows) > 0 {
		web.Tables = append(web.Tables, teams.onWeb(linkRows(&teams, teams.column("Team"))))
	}
	players := d.PlayersByID()
	for n := 1; n <= len(d.Rounds); n++ {
		web.Rounds = append(web.Rounds, webRound(d, n, players))
	}
	cards, byName := d.Cards(), playersByNumber(d)
	sortAlphabetically(byName, func(p *model.Player) string { return p.Name })
	for _, p := range byName {
		web.Players = append(web.Players, webCard(d, p, cards[p.ID], players))
	}
	return web
}

func webStandings(d *model.Division, round int) *webTable {
	table := Standings(d, round)
	table.withArrows()
	table.stack(opponentTitle)
	table.stack(allGamesTitle)
	return table.onWeb(linkRows(&table, table.column(nameColumn.Title)))
}

// webRound lists a round's games, the winner's name and score in bold.
func webRound(d *model.Division, round int, players map[model.PlayerID]*model.Player) *webTable {
	r := d.Round(round)
	table := Table{
		Title: fmt.Sprintf("Round %d", round), Subtitle: when(r.Method.Name != model.Manual, pairing.Title(r.Method.Name)),
		Columns: []Column{{Title: "Table", Align: Right}, {Title: "Player", Wide: true}, {Title: "Score", Align: Centre}, {Title: opponentTitle, Wide: true}},
	}
	var games []model.Game
	for _, g := range r.Games {
		if g.Outcome == model.Absent && players[g.Seats[0].Player].Withdrawn {
			continue
		}
		side := func(seat int) Cell {
			award, _ := g.Result(seat)
			if p := players[g.Seats[seat].Player]; p != nil {
				return Cell{Text: p.Name, Strong: award == model.Win, Detail: when(g.Outcome == model.Pending && g.Started(seat), "starts")}
			}
			return Cell{}
		}
		table.add(0, plain(unlessZero(g.Table)), side(0), plain(scoreOrOutcome(&g, 0, "v")), side(1))
		games = append(games, g)
	}
	web := table.onWeb(func(row, column int) model.PlayerID {
		if column%2 == 0 {
			return 0
		}
		return games[row].Seats[column/2].Player
	})
	open := r.Count(model.Pending)
	web.Aside, web.Open = when(open > 0, count(open, "game")+" to come"), open > 0 && round == d.CurrentRound()
	return web
}

// webCard is a player's card, narrowed to suit a phone.
func webCard(d *model.Division, p *model.Player, lines []model.CardLine, players map[model.PlayerID]*model.Player) *webTable {
	full := card(d, p, lines, players)
	table := Table{Title: full.Title, Subtitle: full.Subtitle, Notes: full.Notes, Columns: []Column{
		{Title: "Round", Align: Right}, {Title: opponentTitle, Wide: true}, {Title: "Result"}, {Title: "Total", Align: Right},
	}}
	for i, line := range lines {
		cells := []Cell{plain(number(i + 1)), {}, {}, {}}
		if g := line.Game; g != nil {
			award, _ := g.Result(line.Seat)
			cells[2] = Cell{Text: resultLine(g, line.Seat), Strong: award == model.Win}
			if opponent := players[g.Opponent(p.ID)]; opponent != nil {
				cells[1].Text = opponent.Name
			}
			if g.Outcome == model.Pending && g.Table > 0 {
				cells[2].Text = "table " + number(g.Table)
			}
		}
		if line.Counts {
			cells[3] = Cell{Text: wonLost(line.Total), Detail: tieBreak(d, line.Total)}
		}
		table.add(p.ID, cells...)
	}
	web := table.onWeb(func(row, column int) model.PlayerID {
		if g := lines[row].Game; column == 1 && g != nil {
			return g.Opponent(p.ID)
		}
		return 0
	})
	web.Anchor = playerAnchor(p.ID)
	if len(lines) > 0 {
		web.Aside = recordLine(d, lines[len(lines)-1].Total)
	}
	return web
}
