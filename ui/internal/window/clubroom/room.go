// Package clubroom shows the register and season of the folder that the tournament is saved in.
package clubroom

import (
	"context"
	"path/filepath"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/exchange/ratinglist"
	"wallchart/reports/paper"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// Links are what the room asks of the shell.
type Links struct {
	// Path is the open tournament's file.
	Path func() string
	// Print opens a job in the system's viewer.
	Print func(paper.Job)
}

// Room is a dialog over the screens. It reads no folder until the director has asked for the club.
type Room struct {
	host.Host
	Links
	// folder is the tournament's own, unless the director has turned to another.
	folder *clubfolder.Folder
	club   *club.Club
	// reading counts the reads begun, so that only the last is used.
	reading int
	// names is the register as a rating list, for the event listedFor.
	names     *ratinglist.List
	listedFor model.Sanction
}

// Recall reads the club behind the window, if this event keeps one.
func (r *Room) Recall() {
	if r.Event().Season.Kept {
		r.read().Finally(func(err error) {
			if err != nil {
				r.Say("Names cannot complete from the club's register: " + err.Error())
			}
		})
	}
}

func (r *Room) read() *kit.Work {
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
func (r *Room) Register() *ratinglist.List {
	t := r.Event()
	if r.club == nil || !t.Season.Kept {
		return nil
	}
	if r.names == nil || r.listedFor != t.Sanction {
		r.names, r.listedFor = ratinglist.New(r.club.Entrants(t)), t.Sanction
	}
	return r.names
}
