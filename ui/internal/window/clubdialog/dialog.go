// Package clubdialog is the dialog that shows the register and season of the folder in which the event is saved.
package clubdialog

import (
	"context"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/exchange/ratinglist"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// Club holds what has been read from a club's folder. Nothing is read until the director asks for the club.
type Club struct {
	host.Host
	// Print opens a job in the system's viewer. The shell sets it.
	Print func(paper.Job)
	// Loaded is called when the register has been read for an event that has just been opened.
	Loaded func()
	// folder is the tournament's own, unless the director has chosen another.
	folder *clubfolder.Folder
	club   *club.Club
	// reading counts the reads begun, so that only the last is used.
	reading int
	// names is the register as a rating list, for the event listedFor.
	names     *ratinglist.List
	listedFor model.Sanction
}

// LoadRegister reads the folder in the background, if this event takes names from the club's register.
func (r *Club) LoadRegister() {
	if path := r.Path(); r.Event().Season.Kept {
		r.read().Finally(func(err error) {
			if err != nil {
				r.Say("Names cannot complete from the club's register: " + err.Error())
			} else if r.Path() == path {
				r.Loaded()
			}
		})
	}
}

// Known returns the club as last read, or nil if the event does not take names from it.
func (r *Club) Known() *club.Club {
	if !r.Event().Season.Kept {
		return nil
	}
	return r.club
}

// FolderOf returns the folder of an event's file. If that is the register's, only what has changed is read again.
func (r *Club) FolderOf(path string) *clubfolder.Folder {
	if r.folder != nil && r.folder.Path() == filepath.Dir(path) {
		return r.folder
	}
	return clubfolder.New(filepath.Dir(path))
}

// Read reads the event's own folder as it is now, and the next key waits for it.
func (r *Club) Read(use func(*club.Club)) *kit.Work {
	folder := r.FolderOf(r.Path())
	return kit.Compute(r.Window(), "Reading the club's folder…", func() (*club.Club, error) { return folder.Read(context.Background()) }, use)
}

func (r *Club) read() *kit.Work {
	if r.folder == nil {
		r.folder = clubfolder.New(filepath.Dir(r.Path()))
	}
	r.reading++
	var c *club.Club
	folder, mine := r.folder, r.reading
	return kit.Background(func() (err error) {
		c, err = folder.Read(context.Background())
		return err
	}).Then(func() {
		if mine == r.reading {
			r.club, r.names = c, nil
		}
	})
}

// Register returns the club's people for completing names, or nil if there is none to use.
func (r *Club) Register() *ratinglist.List {
	t := r.Event()
	if r.Known() == nil {
		return nil
	}
	if r.names == nil || r.listedFor != t.Sanction {
		r.names, r.listedFor = ratinglist.New(r.club.Entrants(t)), t.Sanction
	}
	return r.names
}

// openDialog is the dialog while it is on screen.
type openDialog struct {
	*Club
	dialog   *kit.Dialog
	register *registerPage
	tables   []*tablePage
	// season is by the rules that the open event keeps.
	season  *club.Season
	checks  *checksPage
	doubts  *kit.Text
	body    *fyne.Container
	summary *kit.Text
	keep    *kit.Check
}

// Show opens the dialog at once, and reads the folder in the background.
func (r *Club) Show() {
	v := &openDialog{Club: r, summary: kit.NewText("", kit.Style{Tone: kit.Muted, Fit: kit.Shorten, Align: fyne.TextAlignTrailing})}
	v.register, v.checks = newRegisterPage(v), newChecksPage(v)
	titles, pages := []string{"Register"}, []fyne.CanvasObject{v.register.root}
	for _, kind := range reports.ClubTables() {
		v.tables = append(v.tables, newTablePage(v, kind))
		titles, pages = append(titles, kind.Title), append(pages, v.tables[len(v.tables)-1].root)
	}
	titles, pages = append(titles, "To check"), append(pages, v.checks.root)
	v.doubts = kit.NewText("", kit.Style{Tone: kit.Caution, Bold: true})
	var tabs *kit.Segments
	tabs = kit.NewSegments(titles, func(i int) {
		v.body.Objects[0] = pages[i]
		v.body.Refresh()
		v.dialog.Focus(tabs)
	})
	strip := kit.Across(kit.AtLeast(620, 0, tabs), v.doubts, kit.Grow(v.summary))
	v.body = container.NewStack(v.register.root)
	v.keep = parts.NewSettingTick(r, "club-register")
	v.dialog = kit.Show(r.Window(), kit.Spec{
		Title: "Club register and season", Width: 1080, Height: 680, Dismiss: "Close", Content: kit.Down(strip, kit.Grow(v.body)),
		Tools: []fyne.CanvasObject{kit.NewButton("Another folder…", nil, v.chooseFolder), v.keep}, Focus: v.register.search,
	})
	counted := r.Event().IsInSeason()
	r.Watch(v.dialog, func() {
		v.refresh()
		if counted != r.Event().IsInSeason() { // the season is read from the files
			counted = !counted
			v.reread()
		}
	})
	v.reread()
}

func (v *openDialog) reread() {
	v.summary.Set("Reading the folder…")
	v.read().Finally(func(err error) {
		if !v.dialog.Closed() {
			v.refresh()
			v.dialog.Report(err)
		}
	})
}

func (v *openDialog) refresh() {
	c := v.club
	if c == nil {
		c = &club.Club{}
	} else {
		v.summary.Set(fmt.Sprintf("%s in the folder %s", words.Count(len(c.Events), "event"), filepath.Base(v.folder.Path())))
	}
	v.keep.ShowChecked(v.Event().Season.Kept)
	questions, notes := parts.CountIfAny(len(c.Questions), "question"), parts.CountIfAny(len(c.Notes), "note")
	v.doubts.Set(words.Join(" and ", questions, notes))
	v.register.show(c)
	var err error
	if v.season, err = c.Season(v.Event().Season, ""); err != nil {
		v.season = &club.Season{Notes: []string{kit.Sentence(err.Error())}}
	}
	for _, page := range v.tables {
		page.show(c)
	}
	v.checks.show(c)
}

func (v *openDialog) chooseFolder() {
	v.ChooseFile("Choose any event in the club's folder", host.EventFiles, func(path string) {
		v.folder, v.club = clubfolder.New(filepath.Dir(path)), nil
		v.refresh()
		v.reread()
	})
}

// changeAnswers changes the folder's record of which names are the same person, and reads the club again.
func (v *openDialog) changeAnswers(change func(*clubfolder.Folder) error) *kit.Work {
	folder := v.folder
	return kit.Wait(v.Window(), "Remembering…", func(context.Context) error { return change(folder) }).Then(v.reread)
}
