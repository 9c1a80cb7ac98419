package reports

import (
	"fmt"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports/internal/layout"
)

// writingHeight is the least height, in points, of a row that is written in: 7 mm.
const writingHeight = 20

// cardRoom is the width that handwriting needs in each of cardColumns, in ems.
var cardRoom = []float64{0, 2, 2, 12, 2, 3.2, 3.2, 3.4, 4, 4}

// scoreCards fills the cards in to a round. Left to itself it takes every round
// paired, so that a round robin's cards name the opponents to come.
func (p *printer) scoreCards(d *model.Division, round int) ([]layout.Page, error) {
	asOf := when(round > 0, fmt.Sprintf("after round %d", round))
	if p.Round == 0 {
		round = len(d.Rounds)
	}
	return p.cardsTo(d, round, asOf), nil
}

func (p *printer) blankScoreCards(d *model.Division) []layout.Page { return p.cardsTo(d, 0, "") }

func (p *printer) cardsTo(d *model.Division, round int, asOf string) []layout.Page {
	lines, players := d.Cards(), d.PlayersByID()
	var cards []layout.Card
	for _, player := range playersByNumber(d) {
		table := card(d, player, lines[player.ID][:round], players)
		table.Subtitle = dotted(words.Join(" ", "Score card", asOf), table.Subtitle)
		for n := round + 1; n <= roundsToFill(d); n++ {
			table.add(player.ID, cardCells(d, n, model.CardLine{}, players)...)
		}
		link := p.Links.Players[player.ID]
		table.note(link.instructions())
		paper, heading := table.onPaper(), table.headingIn(d)
		heading.QR = link.Address
		paper.Ruled, paper.RowRoom, paper.MaxSize = true, writingHeight, 10
		for i, room := range cardRoom {
			paper.Columns[i].Room = room
		}
		cards = append(cards, layout.Card{Heading: heading, Table: paper})
	}
	return p.doc.Cards(cards)
}
