package output

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"wallchart/model/exchange"
	"wallchart/model/words"
	"wallchart/reports/paper"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

func (s *Room) jobName(job paper.Job) string {
	name := []string{s.Event().Name}
	if len(job.Divisions) == 1 && len(s.Event().Divisions) > 1 {
		name = append(name, s.Event().Division(job.Divisions[0]).Name)
	}
	if job.Round > 0 {
		name = append(name, words.Span("round", job.Round, job.Round))
	}
	if len(job.Sheets) == 1 {
		name = append(name, string(job.Sheets[0]))
	}
	return strings.Join(name, " ")
}

// print opens a job in the system's viewer. Each gets a folder of its own,
// since a viewer keeps the last file locked.
func (s *Room) print(job paper.Job) {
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

func (s *Room) savePDF(job paper.Job) {
	s.ChooseTarget("Save as PDF", s.jobName(job), pdfFiles, func(path string) *kit.Work {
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
func (s *Room) render(job paper.Job, deliver func(pdf []byte) (message string, err error)) {
	ctx, cancel := context.WithCancel(context.Background())
	move, end := s.Progress("Preparing the sheets…", cancel)
	t := s.Event()
	job.Now, job.Progress, job.Links = s.Now(), move, s.QRLinks()
	var warnings []string
	var message string
	kit.Background(func() (err error) {
		var pdf bytes.Buffer
		if warnings, err = paper.WritePDF(&pdf, t, job); ctx.Err() != nil {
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

func (s *Room) reportPrinting(warnings []string, err error) {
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
		s.Notify(host.Notice{Topic: printTopic, Text: kit.Sentence(headline + warnings[0]), Offers: offers})
	default:
		tell()
	}
}
