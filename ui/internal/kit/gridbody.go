package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const doubleClickTime = 400 * time.Millisecond

// gridBody is the scrolled part of a Grid. It times double clicks itself, because
// Fyne delays every single click on a widget that asks it for double clicks.
type gridBody struct {
	widget.BaseWidget
	grid    *Grid
	lastTap time.Time
}

func (b *gridBody) CreateRenderer() fyne.WidgetRenderer { return &gridRenderer{grid: b.grid} }

func (b *gridBody) canvas() fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(b.grid) }

func (b *gridBody) inHeader(pos fyne.Position) bool {
	return pos.Y-b.grid.scroll.Offset.Y < b.grid.headerHeight()
}

func (b *gridBody) cellAt(pos fyne.Position) (row, column int, ok bool) {
	g := b.grid
	row = int((pos.Y - g.headerHeight()) / g.rowHeight())
	ok = !b.inHeader(pos) && row < len(g.rows)
	var right float32
	for c, width := range g.widths() {
		right += width
		if pos.X < right || c < g.Frozen && pos.X-g.scroll.Offset.X < right {
			return row, c, ok
		}
	}
	return row, len(g.columns) - 1, ok
}

func (b *gridBody) Tapped(event *fyne.PointEvent) {
	g := b.grid
	if c := b.canvas(); c != nil {
		c.Focus(g)
	}
	row, column, ok := b.cellAt(event.Position)
	if b.inHeader(event.Position) && column >= 0 && g.OnHeader != nil {
		Guard(func() { g.OnHeader(column) })
	}
	if !ok {
		return
	}
	double := row == g.selected && time.Since(b.lastTap) < doubleClickTime
	b.lastTap = time.Now()
	Guard(func() {
		g.Select(row)
		if double && g.OnOpen != nil {
			b.lastTap = time.Time{}
			g.OnOpen(row)
		} else if g.OnTap != nil {
			g.OnTap(row, column)
		}
	})
}

func (b *gridBody) TappedSecondary(event *fyne.PointEvent) {
	g := b.grid
	row, _, ok := b.cellAt(event.Position)
	if !ok || g.Menu == nil {
		return
	}
	Guard(func() {
		g.Select(row)
		if items := g.Menu(row); len(items) > 0 {
			widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), b.canvas(), event.AbsolutePosition)
		}
	})
}

// pool reuses drawing objects from one paint to the next.
type pool[T any] struct {
	items []*T
	used  int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.items) {
		p.items = append(p.items, new(T))
	}
	p.used++
	return p.items[p.used-1]
}

type gridRenderer struct {
	grid    *Grid
	objects []fyne.CanvasObject
	fills   pool[canvas.Rectangle]
	texts   pool[canvas.Text]
	icons   pool[widget.Icon]
}

func (r *gridRenderer) MinSize() fyne.Size {
	g := r.grid
	size := fyne.NewSize(0, g.headerHeight()+g.rowHeight()*float32(len(g.rows)))
	for _, width := range g.widths() {
		size.Width += width
	}
	return size
}

func (r *gridRenderer) Refresh() {
	r.Layout(fyne.Size{})
	for _, icon := range r.icons.items[:r.icons.used] {
		icon.Refresh()
	}
	canvas.Refresh(r.grid.body)
}

func (r *gridRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *gridRenderer) Destroy()                     {}

func (r *gridRenderer) Layout(fyne.Size) {
	g := r.grid
	r.objects, r.fills.used, r.texts.used, r.icons.used = nil, 0, 0, 0
	if len(g.rows) == 0 {
		return
	}
	widths, offset, view, height := g.widths(), g.scroll.Offset, g.scroll.Size(), g.rowHeight()
	for i := max(0, int(offset.Y/height)); i < len(g.rows) && float32(i)*height < offset.Y+view.Height; i++ {
		row, y, back := g.rows[i], g.headerHeight()+float32(i)*height, Surface
		switch {
		case i == g.selected:
			back = theme.ColorNameSelection
		case row.Heading != "":
			back = Page
		case i%2 == 1:
			back = stripe
		}
		r.drawRow(widths, y, height, back, func(c int, x float32) {
			if c < len(row.Cells) {
				r.drawCell(row.Cells[c], g.columns[c].Align, x, y, widths[c], height)
			}
		})
		r.drawText(row.Heading, Style{Size: g.TextSize, Bold: true, Tone: Accent}, offset.X, y, view.Width, height)
	}
	r.drawRow(widths, offset.Y, g.headerHeight(), theme.ColorNameHeaderBackground, func(c int, x float32) {
		style := g.headerStyle()
		style.Align = g.columns[c].Align
		column, width := g.columns[c], widths[c]
		if side := g.TextSize * 1.4; column.Icon != nil {
			iconX := x + min(width-side, style.measure(column.Title).Width+g.cellPadding())
			if column.Align == fyne.TextAlignTrailing {
				iconX = x + max(0, width-side-style.measure(column.Title).Width-g.cellPadding())
			}
			r.drawCell(Cell{Icon: column.Icon}, column.Align, iconX, offset.Y, side, g.headerHeight())
		}
		r.drawText(column.Title, style, x, offset.Y, width, g.headerHeight())
	})
}

// drawRow draws the columns in view, and then the frozen ones over them.
func (r *gridRenderer) drawRow(widths []float32, y, height float32, back Tone, draw func(column int, x float32)) {
	g := r.grid
	left, view := g.scroll.Offset.X, g.scroll.Size().Width
	r.fill(back, left, y, view, height)
	var x, frozen float32
	for c, width := range widths {
		if c < g.Frozen {
			frozen += width
		} else if x+width > left+frozen && x < left+view {
			draw(c, x)
		}
		x += width
	}
	if frozen > 0 && left > 0 {
		r.fill(back, left, y, frozen, height)
		r.fill(Line, left+frozen, y, 1, height)
	}
	for c := range min(g.Frozen, len(widths)) {
		draw(c, left)
		left += widths[c]
	}
}

func (r *gridRenderer) drawCell(cell Cell, align fyne.TextAlign, x, y, width, height float32) {
	size := r.grid.TextSize
	style := Style{Size: size, Bold: cell.Bold, Tone: cell.Tone, Align: align}
	if cell.Fill != "" {
		r.fill(cell.Fill, x+1, y+1, width-2, height-2)
	}
	if cell.Marked {
		r.fill(Accent, x+2, y+1, width-4, height-2)
		style.Tone = theme.ColorNameForegroundOnPrimary
	}
	switch {
	case cell.Icon != nil:
		icon, side := r.icons.next(), size*1.4
		icon.ExtendBaseWidget(icon)
		icon.Resource = cell.Icon
		place(icon, x+(width-side)/2, y+(height-side)/2, side, side)
		r.objects = append(r.objects, icon)
	case cell.Detail == "":
		r.drawText(cell.Text, style, x, y, width, height)
	default:
		r.drawText(cell.Text, style, x, y+2, width, height/2)
		style = Style{Size: size * detailScale, Tone: Muted, Align: align}
		r.drawText(cell.Detail, style, x, y+height/2-1, width, height/2)
	}
}

func (r *gridRenderer) drawText(text string, style Style, x, y, width, height float32) {
	if text == "" {
		return
	}
	padding, t := r.grid.cellPadding(), r.texts.next()
	style.paint(t, style.shorten(text, width-2*padding))
	place(t, x+padding, y, width-2*padding, height)
	r.objects = append(r.objects, t)
}

func (r *gridRenderer) fill(tone Tone, x, y, width, height float32) {
	rect := r.fills.next()
	rect.FillColor = colorOf(tone)
	place(rect, x, y, width, height)
	r.objects = append(r.objects, rect)
}
