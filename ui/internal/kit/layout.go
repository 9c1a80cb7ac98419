package kit

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

const gap = 8

func place(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
}

// SetVisible shows or hides an object.
func SetVisible(o fyne.CanvasObject, visible bool) {
	if visible && !o.Visible() {
		o.Show()
	} else if !visible && o.Visible() {
		o.Hide()
	}
}

// SetEnabled enables or disables a control.
func SetEnabled(o fyne.Disableable, enabled bool) {
	if enabled && o.Disabled() {
		o.Enable()
	} else if !enabled && !o.Disabled() {
		o.Disable()
	}
}

// Pad surrounds content with space.
func Pad(vertical, horizontal float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), content)
}

// AtLeast gives content a minimum size.
func AtLeast(width, height float32, content fyne.CanvasObject) *fyne.Container {
	strut := canvas.NewRectangle(color.Transparent)
	strut.SetMinSize(fyne.NewSize(width, height))
	return container.NewStack(strut, content)
}

// Across sets objects side by side. Those wrapped in Grow share the spare width.
func Across(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&lineLayout{across: true, gap: gap}, objects...)
}

// Down stacks objects. Those wrapped in Grow share the spare height.
func Down(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&lineLayout{gap: gap}, objects...)
}

// Tight removes the gaps from an Across or a Down.
func Tight(line *fyne.Container) *fyne.Container {
	line.Layout.(*lineLayout).gap = 0
	return line
}

// growLayout fills its container, as a stack does. Only Grow uses it, so it marks the containers that grow.
var growLayout fyne.Layout = struct{ stackLayout }{layout.NewStackLayout()}

type stackLayout = fyne.Layout

// Grow marks content to take the spare room of an Across or a Down. With no
// content it is a spacer.
func Grow(content ...fyne.CanvasObject) *fyne.Container {
	return container.New(growLayout, content...)
}

func grows(o fyne.CanvasObject) bool {
	c, ok := o.(*fyne.Container)
	return ok && c.Layout == growLayout
}

// lineLayout lays out an Across or a Down. Unlike Fyne's border layout, it keeps Tab order the same as reading order.
type lineLayout struct {
	across bool
	gap    float32
	// size and lengths are those of the last call to Layout. size is zero while Layout runs.
	size    fyne.Size
	lengths []float32
}

// turn swaps width and height for an Across, so that the same code serves both directions.
func (l *lineLayout) turn(s fyne.Size) fyne.Size {
	if l.across {
		return fyne.NewSize(s.Height, s.Width)
	}
	return s
}

// measure returns the minimum length of each visible object, and the line's minimum length and breadth.
func (l *lineLayout) measure(objects []fyne.CanvasObject) (lengths []float32, total fyne.Size) {
	lengths, total.Height = make([]float32, 0, len(objects)), -l.gap
	for _, o := range objects {
		if o.Visible() {
			size := l.turn(o.MinSize())
			lengths = append(lengths, size.Height)
			total = fyne.NewSize(max(total.Width, size.Width), total.Height+size.Height+l.gap)
		}
	}
	return lengths, fyne.NewSize(total.Width, max(0, total.Height))
}

// MinSize also lays the line out again if an object has grown or shrunk. Fyne
// calls it before each paint, but remembers only one container to lay out again, and
// so misses this one if an object later in the window changes size in the same frame.
func (l *lineLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	lengths, total := l.measure(objects)
	if !l.size.IsZero() && !slices.Equal(lengths, l.lengths) {
		l.Layout(objects, l.size)
		_, total = l.measure(objects)
	}
	return l.turn(total)
}

func (l *lineLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.size = fyne.Size{}
	var growing float32
	var visible []fyne.CanvasObject
	for _, o := range objects {
		if o.Visible() {
			visible = append(visible, o)
			if grows(o) {
				growing++
			}
		}
		if !l.across {
			// Wrapped text knows its height only once it has its width.
			o.Resize(fyne.NewSize(size.Width, o.Size().Height))
		}
	}
	room := l.turn(size)
	lengths, least := l.measure(visible)
	spare := max(0, room.Height-least.Height)
	var at float32
	for i, length := range lengths {
		if grows(visible[i]) {
			length += spare / growing
		}
		origin, extent := l.turn(fyne.NewSize(0, at)), l.turn(fyne.NewSize(room.Width, length))
		place(visible[i], origin.Width, origin.Height, extent.Width, extent.Height)
		at += length + l.gap
	}
	l.size, l.lengths = size, lengths
}
