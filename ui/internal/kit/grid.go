package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Column describes a column of a Grid.
type Column struct {
	Title string
	Align fyne.TextAlign
	// Grow columns share the spare width, and are the ones shortened when there is too little.
	Grow bool
	// Yields makes a Grow column the first to be shortened.
	Yields bool
	// Icon is drawn beside the title, such as an arrow for the order of the rows.
	Icon fyne.Resource
}

// Cell is one cell of a Grid.
type Cell struct {
	Text string
	// Detail is a second, smaller line.
	Detail string
	Bold   bool
	Tone   Tone
	// Fill, if not empty, is the cell's own background.
	Fill Tone
	// Icon is drawn in place of text.
	Icon fyne.Resource
	// Marked cells are highlighted.
	Marked bool
}

// Row is a row of cells, or a heading across the grid.
type Row struct {
	Heading string
	Cells   []Cell
}

// Grid is a read-only table that draws only what is in view and sizes its own
// columns. Fyne's table redraws each time a column's width is set, which takes
// seconds on a large wall chart.
type Grid struct {
	widget.BaseWidget
	// Empty says what to do next when there are no rows.
	Empty string
	// Frozen is how many columns stay put when the grid scrolls sideways.
	Frozen   int
	TextSize float32
	// OnSelect is called when a row is selected, and OnOpen on a double click or Enter.
	OnSelect, OnOpen func(row int)
	OnTap            func(row, column int)
	// OnHeader is called on a click on a column's title.
	OnHeader func(column int)
	// OnRune is given what is typed while the grid has the focus.
	OnRune func(rune)
	// Menu gives the items of a row's right-click menu.
	Menu func(row int) []*fyne.MenuItem

	columns  []Column
	rows     []Row
	natural  []float32
	twoLines bool
	selected int
	body     *gridBody
	scroll   *container.Scroll
	frame    *Panel
	empty    *Text
}

// NewGrid returns a grid with no rows.
func NewGrid() *Grid {
	g := &Grid{selected: -1, TextSize: BodySize}
	g.ExtendBaseWidget(g)
	g.body = &gridBody{grid: g}
	g.body.ExtendBaseWidget(g.body)
	g.scroll = container.NewScroll(g.body)
	g.scroll.OnScrolled = func(fyne.Position) { g.body.Refresh() }
	g.empty = NewText("", Style{Fit: Wrap, Tone: Muted, Size: 15, Align: fyne.TextAlignCenter})
	g.frame = NewPanel(Surface, Line, 3, container.NewStack(Pad(1, 1, g.scroll), Pad(0, 40, g.empty)))
	return g
}

// CreateRenderer is part of fyne.Widget.
func (g *Grid) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(g.frame) }

// Resize is part of fyne.Widget. It fits the columns to the new width.
func (g *Grid) Resize(size fyne.Size) {
	if size != g.Size() {
		g.BaseWidget.Resize(size)
		g.scroll.Refresh()
	}
}

// Set replaces the contents, keeping the selected row number if it still exists.
func (g *Grid) Set(columns []Column, rows []Row) {
	g.columns, g.rows = columns, rows
	if len(rows) == 0 {
		g.columns = nil
	}
	g.measure()
	if g.selected >= len(rows) {
		g.selected = -1
	}
	g.empty.Set(g.Empty)
	SetVisible(g.empty, len(rows) == 0)
	g.scroll.Refresh()
}

// Rows returns the contents.
func (g *Grid) Rows() []Row { return g.rows }

// Selected returns the selected row, or -1.
func (g *Grid) Selected() int { return g.selected }

// Select selects a row and scrolls to it. A row that does not exist selects none.
func (g *Grid) Select(row int) {
	if row < 0 || row >= len(g.rows) {
		row = -1
	}
	g.selected = row
	if row >= 0 && g.scroll.Size().Height > 0 {
		top := float32(row) * g.rowHeight()
		lowest := top + g.headerHeight() + g.rowHeight() - g.scroll.Size().Height
		g.scroll.ScrollToOffset(fyne.NewPos(g.scroll.Offset.X, max(0, min(top, max(lowest, g.scroll.Offset.Y)))))
	}
	g.body.Refresh()
	if g.OnSelect != nil {
		g.OnSelect(row)
	}
}

// Rewind goes back to the top, with nothing selected.
func (g *Grid) Rewind() {
	g.scroll.ScrollToOffset(fyne.Position{})
	g.Select(-1)
}

// rowsInView returns how many rows fit without scrolling.
func (g *Grid) rowsInView() int {
	return max(1, int((g.Size().Height-2-g.headerHeight())/g.rowHeight()))
}

// Navigate moves the selection if key is an up, down or page key.
func (g *Grid) Navigate(key *fyne.KeyEvent) bool {
	step := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -g.rowsInView(), fyne.KeyPageDown: g.rowsInView(),
	}[key.Name]
	if step != 0 {
		g.Select(max(0, min(len(g.rows)-1, g.selected+step)))
	}
	return step != 0
}

// TypedKey is part of fyne.Focusable.
func (g *Grid) TypedKey(key *fyne.KeyEvent) {
	Guard(func() {
		switch {
		case g.Navigate(key):
		case key.Name == fyne.KeyHome:
			g.Select(0)
		case key.Name == fyne.KeyEnd:
			g.Select(len(g.rows) - 1)
		case key.Name == fyne.KeyLeft:
			g.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(160, 0)})
		case key.Name == fyne.KeyRight:
			g.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(-160, 0)})
		case IsEnter(key) && g.OnOpen != nil && g.selected >= 0:
			g.OnOpen(g.selected)
		default:
			DialogKey(key)
		}
	})
}

// TypedRune is part of fyne.Focusable.
func (g *Grid) TypedRune(r rune) {
	if g.OnRune != nil {
		Guard(func() { g.OnRune(r) })
	}
}

// FocusGained is part of fyne.Focusable.
func (g *Grid) FocusGained() { g.frame.SetTones(Surface, Accent) }

// FocusLost is part of fyne.Focusable.
func (g *Grid) FocusLost() { g.frame.SetTones(Surface, Line) }

// NumberColumn returns a column aligned for figures.
func NumberColumn(title string) Column { return Column{Title: title, Align: fyne.TextAlignTrailing} }

// TickCell returns a cell that shows a tick box.
func TickCell(ticked bool) Cell {
	if ticked {
		return Cell{Icon: theme.NewPrimaryThemedResource(theme.CheckButtonCheckedIcon())}
	}
	return Cell{Icon: theme.CheckButtonIcon()}
}

// NewSearchBox returns a field that fills a grid as the user types. The arrow
// keys move through the grid without leaving the field.
func NewSearchBox(placeholder string, grid *Grid, search func(query string)) *Entry {
	entry := NewEntry("", placeholder)
	entry.OnChanged = func(query string) {
		search(query)
		grid.Select(0)
	}
	entry.OnKey = grid.Navigate
	return entry
}
