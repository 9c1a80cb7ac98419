package players

import (
	"errors"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/intake"
	"wallchart/ui/internal/kit"
)

func (p *rosterPreview) submit() *kit.Work {
	if len(p.found.Entries) == 0 {
		return kit.Ended(errors.New("there are no players to import"))
	}
	return p.settle(slices.Clone(p.found.Entries))
}

// settle asks each question that is left in turn, and then imports.
func (p *rosterPreview) settle(entries []entrants.Entry) *kit.Work {
	s := p.screen
	if i := slices.IndexFunc(entries, func(e entrants.Entry) bool { return e.Duplicate }); i >= 0 {
		p.askOfNamesake(entries, i)
	} else if unplaced := intake.WithoutDivision(s.Event(), entries); len(unplaced) > 0 && intake.NamesDivisions(entries) {
		p.askForDivisions(entries, unplaced)
	} else {
		var merged entrants.Merged
		return s.Save(director.ImportRoster(entries, s.shown(), &merged)).Then(func() {
			p.dialog.Close()
			s.Show()
			s.Say(fmt.Sprintf("Added %s and updated %d", words.Count(merged.Added, "player"), merged.Updated))
		})
	}
	return kit.Ended(kit.ErrStayOpen)
}

// carryOn is settle for the answer to a question, whose dialog closes when the next opens.
func (p *rosterPreview) carryOn(entries []entrants.Entry) *kit.Work {
	settled, asked := p.settle(entries), false
	settled.Finally(func(err error) { asked = errors.Is(err, kit.ErrStayOpen) })
	if asked {
		return kit.Ended(nil)
	}
	return settled
}

func describeEntry(e entrants.Entry) string {
	p := &e.Player
	return fmt.Sprintf("Line %d: %s", e.Line, words.Join(" · ", p.Name, words.UnlessZero(p.Rating), e.Division, p.Team, p.Club, p.Class, p.Note))
}

func (p *rosterPreview) askOfNamesake(entries []entrants.Entry, i int) {
	twin := entries[i]
	first, distinct := intake.Namesake(entries, i)
	name := kit.NewEntry(distinct, "")
	kit.Show(p.screen.Window(), kit.Spec{
		Title: "Two players named " + twin.Player.Name, Width: 660,
		Content: kit.Down(kit.Paragraph(describeEntry(first)), kit.Paragraph(describeEntry(twin)),
			kit.Hint("If the second is someone else, give them a name of their own."), kit.Field("Name", name)),
		Actions: []kit.Action{
			{Label: "Someone else", Start: func() *kit.Work {
				if model.NameKey(name.Text) == model.NameKey(twin.Player.Name) {
					return kit.Ended(errors.New("add an initial or a number to tell them apart"))
				}
				renamed := slices.Clone(entries)
				renamed[i].Player.Name, renamed[i].Duplicate = name.Text, false
				return p.carryOn(renamed)
			}},
			{Label: "Same person: skip the line", Start: func() *kit.Work { return p.carryOn(slices.Delete(slices.Clone(entries), i, i+1)) }},
		},
	})
}

// askForDivisions places the players whose row names none: each alone or, if they are many, all together.
func (p *rosterPreview) askForDivisions(entries []entrants.Entry, unplaced []int) {
	const mostAlone = 8
	names := kit.Titles(p.found.Divisions, func(t intake.Tally) string { return t.Name })
	for _, d := range p.screen.Event().Divisions {
		if len(d.Players) > 0 && !slices.Contains(names, d.Name) {
			names = append(names, d.Name)
		}
	}
	placed, form := slices.Clone(entries), kit.Down()
	ask := func(label string, positions ...int) {
		place := func(chosen int) {
			for _, i := range positions {
				placed[i].Division = names[chosen]
			}
		}
		place(0)
		form.Add(kit.Across(kit.Grow(kit.Paragraph(label)), kit.AtLeast(180, 0, kit.NewSelect(names, 0, place))))
	}
	if len(unplaced) > mostAlone {
		ask(words.Count(len(unplaced), "player")+", who can be moved afterwards", unplaced...)
	} else {
		for _, i := range unplaced {
			ask(describeEntry(entries[i]), i)
		}
	}
	kit.Show(p.screen.Window(), kit.Spec{
		Title: "Which division?", Width: 660, Content: kit.Down(kit.Hint("The file gives no division for these."), form),
		Actions: []kit.Action{{Label: "Import", Start: func() *kit.Work { return p.carryOn(placed) }}},
	})
}
