package paper

import (
	"fmt"
	"slices"
	"testing"

	"wallchart/model"
	"wallchart/reports/internal/testevent"
)

func TestNoSlipIsSplitAcrossPages(t *testing.T) {
	event, d := testevent.Midway(t, testevent.Names(101), 2)
	for _, paper := range []model.Paper{model.A4, model.Letter} {
		out := printAndRead(t, event, Job{Sheets: []model.SheetName{SlipsSheet}, Paper: paper})
		games := d.Round(3).Games
		for n, page := range out.pages {
			// A slip runs from "Table" to "sign.", with its two players between in seat order.
			tops, feet := page.find("Table"), page.find("sign.")
			if len(tops) != 5 || len(feet) != 5 {
				t.Fatalf("%s page %d starts %d slips and ends %d", paper, n+1, len(tops), len(feet))
			}
			for _, words := range [][]word{tops, feet} {
				slices.SortFunc(words, func(a, b word) int { return int(a.top - b.top) })
			}
			for i := range tops {
				g, y := games[0], tops[i].bottom
				games = games[1:]
				wantText(t, page.text(), fmt.Sprint("Table ", g.Table))
				for _, seat := range g.Seats {
					name := page.find(surname(d.Player(seat.Player).Name))
					if len(name) != 1 || name[0].top < y || name[0].bottom > feet[i].top {
						t.Fatalf("%s: the slip for table %d has %v", paper, g.Table, name)
					}
					y = name[0].bottom
				}
			}
		}
		if len(games) != 1 || games[0].Outcome != model.Bye {
			t.Errorf("%s: %d games have no slip", paper, len(games))
		}
	}
}
