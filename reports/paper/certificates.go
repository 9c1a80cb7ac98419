package paper

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/internal/layout"
)

// Recipients is who gets a certificate.
type Recipients int

// The recipients.
const (
	// Everyone gives each winner theirs, and the rest one for taking part.
	Everyone Recipients = iota
	// Winners gives one for each prize.
	Winners
	// Participants gives every player one for taking part, and can be printed beforehand.
	Participants
)

// certificate is the wording of one certificate. With no name, it is a blank to write on.
type certificate struct {
	name, playsFor string
	// prize is empty for taking part.
	prize, detail string
	// place goes on the seal, if it is not 0.
	place int
}

func (p *printer) certificates(divisions []*model.Division) ([]layout.Page, error) {
	const early = "winners' certificates wait until every game is played"
	var all []certificate
	won := map[model.PlayerID]bool{}
	switch over := reports.AllOver(divisions); {
	case p.Blank:
		return []layout.Page{p.certificatePage(certificate{})}, nil
	case p.Certificates == Participants:
	case over:
		all = winnersCertificates(p.event, divisions, won)
	case p.Certificates == Winners:
		return nil, errors.New(early)
	default:
		p.warnings = append(p.warnings, early+", so these are all for taking part")
	}
	if p.Certificates != Winners {
		all = append(all, participantsCertificates(divisions, won)...)
	}
	if len(all) == 0 {
		return nil, errors.New("there is nobody to give a certificate to")
	}
	pages := make([]layout.Page, len(all))
	for i := range all {
		pages[i] = p.certificatePage(all[i])
	}
	return pages, nil
}

// winnersCertificates are in the order of the prize-giving, with the usual prizes if none are listed.
// It adds each winner to won.
func winnersCertificates(t *model.Tournament, divisions []*model.Division, won map[model.PlayerID]bool) []certificate {
	if len(t.Prizes) == 0 {
		t = t.Clone()
		prize.AddUsual(t, t.Divisions...)
	}
	var all []certificate
	for _, award := range prize.Given(t) {
		for _, w := range award.Winners {
			id := cmp.Or(award.Prize.Division, w.Division)
			chosen := slices.ContainsFunc(divisions, func(d *model.Division) bool { return d.ID == id })
			if !chosen && len(divisions) < len(t.Divisions) {
				continue
			}
			c := certificate{name: prize.BareName(w.Name, w.PlaysFor), playsFor: w.PlaysFor, prize: award.Name + words.When(len(award.Winners) > 1, " (shared)")}
			if d := t.Division(award.Prize.Division); d != nil && len(t.Divisions) > 1 {
				c.prize += ", " + divisionTitle(d)
			}
			switch award.Prize.Kind {
			case model.PlacePrize, model.ClassPrize, model.GroupPrize, model.TeamPrize:
				c.place = max(1, award.Prize.Place)
			default:
				c.detail = words.Capital(cmp.Or(w.Feat, w.Detail))
			}
			all, won[w.Player] = append(all, c), true
		}
	}
	return all
}

// participantsCertificates come school by school, ready to hand out. They leave
// out those who have won, and those who never came or are disqualified.
func participantsCertificates(divisions []*model.Division, won map[model.PlayerID]bool) []certificate {
	var all []certificate
	for _, d := range divisions {
		t, statuses, over := d.Event(), d.Statuses(len(d.Rounds)), reports.IsOver(d, len(d.Rounds))
		for _, p := range d.Seeded() {
			came := len(d.Rounds) > 0 && statuses[p.ID] == model.InTheRunning
			if !won[p.ID] && (came || !over && !p.Withdrawn) {
				all = append(all, certificate{name: prize.BareName(p.Name, t.PlaysFor(p)), playsFor: t.PlaysFor(p), detail: words.When(len(t.Divisions) > 1, divisionTitle(d))})
			}
		}
	}
	words.Sort(all, func(c certificate) string { return c.name })
	words.Sort(all, func(c certificate) string { return c.playsFor })
	return all
}

// The colours of certificates and brackets. They can be told apart in grey too.
var (
	navy  = layout.Colour{R: 0.09, G: 0.17, B: 0.33}
	gold  = layout.Colour{R: 0.72, G: 0.55, B: 0.2}
	ivory = layout.Colour{R: 0.99, G: 0.95, B: 0.84}
)

// certificateForm draws a certificate. Its measures are in units, which are points on A4.
type certificateForm struct {
	*layout.Canvas
	certificate
	event *model.Tournament
	unit  float64
}

func (p *printer) certificatePage(c certificate) layout.Page {
	const heightOnA4 = 538.6
	return p.doc.BarePage(true, func(canvas *layout.Canvas, inside layout.Box) {
		f := certificateForm{canvas, c, p.event, inside.H / heightOnA4}
		f.drawBorder(inside)
		body := inside.Inset(64*f.unit, 0)
		band := func(top, bottom float64) layout.Box {
			return body.Strip(body.Y+top*f.unit, (bottom-top)*f.unit)
		}
		f.drawCrest(band(42, 112))
		f.drawWords(band)
		f.drawFoot(band(408, 504))
	})
}

func (f certificateForm) serif(size float64, colour layout.Colour) layout.Style {
	return layout.Style{Size: size * f.unit, Serif: true, Colour: colour}
}

func (f certificateForm) pen(weight float64, colour layout.Colour) layout.Pen {
	return layout.Pen{Weight: weight * f.unit, Colour: colour}
}

func (f certificateForm) square(centre layout.Point, side float64) layout.Box {
	return layout.Box{X: centre.X, Y: centre.Y}.Inset(-side*f.unit/2, -side*f.unit/2)
}

// star returns a figure whose corners are in turn at two distances from its centre.
func (f certificateForm) star(centre layout.Point, points int, outer, inner float64) []layout.Point {
	corners := make([]layout.Point, 2*points)
	for i := range corners {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(points))
		radius := f.unit * [2]float64{outer, inner}[i%2]
		corners[i] = layout.Point{X: centre.X + radius*sin, Y: centre.Y - radius*cos}
	}
	return corners
}

func (f certificateForm) drawBorder(box layout.Box) {
	inset := func(by float64) []layout.Point { return box.Inset(by*f.unit, by*f.unit).Corners() }
	f.Outline(f.pen(5, navy), inset(4)...)
	f.Outline(f.pen(1.6, gold), inset(12)...)
	f.Outline(f.pen(0.5, navy), inset(24)...)
	for _, corner := range inset(24) {
		f.Shape(navy, f.square(corner, 15).Corners()...)
		f.Shape(ivory, f.star(corner, 4, 6, 2)...)
	}
}

// drawCrest draws the logo, or with none a word in tiles.
func (f certificateForm) drawCrest(box layout.Box) {
	if w := f.LogoWidth(box.W/3, box.H); w > 0 {
		f.Logo(box.Inset((box.W-w)/2, 0))
		return
	}
	const side, pitch = 34, 39
	word := cmp.Or(words.When(f.prize != "", "WINNER"), "WELL PLAYED")
	for i, letter := range word {
		centre := box.Middle()
		centre.X += (float64(i) - float64(len(word)-1)/2) * pitch * f.unit
		if tile := f.square(centre, side); letter != ' ' {
			f.Shape(ivory, tile.Rounded(4*f.unit)...)
			f.Outline(f.pen(1, gold), tile.Rounded(4*f.unit)...)
			f.Label(string(letter), layout.Style{Size: 20 * f.unit, Bold: true, Colour: navy}, tile, reports.Centre)
		}
	}
}

func (f certificateForm) drawWords(band func(top, bottom float64) layout.Box) {
	// line shrinks text to fit its band, on two lines if it must.
	line := func(text string, size float64, colour layout.Colour, top, bottom float64) {
		box, style, lines := band(top, bottom), f.serif(size, colour), 1
		if f.Width(text, style) > 2*box.W {
			style.Size, lines = max(layout.MinSize, box.H/2/layout.Leading), 2
		}
		f.Centre(text, style, box, lines)
	}
	var black layout.Colour
	line("Certificate of "+cmp.Or(words.When(f.prize != "", "Achievement"), "Participation"), 40, navy, 118, 174)
	line("is awarded to", 16, black, 174, 198)
	line(f.name, 52, navy, 199, 271)
	rule := band(278, 278)
	rule = rule.Inset(rule.W/5, 0)
	f.Line(f.pen(0.9, gold), layout.Point{X: rule.X, Y: rule.Y}, layout.Point{X: rule.Right(), Y: rule.Y})
	f.Shape(gold, f.star(rule.Middle(), 4, 6, 2.2)...)
	line(f.playsFor, 18, black, 285, 311)
	if f.prize == "" {
		line("for taking part in", 16, black, 318, 342)
		line(f.event.Name, 27, navy, 342, 380)
		line(f.detail, 16, black, 380, 404)
		return
	}
	line(f.prize, 29, navy, 314, 355)
	under := band(355, 404)
	stackInMiddle(f.Canvas, under, 0, f.Squeeze(f.detail, f.serif(14, black), under.W, 1),
		f.Squeeze(f.event.Name, f.serif(19, black), under.W, 1))
}

// drawFoot has the date on the left, the seal in the middle and room to sign on the right.
func (f certificateForm) drawFoot(box layout.Box) {
	width, s := box.W/3, &f.event.Stationery
	role := cmp.Or(s.SignatoryRole, words.When(s.Signatory == "", "Tournament director"))
	for i, lines := range [2][2]string{{reports.EventDates(f.event), f.event.Venue}, {s.Signatory, role}} {
		under := layout.Box{X: box.X + float64(i)*(box.W-width), Y: box.Y + 52*f.unit, W: width, H: 20 * f.unit}
		f.Line(f.pen(0.6, navy), layout.Point{X: under.X, Y: under.Y}, layout.Point{X: under.Right(), Y: under.Y})
		if i == 0 {
			// The date stands on its line, as the signature will.
			under.Y -= under.H + 4*f.unit
			f.Centre(lines[0], f.serif(15, layout.Colour{}), under, 1)
			under.Y, lines = under.Bottom()+4*f.unit, [2]string{cmp.Or(lines[1], "Date")}
		}
		under.Y += 2 * f.unit
		for _, text := range slices.DeleteFunc(lines[:], func(s string) bool { return s == "" }) {
			f.Centre(text, f.serif(13, layout.Colour{}), under, 1)
			under.Y += 18 * f.unit
		}
	}
	centre := box.Middle()
	f.Shape(gold, f.star(centre, 28, 44, 39.5)...)
	f.Shape(ivory, f.star(centre, 40, 35, 35)...)
	f.Shape(navy, f.star(centre, 40, 33, 33)...)
	if f.place == 0 {
		f.Shape(ivory, f.star(centre, 5, 21, 8.5)...)
		return
	}
	face := f.square(centre, 54)
	face.Y -= 3 * f.unit
	f.Centre(words.Ordinal(f.place), f.serif(32, ivory), face, 1)
}
