// Package output prints sheets and exports files.
package output

import (
	"wallchart/model"
	"wallchart/model/exchange/ratinglist"
	"wallchart/reports/paper"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/window/host"
)

// Links are what the room asks of the shell.
type Links struct {
	// Reveal starts the prize-giving on the projector.
	Reveal func()
	// RatingList returns the list in use, or nil.
	RatingList func() *ratinglist.List
	// JobInView is what the screen in view would print, and RoundInView the round on the Round screen.
	JobInView   func() paper.Job
	RoundInView func(*model.Division) int
	// QRLinks returns where printed QR codes lead, which is nowhere until phones are asked for.
	QRLinks func() paper.Links
	// ChooseNewFolder asks for the name and place of a folder to make.
	ChooseNewFolder func(title, name string, chosen func(path string))
	// OpenDocument hands a file to the system's viewer, from any goroutine.
	OpenDocument func(path string) error
	// Progress shows a meter with a Cancel button until end is called. Any goroutine may move it.
	Progress func(message string, cancel func()) (move func(done, total int), end func())
}

// Room has no screen: it is dialogs over the others.
type Room struct {
	host.Host
	Links
}

const printTopic host.Topic = "print"

var pdfFiles = desktop.Filter{Description: "PDF", Extensions: []string{"pdf"}}

// PrintRound prints the director's chosen set of sheets for the round on screen.
func (s *Room) PrintRound() { s.PrintRoundNumber(s.RoundInView(s.Division())) }

// PrintRoundNumber is PrintRound for a given round.
func (s *Room) PrintRoundNumber(n int) {
	d := s.Division()
	s.print(paper.Job{Sheets: paper.RoundSheets(s.Event()), Divisions: []model.DivisionID{d.ID}, Round: n})
}

// PrintRoundForAll prints the round's sheets of every division.
func (s *Room) PrintRoundForAll() { s.print(paper.Job{Sheets: paper.RoundSheets(s.Event())}) }
