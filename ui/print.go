package ui

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/reports"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/kit"
)

var pdfFiles = desktop.Filter{Description: "PDF", Extensions: []string{"pdf"}}

// printOption is a tick box that only some sheets heed.
type printOption struct {
	label  string
	value  *bool
	sheets []model.SheetName
}

// printScreen offers to print what is on the screen, or any other sheet.
func (s *shell) printScreen() {
	d := s.division()
	if d == nil {
		return
	}
	job, sheets := s.frame.screen().printJob(), reports.Sheets()
	options := []printOption{
		{"Blank, to fill in by hand", &job.Blank, []model.SheetName{reports.WallChartSheet, reports.SlipsSheet, reports.ScoreCardsSheet}},
		{"Sort by rank", &job.ByRank, []model.SheetName{reports.WallChartSheet}},
		{"A page for each club or school", &job.PagePerClub, []model.SheetName{reports.AlphabeticalSheet, reports.RosterSheet}},
		{"Show the next opponent", &job.NextOpponent, []model.SheetName{reports.StandingsSheet}},
	}
	checks, summary := kit.Tight(kit.Down()), kit.Hint("")
	for _, o := range options {
		checks.Add(kit.NewCheck(o.label, *o.value, func(on bool) { *o.value = on }))
	}
	choose := func(i int) {
		job.Sheets = []model.SheetName{sheets[i].Name}
		summary.Set(sheets[i].Summary)
		for j, o := range options {
			kit.SetVisible(checks.Objects[j], slices.Contains(o.sheets, sheets[i].Name))
		}
		checks.Refresh()
	}
	sheet := kit.NewSelect(kit.Titles(sheets, func(i reports.SheetInfo) string { return i.Title }),
		slices.IndexFunc(sheets, func(i reports.SheetInfo) bool { return i.Name == job.Sheets[0] }), choose)
	choose(sheet.SelectedIndex())
	scope, round := kit.NewSelect([]string{divisionTitle(d), "All divisions"}, 0, nil), kit.NewNumberEntry(job.Round, "Latest")
	paper := paperSelect(s.event().Stationery.Paper, func(p model.Paper) { job.Paper = p })
	with := func(send func(reports.Job)) func() error {
		return func() (err error) {
			if job.Round, err = round.Number("the round"); err != nil {
				return err
			}
			if job.Divisions = nil; scope.SelectedIndex() == 0 {
				job.Divisions = []model.DivisionID{d.ID}
			}
			send(job)
			return nil
		}
	}
	scopeRow := kit.Field("For", scope)
	kit.SetVisible(scopeRow, len(s.event().Divisions) > 1)
	kit.Show(s.win, kit.Spec{
		Title: "Print", Width: 600, Actions: []kit.Action{{Label: "Print", Run: with(s.print)}, {Label: "Save as PDF…", Run: with(s.savePDF)}},
		Content: kit.Down(kit.Field("Sheet", sheet), kit.Field("", kit.AtLeast(0, 36, summary)), scopeRow, kit.NumberField("Round", round, ""),
			kit.Field("Paper", paper), kit.Field("", kit.AtLeast(0, 68, checks))),
	})
}

func paperSelect(current model.Paper, changed func(model.Paper)) *kit.Select {
	papers := []model.Paper{"", model.A4, model.Letter, model.A3}
	return kit.NewSelect([]string{"The usual size here", "A4", "Letter", "A3"}, slices.Index(papers, current), func(i int) { changed(papers[i]) })
}

// printRound prints the director's chosen set of sheets for the round on screen.
func (s *shell) printRound() {
	d := s.division()
	s.print(reports.Job{Sheets: reports.RoundSheets(s.event()), Divisions: []model.DivisionID{d.ID}, Round: s.frame.round.round(d)})
}

func (s *shell) printRoundForAll() { s.print(reports.Job{Sheets: reports.RoundSheets(s.event())}) }

func (s *shell) jobName(job reports.Job) string {
	words := []string{s.event().Name}
	if len(job.Divisions) == 1 && len(s.event().Divisions) > 1 {
		words = append(words, s.event().Division(job.Divisions[0]).Name)
	}
	if job.Round > 0 {
		words = append(words, span("round", job.Round, job.Round))
	}
	if len(job.Sheets) == 1 {
		words = append(words, string(job.Sheets[0]))
	}
	return strings.Join(words, " ")
}

// print opens a job in the system's viewer. Each gets a folder of its own,
// since a viewer keeps the last file locked.
func (s *shell) print(job reports.Job) {
	name := fileName(s.jobName(job)) + ".pdf"
	s.render(job, func(pdf []byte) (string, error) {
		folder, err := os.MkdirTemp("", "wallchart-print-")
		if err != nil {
			return "", err
		}
		path := filepath.Join(folder, name)
		if err := writeBytes(path, pdf); err != nil {
			return "", err
		}
		if err := s.openDocument(path); err != nil {
			return "", fmt.Errorf("%w. The sheets are in %s", err, path)
		}
		return "Opened in your PDF viewer: print from there", nil
	})
}

func (s *shell) savePDF(job reports.Job) {
	s.chooseTarget("Save as PDF", s.jobName(job), pdfFiles, func(path string) error {
		s.render(job, func(pdf []byte) (string, error) { return "Saved " + path, writeBytes(path, pdf) })
		return nil
	})
}

func writeBytes(path string, content []byte) error {
	return exchange.WriteFile(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// render draws a job and delivers it off the window's thread, so results can still be typed.
func (s *shell) render(job reports.Job, deliver func(pdf []byte) (message string, err error)) {
	t, frame := s.event(), s.frame
	job.Now = s.now()
	job.Progress = frame.status.startProgress("Preparing the sheets…")
	var warnings []string
	var message string
	err := errors.New("the sheets could not be drawn")
	s.background(func() {
		var pdf bytes.Buffer
		var drawErr error
		if warnings, drawErr = reports.WritePDF(&pdf, t, job); drawErr != nil {
			err = drawErr
			return
		}
		message, err = deliver(pdf.Bytes())
	}, func() {
		if s.frame == frame {
			frame.status.endProgress(message)
		}
		s.reportPrinting(warnings, err)
	})
}

func (s *shell) reportPrinting(warnings []string, err error) {
	headline, tell := "Check the sheets before you post them: ", func() { s.showNotes("The sheets are ready", "Check this before you post them.", warnings) }
	if err != nil {
		headline, warnings, tell = "Nothing was printed: ", []string{err.Error()}, func() { s.complain("Nothing was printed", err) }
	}
	switch {
	case len(warnings) == 0:
	case s.typingResults():
		notices := s.frame.notices
		offers := []offer{notices.dismiss(printTopic, "OK", nil)}
		if len(warnings) > 1 {
			offers = append(offers, notices.dismiss(printTopic, fmt.Sprintf("All %d…", len(warnings)), tell))
		}
		notices.show(printTopic, kit.Sentence(headline+warnings[0]), offers...)
	default:
		tell()
	}
}
