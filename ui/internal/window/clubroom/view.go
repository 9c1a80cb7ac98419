package clubroom

import (
	"context"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model/club"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/words"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// page is one of the dialog's tabs.
type page interface {
	view() fyne.CanvasObject
	show(c *club.Club)
}

// clubDialog is the open room.
type clubDialog struct {
	*Room
	dialog  *kit.Dialog
	pages   []page
	doubts  *kit.Text
	stage   *fyne.Container
	summary *kit.Text
	keep    *kit.Check
}

// Show opens the club. The folder is read behind it, so the dialog never waits.
func (r *Room) Show() {
	v := &clubDialog{Room: r, stage: container.NewStack(), summary: kit.NewText("", kit.Style{Tone: kit.Muted, Fit: kit.Shorten, Align: fyne.TextAlignTrailing})}
	register := newRegisterPage(v)
	v.pages, v.doubts = []page{register, newSeasonPage(v), newChecksPage(v)}, kit.NewText("", kit.Style{Tone: kit.Caution, Bold: true})
	var tabs *kit.Segments
	tabs = kit.NewSegments([]string{"Register", "Season", "To check"}, func(i int) {
		v.turnTo(i)
		v.dialog.Focus(tabs)
	})
	strip := kit.Across(kit.AtLeast(390, 0, tabs), v.doubts, kit.Grow(v.summary))
	v.turnTo(0)
	v.keep = parts.NewSettingTick(r, "club-register")
	v.dialog = kit.Show(r.Window(), kit.Spec{
		Title: "Club register and season", Width: 1080, Height: 680, Dismiss: "Close", Content: kit.Down(strip, kit.Grow(v.stage)),
		Tools: []fyne.CanvasObject{kit.NewButton("Another folder…", nil, v.chooseFolder), v.keep}, Focus: register.search,
	})
	r.Watch(v.dialog, v.refresh)
	v.reread()
}

func (v *clubDialog) turnTo(shown int) {
	v.stage.Objects = []fyne.CanvasObject{v.pages[shown].view()}
	v.stage.Refresh()
}

func (v *clubDialog) reread() {
	v.summary.Set("Reading the folder…")
	v.read().Finally(func(err error) {
		if !v.dialog.Closed() {
			v.refresh()
			v.dialog.Report(err)
		}
	})
}

func (v *clubDialog) refresh() {
	c := v.club
	if c == nil {
		c = &club.Club{}
	} else {
		v.summary.Set(fmt.Sprintf("%s in the folder %s", words.Count(len(c.Events), "event"), filepath.Base(v.folder.Path())))
	}
	v.keep.ShowChecked(v.Event().Season.Kept)
	var doubts []string
	if len(c.Questions) > 0 {
		doubts = append(doubts, words.Count(len(c.Questions), "question"))
	}
	if len(c.Notes) > 0 {
		doubts = append(doubts, words.Count(len(c.Notes), "note"))
	}
	v.doubts.Set(words.List(doubts, "and"))
	for _, p := range v.pages {
		p.show(c)
	}
}

func (v *clubDialog) chooseFolder() {
	events := desktop.Filter{Description: "Tournaments", Extensions: []string{"wallchart", "tou", "t", "tsh"}}
	v.ChooseFile("Choose any event in the club's folder", events, func(path string) {
		v.folder, v.club = clubfolder.New(filepath.Dir(path)), nil
		v.refresh()
		v.reread()
	})
}

// changeAnswers writes to the folder's answers, and reads the club again.
func (v *clubDialog) changeAnswers(change func(*clubfolder.Folder) error) *kit.Work {
	folder := v.folder
	return kit.Wait(v.Window(), "Remembering…", func(context.Context) error { return change(folder) }).Then(v.reread)
}
