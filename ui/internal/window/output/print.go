// Package output is the dialogs that print sheets, export files and finish the event.
package output

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/ratinglist"
	"wallchart/model/words"
	"wallchart/reports/logo"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// Dialogs print and export. The shell sets the fields.
type Dialogs struct {
	host.Host
	// Reveal starts the prize-giving on the projector.
	Reveal func()
	// UpdateSite publishes the club's site, and NextEvening starts its next evening.
	UpdateSite, NextEvening func()
	// RatingList returns the list in use, or nil.
	RatingList func() *ratinglist.List
	// JobInView is what the screen in view would print, and RoundInView the round on the Round screen.
	JobInView   func() paper.Job
	RoundInView func(*model.Division) int
	// QRLinks returns where printed QR codes lead, which is nowhere until phones are asked for.
	QRLinks func() paper.Links
	// OpenDocument hands a file to the system's viewer, from any goroutine.
	OpenDocument func(path string) error
	// Progress shows a meter with a Cancel button until end is called. Any goroutine may move it.
	Progress func(message string, cancel func()) (move func(done, total int), end func())
}

// PrintRound prints the director's chosen set of sheets for the round on screen.
func (s *Dialogs) PrintRound() { s.PrintRoundNumber(s.RoundInView(s.Division())) }

// PrintRoundNumber is PrintRound for a given round.
func (s *Dialogs) PrintRoundNumber(n int) { s.PrintRoundFor(n, []model.DivisionID{s.Division().ID}) }

// PrintRoundForAll prints the round's sheets of every division.
func (s *Dialogs) PrintRoundForAll() { s.PrintRoundFor(0, nil) }

// PrintRoundFor prints round n of some divisions.
func (s *Dialogs) PrintRoundFor(n int, divisions []model.DivisionID) {
	s.PrintJob(paper.Job{Sheets: paper.RoundSheets(s.Event()), Divisions: divisions, Round: n})
}

func (s *Dialogs) jobName(job paper.Job) string {
	name := []string{s.Event().Name}
	if len(job.Divisions) == 1 && len(s.Event().Divisions) > 1 {
		name = append(name, s.Event().Division(job.Divisions[0]).Name)
	}
	if job.Round > 0 && !s.Event().DropsIn() {
		name = append(name, words.Span("round", job.Round, job.Round))
	}
	if len(job.Sheets) == 1 {
		name = append(name, string(job.Sheets[0]))
	}
	return strings.Join(name, " ")
}

// PrintJob opens a job in the system's viewer. Each gets a folder of its own,
// since a viewer keeps the last file locked.
func (s *Dialogs) PrintJob(job paper.Job) {
	name := words.FileName(s.jobName(job)) + ".pdf"
	s.render(job, func(pdf []byte) (string, error) {
		folder, err := os.MkdirTemp("", "wallchart-print-")
		if err != nil {
			return "", err
		}
		path := filepath.Join(folder, name)
		if err := writeBytes(path, pdf); err != nil {
			return "", err
		}
		if err := s.OpenDocument(path); err != nil {
			return "", fmt.Errorf("%w. The sheets are in %s", err, path)
		}
		return "Opened in your PDF viewer: print from there", nil
	})
}

func (s *Dialogs) savePDF(job paper.Job) {
	s.ChooseTarget("Save as PDF", s.jobName(job), fileType("PDF", "pdf"), func(path string) *kit.Work {
		s.render(job, func(pdf []byte) (string, error) { return "Saved " + path, writeBytes(path, pdf) })
		return kit.Ended(nil)
	})
}

func writeBytes(path string, content []byte) error {
	return exchange.WriteFile(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// render draws a job and delivers it off the window's thread, so results can still be typed.
func (s *Dialogs) render(job paper.Job, deliver func(pdf []byte) (message string, err error)) {
	ctx, cancel := context.WithCancel(context.Background())
	move, end := s.Progress("Preparing the sheets…", cancel)
	t := s.Event()
	job.Now, job.Progress, job.Links = s.Now(), move, s.QRLinks()
	var warnings []string
	var message string
	kit.Background(func() (err error) {
		var pdf bytes.Buffer
		warnings, err = paper.WritePDF(&pdf, t, job)
		if ctx.Err() != nil {
			return kit.ErrCancelled
		} else if err == nil {
			message, err = deliver(pdf.Bytes())
		}
		return err
	}).Finally(func(err error) {
		end()
		cancel()
		if !errors.Is(err, kit.ErrCancelled) {
			s.Say(message)
			s.reportPrinting(warnings, err)
		}
	})
}

func (s *Dialogs) reportPrinting(warnings []string, err error) {
	headline, tell := "Check the sheets before you post them: ", func() {
		kit.ShowNotes(s.Window(), "The sheets are ready", "Check this before you post them.", warnings)
	}
	if err != nil {
		headline, warnings, tell = "Nothing was printed: ", []string{err.Error()}, func() { s.Complain("Nothing was printed", err) }
	}
	switch {
	case len(warnings) == 0:
	case s.TypingResults():
		offers := []kit.Offer{{Label: "OK"}}
		if len(warnings) > 1 {
			offers = append(offers, kit.Offer{Label: fmt.Sprintf("All %d…", len(warnings)), Run: tell})
		}
		s.Notify(host.Notice{Topic: "print", Text: kit.Sentence(headline + warnings[0]), Offers: offers})
	default:
		tell()
	}
}

// EditStationery edits the paper, the logo and the round's sheets.
func (s *Dialogs) EditStationery() {
	t := s.Event()
	form, logo := parts.NewSettingsForm(t, setup.Printing.Settings()), t.Stationery.Logo
	logoState := kit.NewText("", kit.Style{Fit: kit.Shorten})
	setLogo := func(picture []byte) {
		logo = picture
		logoState.Set("Printed at the head of each page")
		if len(picture) == 0 {
			logoState.Set("None")
		}
	}
	setLogo(logo)
	offered := paper.RoundSheetChoices(t)
	checks, boxes := map[model.SheetName]*kit.Check{}, container.NewGridWithColumns(2)
	for _, sheet := range paper.SheetsFor(t) {
		if slices.Contains(offered, sheet.Name) {
			checks[sheet.Name] = kit.NewCheck(sheet.Title, slices.Contains(paper.RoundSheets(t), sheet.Name), nil)
			boxes.Add(checks[sheet.Name])
		}
	}
	save := func() (director.Change, error) {
		unticked := func(sheet model.SheetName) bool { return checks[sheet] == nil || !checks[sheet].Checked }
		return setup.SetStationery(t, form.Edited(), logo, slices.DeleteFunc(slices.Clone(offered), unticked)), nil
	}
	choose, remove := kit.NewButton("Choose…", nil, func() { s.chooseLogo(setLogo) }), kit.NewButton("Remove", nil, func() { setLogo(nil) })
	parts.Form{Title: string(setup.Printing), Width: 660, Change: save}.Show(s, form.View,
		kit.Field("Logo", kit.Across(kit.Grow(logoState), choose, remove)), kit.Field("“Print round” prints", boxes))
}

func (s *Dialogs) chooseLogo(use func(logo []byte)) {
	s.ChooseFile("Choose a logo", fileType("Pictures", "png", "jpg", "jpeg"), func(path string) {
		kit.Compute(s.Window(), "Reading the picture…", func() ([]byte, error) { return readLogo(path) }, use).
			Finally(func(err error) { s.Complain("That picture cannot be used", err) })
	})
}

func readLogo(path string) ([]byte, error) {
	const largest = 20 << 20
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	picture, err := io.ReadAll(io.LimitReader(file, largest+1))
	if err != nil {
		return nil, err
	}
	if len(picture) > largest {
		return nil, errors.New("it is larger than the limit of 20 MB")
	}
	return logo.Prepare(picture)
}
