package reports

import (
	"cmp"
	"errors"
	"slices"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/model/words"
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

// certificate is what one says. With no name, it is left to be written in.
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
	switch over := allOver(divisions); {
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

// winnersCertificates follows the prize list, or the usual one if there is none,
// and marks who has won.
func winnersCertificates(t *model.Tournament, divisions []*model.Division, won map[model.PlayerID]bool) []certificate {
	if len(t.Prizes) == 0 {
		t = t.Clone()
		prize.AddUsual(t, t.Divisions...)
	}
	var all []certificate
	for _, award := range prize.Awards(t) {
		for _, w := range award.Winners {
			chosen := slices.ContainsFunc(divisions, func(d *model.Division) bool { return d.ID == cmp.Or(award.Prize.Division, w.Division) })
			if !chosen && len(divisions) < len(t.Divisions) {
				continue
			}
			c := certificate{name: w.Name, playsFor: w.PlaysFor, prize: award.Name + when(len(award.Winners) > 1, " (shared)")}
			if d := t.Division(award.Prize.Division); d != nil && len(t.Divisions) > 1 {
				c.prize += ", " + divisionTitle(d)
			}
			switch award.Prize.Kind {
			case model.PlacePrize, model.ClassPrize, model.GroupPrize, model.TeamPrize:
				c.place = max(1, award.Prize.Place)
			default:
				c.detail = words.Capital(w.Detail)
			}
			all, won[w.Player] = append(all, c), true
		}
	}
	return all
}

// participantsCertificates come school by school, ready to hand out. They leave
// out those who have won, and those who never came.
func participantsCertificates(divisions []*model.Division, won map[model.PlayerID]bool) []certificate {
	var all []certificate
	for _, d := range divisions {
		t, cards, over := d.Event(), d.Cards(), isOver(d, len(d.Rounds))
		for _, p := range d.Seeded() {
			came := slices.ContainsFunc(cards[p.ID], func(line model.CardLine) bool { return line.Game != nil && line.Game.IsMeeting() })
			if !won[p.ID] && (came || !over && !p.Withdrawn) {
				all = append(all, certificate{name: p.Name, playsFor: t.PlaysFor(p), detail: when(len(t.Divisions) > 1, divisionTitle(d))})
			}
		}
	}
	words.Sort(all, func(c certificate) string { return c.name })
	words.Sort(all, func(c certificate) string { return c.playsFor })
	return all
}
