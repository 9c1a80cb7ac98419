// Package newevent starts a tournament.
package newevent

import (
	"wallchart/model"
	"wallchart/model/exchange/rosterfile"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// Links are what the room asks of the shell.
type Links struct {
	// Folder is where new tournaments go, and ChoosePath asks for another place.
	Folder     func() string
	ChoosePath func(title, name string, chosen func(path string))
	// Create saves a tournament and opens it.
	Create func(path string, t *model.Tournament) *kit.Work
	// PreviewRoster shows who a file would bring into the open tournament.
	PreviewRoster func(path string)
	PreviewList   func(*rosterfile.Roster)
}

// Room has no screen, and needs no open tournament.
type Room struct {
	host.Host
	Links
}
