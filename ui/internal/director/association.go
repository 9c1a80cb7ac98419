package director

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/words"
)

// Submission is the kind of file that an association takes.
type Submission int

// The submissions.
const (
	TOUFile Submission = iota
	NASPAFile
	TshFolder
)

// Title names the file, as in "WESPA takes …".
func (s Submission) Title() string {
	return [...]string{"a .TOU file", "one text file in tsh's form", "a tsh folder"}[s]
}

// Association is a preset: it fills in ordinary settings, which can then be changed.
type Association struct {
	Name   model.Association
	Title  string
	System model.RatingSystem
	Takes  Submission
	Paper  model.Paper
	// Margin is the spread of a bye and of an absence.
	Margin int
}

// Associations lists the presets.
func Associations() []Association {
	return []Association{
		{"sa", "SA (Singapore)", "sa", TOUFile, model.A4, 50},
		{"wespa", "WESPA", "wespa", TOUFile, model.A4, 100},
		{"naspa", "NASPA", "naspa", NASPAFile, model.Letter, 50},
		{"coco", "CoCo", "coco", TOUFile, model.Letter, 50},
		{"absp", "ABSP", "absp", TshFolder, model.A4, 100},
		{"australia", "Scrabble Australia", "australia", TOUFile, model.A4, 50},
	}
}

// AssociationNamed returns the preset of that name, in any letter case.
func AssociationNamed(name model.Association) (Association, error) {
	all := Associations()
	if i := slices.IndexFunc(all, func(a Association) bool { return strings.EqualFold(string(a.Name), string(name)) }); i >= 0 {
		return all[i], nil
	}
	names := make([]string, len(all))
	for i, a := range all {
		names[i] = string(a.Name)
	}
	return Association{}, fmt.Errorf("“%s” is not an association with a preset: choose %s", name, words.List(names, "or"))
}

// SubmissionOf returns the file that the event's association takes, or with none a .TOU.
func SubmissionOf(t *model.Tournament) Submission {
	a, _ := AssociationNamed(t.Sanction.Association)
	return a.Takes
}

// Apply fills in the association's settings. Byes already given keep their margin.
func (a Association) Apply(t *model.Tournament) {
	t.Sanction.Association, t.Sanction.System, t.Stationery.Paper = a.Name, a.System, a.Paper
	t.Settings.ByeMargin, t.Settings.AbsentMargin, t.Settings.Unrated = a.Margin, a.Margin, false
}

// RatingCheck is what to see before a .TOU file is sent.
type RatingCheck struct {
	Problems []exchange.Problem
	// Unlisted are the questions about names that the rating list does not have.
	Unlisted []exchange.Problem
	// Turned and Recased are the Problems whose suggestions are safe to take all at once.
	Turned, Recased []exchange.Problem
}

// CheckForRating checks divisions, and their names against a rating list unless that is nil.
func CheckForRating(t *model.Tournament, divisions []*model.Division, list *exchange.RatingList) RatingCheck {
	var c RatingCheck
	for _, p := range exchange.CheckTOU(t, divisions) {
		if p.Suggestion != "" {
			switch player := t.Division(p.Division).Player(p.Player); {
			case strings.Contains(cmp.Or(player.RatingsName, player.Name), ","):
				c.Turned = append(c.Turned, p)
			case list != nil:
				continue // the list itself says which capitals are right
			default:
				c.Recased = append(c.Recased, p)
			}
		}
		c.Problems = append(c.Problems, p)
	}
	if list != nil {
		c.Unlisted = list.CheckNames(divisions)
		slices.SortStableFunc(c.Unlisted, func(a, b exchange.Problem) int { return min(len(b.Suggestion), 1) - min(len(a.Suggestion), 1) })
	}
	return c
}

// TakeSuggestions gives each problem's player its suggestion as a name for ratings.
func TakeSuggestions(seen *model.Tournament, problems ...exchange.Problem) Change {
	changes := make([]Change, len(problems))
	for i, problem := range problems {
		d := seen.Division(problem.Division)
		p := *d.Player(problem.Player)
		p.RatingsName = problem.Suggestion
		changes[i] = EditPlayer(d, p)
	}
	return Together("Give "+words.Count(len(problems), "name")+" for ratings", changes...)
}
