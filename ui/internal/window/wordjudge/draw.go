package wordjudge

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"wallchart/model/words"
	"wallchart/ui/internal/kit"
)

// The judge looks the same in a light window and a dark one, and as at a station.
var (
	acceptableGreen = color.NRGBA{R: 0x12, G: 0x73, B: 0x3f, A: 0xff}
	refusedRed      = color.NRGBA{R: 0xa3, G: 0x20, B: 0x1a, A: 0xff}
	tileInk         = color.NRGBA{R: 0x2b, G: 0x21, B: 0x08, A: 0xff}
)

// drawing makes the screen's objects afresh at each change.
type drawing struct {
	screen  *screen
	size    fyne.Size
	objects []fyne.CanvasObject
}

// CreateRenderer is part of fyne.Widget.
func (s *screen) CreateRenderer() fyne.WidgetRenderer { return &drawing{screen: s} }

func (d *drawing) Objects() []fyne.CanvasObject { return d.objects }
func (d *drawing) MinSize() fyne.Size           { return fyne.NewSize(480, 320) }
func (d *drawing) Destroy()                     {}

func (d *drawing) Refresh() {
	d.Layout(d.screen.Size())
	canvas.Refresh(d.screen)
}

func (d *drawing) Layout(size fyne.Size) {
	s, unit := d.screen, min(size.Height, size.Width*0.6)/100
	d.size, d.objects = size, nil
	ground, ink, quiet := theme.Color(kit.Side), theme.Color(kit.OnSide), theme.Color(kit.SideDim)
	if s.ruled != nil {
		ground, quiet = refusedRed, ink
		if s.ruled.Acceptable {
			ground = acceptableGreen
		}
	}
	d.place(canvas.NewRectangle(ground), 0, 0, size.Width, size.Height)
	d.place(canvas.NewRectangle(color.NRGBA{A: 0x33}), 0, 0, size.Width, 7*unit)
	title := "Word judge"
	if s.list != nil {
		title = words.Dotted(title, kit.Clip(s.list.Name))
	}
	d.line(title, ink, 2.6*unit, 3.5*unit, fyne.TextAlignLeading).TextStyle.Bold = true
	d.line("Director: "+kit.ShortcutText(s.judge.LeaveKey)+" leaves", quiet, 2*unit, 3.5*unit, fyne.TextAlignTrailing)
	d.drawTiles(strings.Split(s.typed, " "), 28*unit, size.Height-44*unit, 17*unit)
	if s.ruled != nil {
		d.drawVerdict(ground, unit)
		return
	}
	d.line("Type every word that is challenged", ink, 5.5*unit, 18*unit, fyne.TextAlignCenter).TextStyle.Bold = true
	d.line(s.problem, theme.Color(kit.Tile), 3*unit, size.Height-12*unit, fyne.TextAlignCenter).TextStyle.Bold = true
	d.line("Space or Enter between words. Both players check the spelling, and then Tab gives the verdict.",
		quiet, 2.8*unit, size.Height-6*unit, fyne.TextAlignCenter)
}

func (d *drawing) place(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
	d.objects = append(d.objects, o)
}

// line sets text across the screen, with its middle at a height.
func (d *drawing) line(text string, ink color.Color, size, middle float32, align fyne.TextAlign) *canvas.Text {
	const margin = 24
	t := &canvas.Text{Text: text, Color: ink, TextSize: size, Alignment: align}
	d.place(t, margin, middle-size, d.size.Width-2*margin, 2*size)
	return t
}

// drawVerdict has a tick in a circle or a cross in a square, for those who cannot tell green from red.
func (d *drawing) drawVerdict(ground color.Color, unit float32) {
	ruled, side, middle := d.screen.ruled, 12*unit, 18*unit
	text := d.line("The play is "+ruled.Verdict(), color.White, 9.5*unit, middle, fyne.TextAlignCenter)
	text.TextStyle.Bold = true
	text.Move(text.Position().AddXY(0.7*side, 0))
	left := (d.size.Width-text.MinSize().Width)/2 - 0.7*side
	badge, strokes := &canvas.Rectangle{FillColor: color.White, CornerRadius: side / 8}, [][4]float32{{0.28, 0.28, 0.72, 0.72}, {0.72, 0.28, 0.28, 0.72}}
	if ruled.Acceptable {
		badge.CornerRadius, strokes = side/2, [][4]float32{{0.24, 0.5, 0.47, 0.73}, {0.39, 0.73, 0.77, 0.3}}
	}
	d.place(badge, left, middle-side/2, side, side)
	at := func(x, y float32) fyne.Position { return fyne.NewPos(left+x*side, middle+(y-0.5)*side) }
	for _, s := range strokes {
		d.objects = append(d.objects, &canvas.Line{StrokeColor: ground, StrokeWidth: side / 9, Position1: at(s[0], s[1]), Position2: at(s[2], s[3])})
	}
}

// drawTiles sets a word to a row. While they are being typed, an empty square shows where the next letter goes.
func (d *drawing) drawTiles(rows []string, top, height, largest float32) {
	side := min(largest, height/float32(len(rows)))
	for _, word := range rows {
		side = min(side, 0.94*d.size.Width/float32(len([]rune(word))+1))
	}
	top += (height - side*float32(len(rows))) / 2
	for i, word := range rows {
		letters := strings.Split(word, "")
		if d.screen.ruled == nil && i == len(rows)-1 {
			letters = append(letters, "")
		}
		for n, letter := range letters {
			x, y := (d.size.Width-side*float32(len(letters)))/2+side*(float32(n)+0.05), top+side*(float32(i)+0.05)
			tile := &canvas.Rectangle{FillColor: theme.Color(kit.Tile), CornerRadius: side / 9}
			if letter == "" {
				tile.FillColor, tile.StrokeColor, tile.StrokeWidth = color.Transparent, tile.FillColor, side/40
			}
			d.place(tile, x, y, 0.9*side, 0.9*side)
			d.place(&canvas.Text{Text: letter, Color: tileInk, TextSize: 0.58 * side, Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: true}},
				x, y, 0.9*side, 0.9*side)
		}
	}
}
