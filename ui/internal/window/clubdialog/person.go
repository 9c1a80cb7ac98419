package clubdialog

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"wallchart/model/club"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/words"
	"wallchart/ui/internal/kit"
)

// showPerson shows a person's events, the latest first, under a plot of their rating.
func (v *openDialog) showPerson(p *club.Person) {
	facts := words.Count(p.Games, "career game")
	if p.Rating.Value != 0 {
		facts = fmt.Sprintf("%s %s · peak %s · %s", p.Kind.Label(), p.Rating, p.Peak, facts)
	}
	if p.Membership != "" {
		facts += " · member " + p.Membership
	}
	content := kit.Down(kit.Paragraph(words.Dotted(p.Club, facts)))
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
			{Text: string(r.Event.Date)}, {Text: r.Event.Name}, {Text: r.Division},
			{Text: fmt.Sprintf("%s of %d", words.Ordinal(r.Place), r.Of), Bold: r.Place == 1},
			{Text: r.Wins.String() + "–" + r.Losses.String()}, {Text: words.Signed(r.Spread)},
			{Text: r.After().String(), Bold: true}, {Text: change}, {Text: otherKind},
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

type point struct {
	rating int
	label  string
}

// plot lays out a graph of two or more ratings, evenly spaced, over lines at round numbers.
type plot struct {
	root   *fyne.Container
	points []point
	size   fyne.Size
}

func newPlot(points []point) *fyne.Container {
	root := &fyne.Container{}
	root.Layout = &plot{root: root, points: points}
	return root
}

// scale returns the finest round step that needs at most five lines, the lowest line and their number.
func (p *plot) scale() (low, step, lines int) {
	byRating := func(a, b point) int { return a.rating - b.rating }
	lowest, highest := slices.MinFunc(p.points, byRating).rating, slices.MaxFunc(p.points, byRating).rating
	for _, step = range []int{5, 10, 20, 50, 100, 200, 500, 1000, 5000} {
		low = lowest / step * step
		lines = max(2, (highest-low+step-1)/step+1)
		if lines <= 5 {
			break
		}
	}
	return low, step, lines
}

func (p *plot) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(200, 120) }

// Layout draws the graph afresh whenever its size changes.
func (p *plot) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const left, right, top, bottom, labelWidth, labelHeight = 48, 44, 12, 30, 88, 18
	if size == p.size {
		return
	}
	var drawn []fyne.CanvasObject
	place := func(o fyne.CanvasObject, x, y, width, height float32) {
		o.Move(fyne.NewPos(x, y))
		o.Resize(fyne.NewSize(width, height))
		drawn = append(drawn, o)
	}
	label := func(text string, align fyne.TextAlign) *canvas.Text {
		return &canvas.Text{Text: text, Color: theme.Color(kit.Muted), TextSize: kit.SmallSize, Alignment: align}
	}
	line := func(tone kit.Tone, width float32, from, to fyne.Position) {
		drawn = append(drawn, &canvas.Line{StrokeColor: theme.Color(tone), StrokeWidth: width, Position1: from, Position2: to})
	}
	width, height := size.Width-left-right, size.Height-top-bottom
	low, step, lines := p.scale()
	y := func(rating int) float32 { return top + height*(1-float32(rating-low)/float32(step*(lines-1))) }
	for rating := low; rating < low+lines*step; rating += step {
		line(kit.Line, 1, fyne.NewPos(left, y(rating)), fyne.NewPos(left+width, y(rating)))
		place(label(strconv.Itoa(rating), fyne.TextAlignTrailing), 0, y(rating)-labelHeight/2, left-10, labelHeight)
	}
	gap := width / float32(len(p.points)-1)
	radius, labelEvery := max(1.5, min(4, gap/4)), 1+int(labelWidth/max(gap, 0.1))
	for i, at := range p.points {
		here := fyne.NewPos(left+gap*float32(i), y(at.rating))
		if i > 0 {
			line(kit.Accent, 2, fyne.NewPos(here.X-gap, y(p.points[i-1].rating)), here)
		}
		place(canvas.NewCircle(theme.Color(kit.Accent)), here.X-radius, here.Y-radius, 2*radius, 2*radius)
		if (len(p.points)-1-i)%labelEvery == 0 {
			place(label(at.label, fyne.TextAlignCenter), here.X-labelWidth/2, size.Height-labelHeight-4, labelWidth, labelHeight)
		}
	}
	p.root.Objects, p.size = drawn, size
}
