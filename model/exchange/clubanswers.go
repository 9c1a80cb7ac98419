package exchange

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
)

// answersName is the one file that Wallchart keeps in a club's folder, once a question is answered.
const answersName = "Wallchart club answers.csv"

const samePerson, twoPeople = "same", "different"

var answersSheet = sheet.Kind{
	HeaderScore: func(cells []string) int {
		if slices.ContainsFunc(cells, func(cell string) bool { return sheet.HeadingKey(cell) == "answer" }) {
			return len(cells)
		}
		return 0
	},
	MaxRows: maxRatedPlayers, TooManyRows: errors.New("it has too many rows"),
}

func (f *ClubFolder) readAnswers() ([]club.Answer, []string) {
	answers, err := f.answers()
	if err != nil {
		return nil, []string{fmt.Sprintf("No earlier answer is used: %v.", err)}
	}
	return answers, nil
}

func (f *ClubFolder) answers() (answers []club.Answer, err error) {
	path := filepath.Join(f.path, answersName)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	data, err := text.ReadFile(path)
	if err != nil {
		return nil, text.CannotRead(path, err)
	}
	s, err := sheet.Parse(data, answersSheet, &text.Notes{})
	if err != nil {
		return nil, text.CannotRead(path, err)
	}
	header, _ := s.Header()
	for _, row := range s.Rows[header+1:] {
		verdict, a, b := strings.ToLower(row.Cell(0)), model.NameKey(row.Cell(1)), model.NameKey(row.Cell(2))
		if verdict != samePerson && verdict != twoPeople || a == "" || b == "" {
			return nil, text.CannotRead(path, text.AtLine(row.Line, fmt.Errorf("a row has “%s” or “%s”, and then two people", samePerson, twoPeople)))
		}
		answers = append(answers, club.Answer{A: model.PersonID(a), B: model.PersonID(b), Same: verdict == samePerson})
	}
	return answers, nil
}

// Remember keeps an answer in the folder, for every later Read.
func (f *ClubFolder) Remember(answer club.Answer) error {
	return f.editAnswers(func(answers []club.Answer) []club.Answer { return append(answers, answer) })
}

// Forget drops every answer about a person, so that the questions are asked again.
func (f *ClubFolder) Forget(p *club.Person) error {
	return f.editAnswers(func(answers []club.Answer) []club.Answer {
		return slices.DeleteFunc(answers, func(a club.Answer) bool { return a.Concerns(p) })
	})
}

func (f *ClubFolder) editAnswers(edit func([]club.Answer) []club.Answer) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	answers, err := f.answers()
	if err != nil {
		return err
	}
	var rows [][]string
	for _, a := range edit(answers) {
		verdict := twoPeople
		if a.Same {
			verdict = samePerson
		}
		rows = append(rows, []string{verdict, string(a.A), string(a.B)})
	}
	listing := newListing(rows, textColumn("answer"), textColumn("person"), textColumn("other"))
	return WriteFile(filepath.Join(f.path, answersName), func(w io.Writer) error { return listing.WriteCSV(w, true) })
}
