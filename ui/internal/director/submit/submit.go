// Package submit makes what an event's association takes for rating: its files, and a covering note.
package submit

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/tsh"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/setup"
)

// Submission is some divisions of an event, to be rated.
type Submission struct {
	Event     *model.Tournament
	Divisions []*model.Division
	// Newcomers are players who have a rating here, but whom the director knows to be new to the association.
	Newcomers map[model.PlayerID]bool
	Today     model.Date
}

// Paths returns what Write may make in a folder: the main event's file, the play-off's, and the note.
func (s Submission) Paths(folder string) [3]string {
	name := filepath.Join(folder, words.FileName(s.Event.Name))
	main := name + map[setup.Submission]string{setup.TOUFile: ".tou", setup.NASPAFile: ".tsh"}[setup.SubmissionOf(s.Event)]
	playoff := exchange.PlayoffPath(main)
	if setup.SubmissionOf(s.Event) == setup.TshFolder {
		main, playoff = filepath.Join(name, tsh.ConfigName), filepath.Join(name+model.PlayoffSuffix, tsh.ConfigName)
	}
	return [3]string{main, playoff, name + " covering note.txt"}
}

// Check says why the divisions cannot be sent yet, or is nil.
func (s Submission) Check() error {
	if s.Event.Settings.Unrated {
		return errors.New("this event is not rated: to submit it, choose its association first")
	}
	if !slices.ContainsFunc(s.Divisions, func(d *model.Division) bool { return director.ResultsFrom(d, 1) > 0 }) {
		return errors.New("no game has been played, so there is nothing to rate")
	}
	for _, d := range s.Divisions {
		if n := d.CurrentRound(); n > 0 && n <= d.LatestResults() && d.Round(n).Count(model.Pending) > 0 {
			return fmt.Errorf("round %d of division %s has %s with no result: enter each, or make it a forfeit",
				n, d.Name, words.Count(d.Round(n).Count(model.Pending), "game"))
		}
	}
	return nil
}

// Write saves the submission in a folder, which it makes if need be. It returns the names of what it wrote there,
// and what the director should know before sending them.
func (s Submission) Write(folder string) (names []string, warnings []flaw.Warning, err error) {
	if err := s.Check(); err != nil {
		return nil, nil, err
	}
	s.Divisions = slices.DeleteFunc(slices.Clone(s.Divisions), func(d *model.Division) bool { return director.ResultsFrom(d, 1) == 0 })
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, nil, fmt.Errorf("cannot make the folder %s: %w", folder, errors.Unwrap(err))
	}
	paths := s.Paths(folder)
	for i, part := range exchange.Parts(s.Event, s.Divisions, exchange.SeemsPlayoff) {
		found, err := exchange.WriteEvent(paths[i], part, part.Divisions, s.Today)
		if err != nil {
			return nil, nil, err
		}
		warnings = append(warnings, slices.DeleteFunc(found, func(w flaw.Warning) bool { return slices.Contains(warnings, w) })...)
		if setup.SubmissionOf(s.Event) == setup.TshFolder {
			paths[i] = filepath.Dir(paths[i])
		}
		names = append(names, filepath.Base(paths[i]))
	}
	note, doubts := s.note(names, warnings), s.doubts()
	if len(names) == 1 && exchange.HoldsPlayoff(paths[1], s.Event) {
		doubts = append(doubts, flaw.Warning{Text: "the folder has a play-off from an earlier submission, which the event no longer has: do not send it"})
	}
	err = exchange.WriteFile(paths[2], func(w io.Writer) error { _, err := io.WriteString(w, note); return err })
	return append(names, filepath.Base(paths[2])), append(doubts, warnings...), err
}

// doubts are what the note lacks, or the event does.
func (s Submission) doubts() (warnings []flaw.Warning) {
	var unplaced []string
	for _, p := range s.newcomers() {
		if p.Country == "" && booking.GoesToWESPA(s.Event) {
			unplaced = append(unplaced, p.Name)
		}
	}
	if unplaced != nil {
		warnings = append(warnings, flaw.Warning{Text: "the ratings officer asks for each newcomer's nationality: give a country to " + words.ShortList(unplaced)})
	}
	for _, d := range s.Divisions {
		if !pairing.Finished(d) {
			warnings = append(warnings, flaw.Warning{Text: "division " + d.Name + " has rounds still to play"})
		}
	}
	return warnings
}
