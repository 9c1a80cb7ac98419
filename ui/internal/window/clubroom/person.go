package clubroom

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"wallchart/model/club"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/words"
	"wallchart/ui/internal/kit"
)

// showPerson shows a person's events, the latest first, under a plot of their rating.
func (v *clubDialog) showPerson(p *club.Person) {
	facts := words.Count(p.Games, "career game")
	if p.Rating.Value != 0 {
		facts = fmt.Sprintf("%s %s · peak %s · %s", p.Kind.Label(), p.Rating, p.Peak, facts)
	}
	if p.Membership != "" {
		facts += " · member " + p.Membership
	}
	content := kit.Down(kit.Paragraph(words.Join(" · ", p.Club, facts)))
	if points := ratingPoints(p); len(points) > 1 {
		content.Add(kit.AtLeast(0, 190, newPlot(points)))
	}
	grid := kit.NewGrid()
	setWithoutBlanks(grid, []kit.Column{
		{Title: "Date"}, {Title: "Event", Grow: true}, {Title: "Division"}, kit.NumberColumn("Place"), kit.NumberColumn("Won–lost"),
		kit.NumberColumn("Spread"), kit.NumberColumn("Rating"), kit.NumberColumn("Change"), {Title: "System"},
	}, resultRows(p))
	content.Add(kit.Grow(grid))
	spec := kit.Spec{Title: p.Name, Width: 860, Height: 600, Dismiss: "Close", Content: content, Focus: grid}
	var dialog *kit.Dialog
	if p.Answered {
		spec.Tools = []fyne.CanvasObject{kit.NewButton("Ask again who this is", nil, func() {
			dialog.Run(kit.Action{Start: func() *kit.Work {
				return v.changeAnswers(func(f *clubfolder.Folder) error { return f.Forget(p) })
			}})
		})}
	}
	dialog = kit.Show(v.Window(), spec)
}

func resultRows(p *club.Person) (rows []kit.Row) {
	for _, r := range slices.Backward(p.Results) {
		change, otherKind := "", ""
		if r.Old != 0 {
			change = words.Signed(r.New - r.Old)
		} else if r.After().Provisional {
			change = "provisional"
		}
		if r.New != 0 && r.Kind != p.Kind {
			otherKind = string(r.Kind)
		}
		rows = append(rows, kit.Row{Cells: []kit.Cell{
			{Text: string(r.Event.Date)}, {Text: r.Event.Name}, {Text: r.Division}, {Text: fmt.Sprintf("%s of %d", words.Ordinal(r.Place), r.Of), Bold: r.Place == 1},
			{Text: r.Wins.String() + "–" + r.Losses.String()}, {Text: words.Signed(r.Spread)}, {Text: r.After().String(), Bold: true}, {Text: change}, {Text: otherKind},
		}})
	}
	return rows
}

// ratingPoints are the rating that the person first came with, and the one after each event in the same system.
func ratingPoints(p *club.Person) (points []point) {
	for _, r := range p.Results {
		if r.Kind != p.Kind || r.New == 0 {
			continue
		}
		if points == nil && r.Old != 0 {
			points = append(points, point{rating: r.Old})
		}
		points = append(points, point{r.New, string(r.Event.Date)})
	}
	return points
}
