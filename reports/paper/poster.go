package paper

import (
	"errors"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports/internal/layout"
)

// Links are where the QR codes of the poster and the score cards lead.
type Links struct {
	// Event is the event's front page. InHall says that it needs the hall's Wi-Fi.
	Event  string
	InHall bool
	// Players is empty for cards with no QR code.
	Players map[model.PlayerID]PlayerLink
}

// PlayerLink is a player's page. With a Code it is theirs alone, and can also be
// reached by typing that code at the Site.
type PlayerLink struct{ Address, Site, Code string }

func (l PlayerLink) instructions() string {
	if l.Code == "" {
		return words.When(l.Address != "", "Scan the square for your table and your games.")
	}
	return "On the hall's Wi-Fi, scan the square, or open " + toType(l.Site) + " and type " + l.Code + ". Keep this code to yourself."
}

// toType shortens an address to what people would type.
func toType(address string) string {
	return strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(address, "https://"), "http://"), "/")
}

func (p *printer) poster([]*model.Division) ([]layout.Page, error) {
	if p.Links.Event == "" {
		return nil, errors.New("the event has no web address yet")
	}
	steps := []string{"Point your phone's camera at the square.", "Find your name, and see your table each round."}
	if p.Links.InHall {
		steps = append([]string{"Join the hall's Wi-Fi."}, steps...)
	}
	return []layout.Page{p.doc.Page(false, func(c *layout.Canvas, body layout.Box) {
		body = c.Head(layout.Heading{Title: "Pairings and standings on your phone"}, body)
		unit := body.H / 100
		line := func(text string, style layout.Style, top, height float64) {
			c.Centre(text, style, body.Strip(body.Y+top*unit, height*unit), 2)
		}
		side := 52 * unit
		c.QR(p.Links.Event, layout.Box{X: body.X + (body.W-side)/2, Y: body.Y + 7*unit, W: side, H: side})
		line(toType(p.Links.Event), layout.Style{Size: 4.6 * unit, Bold: true}, 63, 10)
		c.Rule(body.X, body.Y+75*unit, body.Right(), body.Y+75*unit, layout.Hairline)
		for i, step := range steps {
			line(step, layout.Style{Size: 2.9 * unit}, 77.5+5.2*float64(i), 5.2)
		}
		line("Phones are for between games: put yours away before you play.", layout.Style{Size: 1.9 * unit, Bold: true}, 95, 4)
	})}, nil
}
