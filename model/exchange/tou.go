package exchange

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"wallchart/model"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/exchange/internal/tou"
)

// Problem is something that the ratings officer's program would refuse or misread.
type Problem struct {
	// Division is 0 for a problem of the whole event.
	Division model.DivisionID
	// Player is set when giving them a RatingsName would mend it.
	Player model.PlayerID
	// Suggestion is a RatingsName that would mend it, if one is plain.
	Suggestion string
	Text       string
	// Blocking is set when the file must not be sent as it is.
	Blocking bool
}

// CheckTOU lists what a director should see before sending divisions for rating.
func CheckTOU(t *model.Tournament, divisions []*model.Division) []Problem {
	var problems []Problem
	for _, p := range tou.Check(t, divisions) {
		problems = append(problems, Problem(p))
	}
	return problems
}

// WriteTOU writes divisions as an AuPair file, whatever CheckTOU finds in them.
// Rounds after the last result are left out. An event with no date gets today's.
func WriteTOU(w io.Writer, t *model.Tournament, divisions []*model.Division, today model.Date) error {
	return tou.Write(w, t, divisions, today)
}

func writeCheckedTOU(w io.Writer, e export, n *text.Notes) error {
	var faults text.Faults
	for _, problem := range CheckTOU(e.event, e.divisions) {
		if problem.Blocking {
			faults.Add(0, errors.New(problem.Text))
		} else {
			n.Add(0, "%s", problem.Text)
		}
	}
	if err := faults.Err(); err != nil {
		return err
	}
	return WriteTOU(w, e.event, e.divisions, e.today)
}

// CheckNames lists the players who would be rated as new, because the list does
// not have their name exactly as a .TOU file would. Match offers who may be meant.
func (l *RatingList) CheckNames(divisions []*model.Division) []Problem {
	var problems []Problem
	for _, d := range divisions {
		for _, p := range grid.ByNumber(d) {
			written := tou.WrittenName(p)
			exact, near := l.Match(written)
			if exact != nil {
				near = []Rated{*exact}
			}
			isWritten := func(r Rated) bool { return tou.WrittenName(&model.Player{Name: r.Name}) == written }
			if written == "" || p.Visitor || p.StandBy && !d.HasPlayed(p.ID) || slices.ContainsFunc(near, isWritten) {
				continue
			}
			problem := Problem{Division: d.ID, Player: p.ID, Text: p.Name + " is not in the rating list, and will be rated as a new player"}
			if len(near) > 0 {
				problem.Suggestion, problem.Text = near[0].Name, fmt.Sprintf("%s is not in the rating list: a new player, or %s?", p.Name, near[0].Name)
			}
			problems = append(problems, problem)
		}
	}
	return problems
}
