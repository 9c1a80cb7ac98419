package clubdialog

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model/club"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// showPerson shows a person's figures and plots, over their events or their rivals.
func (v *openDialog) showPerson(p *club.Person) {
	member := reports.Members(v.season, func(club.Result) bool { return true })(p)
	about := words.Dotted(p.Club, words.When(p.Rating.Value != 0, fmt.Sprintf("%s %s · peak %s", p.Kind.Label(), p.Rating, p.Peak)),
		words.Count(p.Games, "career game"), words.When(p.Membership != "", "member "+p.Membership))
	var facts []string
	for _, fact := range member.Facts {
		if fact.Label != "Rating" {
			facts = append(facts, strings.ToLower(fact.Label)+" "+fact.Value)
		}
	}
	content, plots := kit.Down(kit.Paragraph(words.Join("\n", about, words.When(facts != nil, "This season: "+words.Dotted(facts...))))), kit.Across()
	for _, plot := range member.Plots {
		figure := parts.NewFigureView()
		figure.Set(paper.PlotFigure(plot))
		plots.Add(kit.Grow(kit.Tight(kit.Down(kit.NewText(plot.Title, kit.Style{Bold: true, Fit: kit.Shorten}), kit.AtLeast(0, 160, figure)))))
	}
	sheet, tables := parts.NewSheetView(nil), []reports.Table{member.Events, member.HeadToHead}
	sheet.Grid.Empty = "They have no game in the season."
	sheet.Show(tables[0])
	tabs := kit.NewSegments([]string{tables[0].Title, tables[1].Title}, func(i int) { sheet.Show(tables[i]) })
	content.Objects = append(content.Objects, plots, kit.Across(kit.AtLeast(280, 0, tabs)), kit.Grow(sheet.Root))
	spec := kit.Spec{Title: p.Name, Width: 980, Height: 640, Dismiss: "Close", Content: content, Focus: sheet.Grid}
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
