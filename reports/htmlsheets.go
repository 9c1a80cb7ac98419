package reports

import (
	"bytes"
	"fmt"
	"image"
	"image/color/palette"
	"image/png"
	"slices"
	"sync"

	"golang.org/x/image/draw"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
)

// A webSheet is a table that a division has on the web: a tab of the site, and a
// part of the single page unless it is too broad for that.
type webSheet struct {
	name    model.SheetName
	tab     string
	broad   bool
	applies func(*model.Division) bool
	table   func(*divisionView) *webTable
}

var webSheets = []webSheet{
	{StandingsSheet, "Standings", false, func(*model.Division) bool { return true }, (*divisionView).webStandings},
	{TeamsSheet, "Teams", false, func(d *model.Division) bool { return len(d.League(0).Teams) > 0 }, (*divisionView).teams},
	{"matches", "Matches", false, hasTies, (*divisionView).ties},
	{BracketSheet, "Knock-out", false, func(d *model.Division) bool { return d.Bracket(len(d.Rounds)) != nil }, (*divisionView).bracket},
	{WallChartSheet, "Wall chart", true, func(d *model.Division) bool { return d.LatestResults() > 0 }, (*divisionView).wallChart},
}

// divisionView works out once what many of a division's web pages need.
type divisionView struct {
	*model.Division
	// link says where a player's games are.
	link      func(model.PlayerID) string
	players   map[model.PlayerID]*model.Player
	cards     func() map[model.PlayerID][]model.CardLine
	standings func() Table
}

func viewOf(d *model.Division, link func(model.PlayerID) string) *divisionView {
	return &divisionView{
		Division: d, players: d.PlayersByID(), cards: sync.OnceValue(d.Cards),
		link: func(id model.PlayerID) string { return when(id != 0, link(id)) },
		standings: sync.OnceValue(func() Table {
			table := Standings(d, d.LatestResults())
			table.withArrows()
			table.stack(opponentRole)
			table.stack(allGamesRole)
			return table
		}),
	}
}

func (v *divisionView) byName() []*model.Player {
	players := playersByNumber(v.Division)
	words.Sort(players, func(p *model.Player) string { return p.Name })
	return players
}

// linked sets a table with each row's name leading to that player's games.
func (v *divisionView) linked(t Table) *webTable {
	names := t.column(nameRole)
	return t.onWeb(func(row, column int) string {
		if column != names {
			return ""
		}
		return v.link(t.Rows[row].Player)
	})
}

func (v *divisionView) webStandings() *webTable { return v.linked(v.standings()) }

func (v *divisionView) teams() *webTable { return v.linked(Teams(v.Division, v.LatestResults())) }

func hasTies(d *model.Division) bool {
	return slices.ContainsFunc(d.Rounds, func(r model.Round) bool { return len(r.Ties) > 0 })
}

func (v *divisionView) ties() *webTable {
	table := Ties(v.Division, 1, len(v.Rounds))
	return table.onWeb(nil)
}

func (v *divisionView) bracket() *webTable {
	web := v.linked(Bracket(v.Division, len(v.Rounds)))
	web.Class = "bouts"
	return web
}

func (v *divisionView) wallChart() *webTable {
	web := v.linked(WallChart(v.Division, v.LatestResults(), false))
	web.Class = "chart"
	return web
}

// round lists a round's games, the winner's name in bold.
func (v *divisionView) round(n int) *webTable {
	r := v.Round(n)
	table := Table{
		Title: fmt.Sprintf("Round %d", n), Subtitle: dotted(v.Event().When(n), when(r.Method.Name != model.Manual, pairing.Title(r.Method.Name))),
		Columns: []Column{tableColumn, {Title: "Player", Wide: true}, {Title: "Score", Align: Centre}, {Title: "Opponent", Wide: true}},
	}
	games := map[int]*model.Game{} // by row
	for _, section := range Sections(v.Division, n) {
		listed := slices.DeleteFunc(section.Games, func(g Listed) bool {
			return g.Aside || g.Outcome == model.Absent && v.players[g.Seats[0].Player].Withdrawn
		})
		if section.Heading != "" && len(listed) > 0 {
			table.heading(section.Heading)
		}
		for _, g := range listed {
			games[len(table.Rows)] = g.Game
			table.add(0, v.gameCells(g)...)
		}
	}
	web := table.onWeb(func(row, column int) string {
		if column%2 == 0 {
			return ""
		}
		return v.link(games[row].Seats[column/2].Player)
	})
	open := r.Count(model.Pending)
	web.Class, web.Aside, web.Open = "games", when(open > 0, words.Count(open, "game")+" to come"), open > 0 && n == v.PostedRound()
	return web
}

func (v *divisionView) gameCells(g Listed) []Cell {
	side := func(seat int) Cell {
		p := v.players[g.Seats[seat].Player]
		if p == nil {
			return Cell{}
		}
		award, _ := g.Result(seat)
		return Cell{Text: p.Name, Strong: award == model.Win, Detail: dotted(when(g.Outcome == model.Pending && g.Started(seat), "starts"), v.teamOf(p))}
	}
	cells := []Cell{strong(words.UnlessZero(g.Table)), side(0), {Text: scoreOrOutcome(g.Game, 0, "v"), Detail: dotted(g.Part, when(drawsTiles(g.Game), turn(g.Game, 0)))}, side(1)}
	if !g.Paired() && g.Instead != g.Label() {
		cells[2].Text, cells[3].Text = "", g.Instead
	}
	return cells
}

func (v *divisionView) teamOf(p *model.Player) string { return v.Event().TeamOf(p) }

// card is a player's card, narrowed to suit a phone.
func (v *divisionView) card(p *model.Player) *webTable {
	lines := v.cards()[p.ID]
	full := card(v.Division, p, lines, v.players)
	table := Table{Title: full.Title, Subtitle: full.Subtitle, Notes: full.Notes, Columns: []Column{
		{Title: "Round", Align: Right}, {Title: "Opponent", Wide: true}, {Title: "Result"}, {Title: "Total", Align: Right},
	}}
	for i, line := range lines {
		cells := []Cell{plain(words.Number(i + 1)), {}, {}, {}}
		if g := line.Game; g != nil {
			award, _ := g.Result(line.Seat)
			cells[2] = Cell{Text: resultLine(g, line.Seat), Strong: award == model.Win}
			if opponent := v.players[g.Opponent(p.ID)]; opponent != nil {
				cells[1].Text = opponent.Name
			}
			if g.Outcome == model.Pending && g.Table > 0 {
				cells[2].Text = "table " + words.Number(g.Table)
			}
		}
		if line.Counts {
			cells[3] = Cell{Text: wonLost(line.Total), Detail: tieBreak(v.Division, line.Total)}
		}
		table.add(p.ID, cells...)
	}
	web := table.onWeb(func(row, column int) string {
		if g := lines[row].Game; column == 1 && g != nil {
			return v.link(g.Opponent(p.ID))
		}
		return ""
	})
	if len(lines) > 0 {
		web.Aside = recordLine(v.Division, lines[len(lines)-1].Total)
	}
	return web
}

// webPrizes is nil until the winners are final.
func webPrizes(t *model.Tournament) *webTable {
	if !allOver(t.Divisions) {
		return nil
	}
	prizes := Prizes(t, 0)
	if len(prizes.Rows) == 0 {
		return nil
	}
	prizes.stack(wonForRole)
	return prizes.onWeb(nil)
}

// webLogo returns the logo within a few kilobytes, or nil. A photograph is cut
// down to a fixed palette to fit.
func webLogo(t *model.Tournament) []byte {
	const wide, tall, mostBytes = 200.0, 80.0, 10 << 10
	prepared, err := PrepareLogo(t.Stationery.Logo)
	if err != nil {
		return nil
	}
	source, _ := png.Decode(bytes.NewReader(prepared)) // PrepareLogo has just written it
	size := source.Bounds().Size()
	scale := min(1, wide/float64(size.X), tall/float64(size.Y))
	box := image.Rect(0, 0, max(1, int(scale*float64(size.X))), max(1, int(scale*float64(size.Y))))
	var out bytes.Buffer
	for _, small := range []draw.Image{image.NewRGBA(box), image.NewPaletted(box, palette.WebSafe)} {
		draw.BiLinear.Scale(small, box, source, source.Bounds(), draw.Src, nil)
		if out.Reset(); png.Encode(&out, small) == nil && out.Len() <= mostBytes {
			break
		}
	}
	return out.Bytes()
}
