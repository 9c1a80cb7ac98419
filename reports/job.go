package reports

import (
	"errors"
	"io"
	"time"

	"wallchart/model"
)

// Job says what to print.
type Job struct {
	Sheets []model.SheetName
	// Divisions is empty for all of them.
	Divisions []model.DivisionID
	// Round is 0 for each division's own.
	Round int
	// Paper is empty for the tournament's, or failing that the region's.
	Paper                                    model.Paper
	Blank, ByRank, PagePerClub, NextOpponent bool
	Now                                      time.Time
	Progress                                 func(done, total int)
}

var errNotYet = errors.New("printing is not built yet")

// WritePDF prints a job.
func WritePDF(w io.Writer, t *model.Tournament, job Job) (warnings []string, err error) {
	return nil, errNotYet
}

// WriteHTML writes the event as one web page.
func WriteHTML(w io.Writer, t *model.Tournament, now time.Time) error { return errNotYet }
