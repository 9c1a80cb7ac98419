package public

import (
	"cmp"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/reports"
)

// seasonTable names each person as the most private of their events does, today's among them. It is nil if
// nobody has played.
func seasonTable(from *club.Season, today *model.Tournament) *reports.Table {
	if len(from.Lines) == 0 {
		return nil
	}
	entered := map[string]model.Billing{}
	for _, d := range today.Divisions {
		for i := range d.Players {
			if p := &d.Players[i]; p.Hidden || p.PublicName != "" {
				entered[model.NameKey(p.Name)], entered[string(p.Person)] = p.Billing, p.Billing
			}
		}
	}
	delete(entered, "")
	people := make([]*person, len(from.Lines))
	for i, line := range from.Lines {
		p := &person{name: line.Person.Name, Billing: line.Person.Billing, short: line.Person.ShortName || today.HasShortNames()}
		now := cmp.Or(entered[string(line.Person.ID)], entered[model.NameKey(p.name)])
		p.Hidden, p.PublicName, people[i] = p.Hidden || now.Hidden, cmp.Or(now.PublicName, p.PublicName), p
	}
	giveNames(people)
	// The notes are for the director, and name files.
	season := club.Season{Rules: from.Rules, Events: from.Events}
	for i, line := range from.Lines {
		line.Person = &club.Person{Name: people[i].public}
		if people[i].public != people[i].name {
			line.Rating, line.Peak = club.Rating{}, club.Rating{}
		}
		season.Lines = append(season.Lines, line)
	}
	return new(topPlaces(topPlaces(reports.Season(&season), from.PublicPlaces), today.Settings.Privacy.Places))
}
