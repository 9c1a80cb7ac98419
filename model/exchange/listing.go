package exchange

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/words"
)

// Listing is a table for a terminal, a spreadsheet or a script. Its first
// columns are fixed. Others follow only when there is something to put in them.
type Listing struct {
	columns []column
	// rows hold each value as it is printed, empty where there is none.
	rows [][]string
}

type column struct {
	name    string
	numeric bool
	// optional columns are left out when they are empty in every row.
	optional bool
}

func textColumn(name string) column   { return column{name: name} }
func numberColumn(name string) column { return column{name: name, numeric: true} }

func optional(c column) column {
	c.optional = true
	return c
}

func newListing(rows [][]string, columns ...column) Listing {
	for c := len(columns) - 1; columns[c].optional; c-- {
		if !slices.ContainsFunc(rows, func(row []string) bool { return row[c] != "" }) {
			columns = slices.Delete(columns, c, c+1)
			for r := range rows {
				rows[r] = slices.Delete(rows[r], c, c+1)
			}
		}
	}
	return Listing{columns, rows}
}

// Public returns the listing without the director's reasons for adjustments.
func (l Listing) Public() Listing {
	public := Listing{columns: slices.Clone(l.columns), rows: make([][]string, len(l.rows))}
	private := func(c column) bool { return strings.HasPrefix(c.name, "adjustment_reason") }
	for r, row := range l.rows {
		for c, cell := range row {
			if !private(l.columns[c]) {
				public.rows[r] = append(public.rows[r], cell)
			}
		}
	}
	public.columns = slices.DeleteFunc(public.columns, private)
	return public
}

// Players lists everyone by division and number. It reads back as a roster.
func Players(divisions []*model.Division) Listing {
	var rows [][]string
	for _, d := range divisions {
		for _, p := range grid.ByNumber(d) {
			if !p.Visitor {
				rows = append(rows, playerCells(d, p))
			}
		}
	}
	return newListing(rows, playerColumns()...)
}

func playerColumns() []column {
	return slices.Concat([]column{
		textColumn("division"), numberColumn("number"), textColumn("name"), numberColumn("rating"), textColumn("team"),
		optional(textColumn("club")), optional(textColumn("country")), optional(textColumn("class")), optional(numberColumn("wespa_rating")),
		optional(textColumn("id")),
	}, careerColumns(""), careerColumns("wespa_"))
}

func playerCells(d *model.Division, p *model.Player) []string {
	return slices.Concat([]string{
		d.Name, strconv.Itoa(p.Number), p.Name, words.UnlessZero(p.Rating), p.Team,
		p.Club, p.Country, p.Class, words.UnlessZero(p.WESPARating), p.Membership,
	}, careerCells(p.Career), careerCells(p.WESPACareer))
}

// Games lists rounds first to last, a row a game. A last of 0 is the last paired.
func Games(divisions []*model.Division, first, last int) Listing {
	var rows [][]string
	for _, d := range divisions {
		players, adjustments := d.PlayersByID(), adjustmentsOf(d)
		for n := max(1, first); n <= min(cmp.Or(last, len(d.Rounds)), len(d.Rounds)); n++ {
			for i := range d.Round(n).Games {
				g := &d.Round(n).Games[i]
				a, b := listSeat(g, 0, players), listSeat(g, 1, players)
				x, y := adjustments[playerRound{g.Seats[0].Player, n}], adjustments[playerRound{g.Seats[1].Player, n}]
				rows = append(rows, []string{
					d.Name, strconv.Itoa(n), words.UnlessZero(g.Table), a.name, a.score, b.name, b.score,
					words.UnlessZero(int(g.Starts)), string(g.Outcome), a.award, b.award,
					g.Seats[0].Word, words.UnlessZero(g.Seats[0].WordScore), g.Seats[1].Word, words.UnlessZero(g.Seats[1].WordScore),
					listAdjustment(x), x.Reason, listAdjustment(y), y.Reason, teamInTie(d, n, players[g.Seats[0].Player]), teamInTie(d, n, players[g.Seats[1].Player]),
				})
			}
		}
	}
	return newListing(rows, textColumn("division"), numberColumn("round"), numberColumn("table"),
		textColumn("player1"), numberColumn("score1"), textColumn("player2"), numberColumn("score2"),
		numberColumn("starts"), textColumn("outcome"), optional(textColumn("award1")), optional(textColumn("award2")),
		optional(textColumn("word1")), optional(numberColumn("word_score1")), optional(textColumn("word2")), optional(numberColumn("word_score2")),
		optional(numberColumn("adjustment1")), optional(textColumn("adjustment_reason1")), optional(numberColumn("adjustment2")), optional(textColumn("adjustment_reason2")),
		optional(textColumn("team1")), optional(textColumn("team2")))
}

func listAdjustment(a model.Adjustment) string {
	if a.Spread == 0 {
		return ""
	}
	return strconv.Itoa(a.Spread)
}

type listedSeat struct{ name, score, award string }

// noAward is model.Neutral in a listing, where an empty award is the usual one.
const noAward = "none"

func listSeat(g *model.Game, i int, players map[model.PlayerID]*model.Player) listedSeat {
	seat := g.Seats[i]
	if seat.Player == 0 {
		return listedSeat{}
	}
	listed := listedSeat{name: players[seat.Player].Name}
	if g.Outcome != model.Pending {
		listed.score = strconv.Itoa(seat.Score)
	}
	if !g.IsMeeting() && seat.Award != usualAward(g.Outcome, seat.Score) {
		listed.award = cmp.Or(string(seat.Award), noAward)
	}
	return listed
}

// usualAward is the award of a round not played, unless its row gives another.
func usualAward(outcome model.Outcome, margin int) model.Award {
	if outcome == model.Bye {
		return model.Win
	}
	return grid.AwardOf(margin)
}

// Standings lists the official order as of a round, or with 0 as it stands now.
func Standings(divisions []*model.Division, round int) Listing {
	var rows [][]string
	for _, d := range divisions {
		for _, p := range d.Placings(cmp.Or(round, len(d.Rounds))) {
			overall, points := "", ""
			if p.Group > 0 {
				overall = strconv.Itoa(p.Rank)
			}
			if d.Event().Settings.RankByPoints {
				points = strconv.Itoa(p.Points)
			}
			rows = append(rows, []string{
				d.Name, strconv.Itoa(p.Place), p.Player.Name, p.Wins.String(), p.Losses.String(), strconv.Itoa(p.Spread),
				words.UnlessZero(p.Group), overall, points,
			})
		}
	}
	return newListing(rows, textColumn("division"), numberColumn("rank"), textColumn("name"),
		numberColumn("wins"), numberColumn("losses"), numberColumn("spread"),
		optional(numberColumn("group")), optional(numberColumn("overall_rank")), optional(numberColumn("points")))
}
