package paper

import (
	"cmp"
	"errors"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports/internal/layout"
)

// Links are where the QR codes of the poster and the score cards lead.
type Links struct {
	// Web and Hall are the event's front page as published and on the hall's Wi-Fi. Either may be empty.
	Web, Hall string
	// Players is empty for cards with no QR code.
	Players map[model.PlayerID]PlayerLink
}

// Event returns the front page to offer first: the published one if there is one, since it needs no hall Wi-Fi.
func (l Links) Event() string { return cmp.Or(l.Web, l.Hall) }

// PlayerLink is a player's page. With a Code it is theirs alone, and can also be
// reached by typing that code at the Site.
type PlayerLink struct{ Address, Site, Code string }

func (l PlayerLink) instructions() string {
	if l.Code == "" {
		return words.When(l.Address != "", "Scan the square for your table and your games.")
	}
	return "On the hall's Wi-Fi, with mobile data off, scan the square, or open " + toType(l.Site) + " and type " + l.Code + ". Keep this code to yourself."
}

// toType shortens an address to what people would type.
func toType(address string) string {
	return strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(address, "https://"), "http://"), "/")
}

func (p *printer) poster([]*model.Division) ([]layout.Page, error) {
	address, hasBoth := p.Links.Event(), p.Links.Web != "" && p.Links.Hall != ""
	if address == "" {
		return nil, errors.New("the event has no web address yet")
	}
	const joining = "Join the hall's Wi-Fi, and turn mobile data off."
	steps := []string{"Point your phone's camera at the square.", "Find your name, and see your table each round."}
	if p.Links.Web == "" {
		steps = append([]string{joining}, steps...)
	}
	return []layout.Page{p.doc.Page(false, func(c *layout.Canvas, body layout.Box) {
		body = c.Head(layout.Heading{Title: "Pairings and standings on your phone"}, body)
		unit := body.H / 100
		line := func(box layout.Box, text string, style layout.Style, top, height float64) {
			c.Centre(text, style, box.Strip(body.Y+top*unit, height*unit), 2)
		}
		rule := func(at float64) { c.Rule(body.X, body.Y+at*unit, body.Right(), body.Y+at*unit, layout.Hairline) }
		top, side := 7.0, 52.0
		if hasBoth {
			top, side = 4, 42
		}
		c.QR(address, layout.Box{X: body.X + (body.W-side*unit)/2, Y: body.Y + top*unit, W: side * unit, H: side * unit})
		below := top + side + top/2
		line(body, toType(address), layout.Style{Size: 4.6 * unit, Bold: true}, below, 10)
		if below += 11; !hasBoth {
			rule(below + 1.5)
			below += 4
		}
		for i, step := range steps {
			line(body, step, layout.Style{Size: 2.9 * unit}, below+5.2*float64(i), 5.2)
		}
		if hasBoth {
			rule(72)
			c.QR(p.Links.Hall, layout.Box{X: body.X + 3*unit, Y: body.Y + 75*unit, W: 17 * unit, H: 17 * unit})
			beside := layout.Box{X: body.X + 23*unit, W: body.W - 23*unit}
			line(beside, "To send a result", layout.Style{Size: 2.9 * unit, Bold: true}, 74.5, 4.5)
			line(beside, joining, layout.Style{Size: 2 * unit}, 79.5, 3.5)
			line(beside, "Scan this, and type the code on your card.", layout.Style{Size: 2 * unit}, 83, 3.5)
			line(beside, toType(p.Links.Hall), layout.Style{Size: 2.6 * unit, Bold: true}, 87.5, 4.5)
		}
		line(body, "Phones are for between games: put yours away before you play.", layout.Style{Size: 1.9 * unit, Bold: true}, 95, 4)
	})}, nil
}
