package output

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"wallchart/model/words"
	"wallchart/reports/paper"
	"wallchart/ui/internal/kit"
)

// preview shows a job's pages one at a time, drawing them off the window's thread.
type preview struct {
	root           fyne.CanvasObject
	picture        *canvas.Image
	count, problem *kit.Text
	back, forward  *kit.Button
	// plan is the latest job asked for, and pages its answer once there is one.
	plan  func() (*paper.Preview, error)
	pages *paper.Preview
	page  int
	// busy is set while a page is drawn, and stale if another is wanted meanwhile.
	busy, stale bool
}

func newPreview() *preview {
	v := &preview{
		picture: &canvas.Image{FillMode: canvas.ImageFillContain},
		count:   kit.NewText("", kit.Style{Bold: true, Align: fyne.TextAlignCenter}),
		problem: kit.NewText("", kit.Style{Fit: kit.Wrap, Tone: kit.Caution, Align: fyne.TextAlignCenter}),
	}
	v.back = kit.NewButton("", theme.NavigateBackIcon(), func() { v.turn(-1) })
	v.forward = kit.NewButton("", theme.NavigateNextIcon(), func() { v.turn(1) })
	v.back.Importance, v.forward.Importance = widget.LowImportance, widget.LowImportance
	v.root = kit.Pad(0, 10, kit.Down(kit.Grow(kit.NewPanel(kit.Line, "", 4, kit.Pad(8, 8, v.picture))), v.problem,
		kit.Across(kit.Grow(), v.back, kit.AtLeast(150, 0, v.count), v.forward, kit.Grow())))
	return v
}

// show plans another job, and goes to its first page.
func (v *preview) show(plan func() (*paper.Preview, error)) {
	v.plan, v.pages, v.page = plan, nil, 0
	v.draw()
}

func (v *preview) turn(by int) {
	if v.pages != nil {
		v.page = max(0, min(v.pages.Pages-1, v.page+by))
		v.draw()
	}
}

func (v *preview) draw() {
	// Twice the size at which it is shown keeps small type sharp on any screen.
	const side = 1040
	if v.stale = v.busy; v.busy {
		return
	}
	v.busy = true
	plan, pages, page := v.plan, v.pages, v.page
	var picture image.Image
	kit.Background(func() (err error) {
		if pages == nil {
			pages, err = plan()
		}
		if err == nil {
			picture = pages.Picture(page, side, side)
		}
		return err
	}).Finally(func(err error) {
		if v.busy = false; v.stale {
			v.draw()
			return
		}
		v.pages, v.picture.Image = pages, picture
		v.describe(err)
	})
}

func (v *preview) describe(err error) {
	var problem string
	count, last := "No pages", 0
	if err != nil {
		problem = err.Error()
	} else {
		count, last = fmt.Sprintf("Page %d of %d", v.page+1, v.pages.Pages), v.pages.Pages-1
		problem = words.ShortList(v.pages.Warnings)
	}
	v.count.Set(count)
	v.problem.SetOrHide(kit.Sentence(problem))
	kit.SetEnabled(v.back, v.page > 0)
	kit.SetEnabled(v.forward, v.page < last)
	kit.SetVisible(v.picture, err == nil)
	v.root.Refresh()
}
