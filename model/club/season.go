package club

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/rating"
	"wallchart/model/words"
)

// Season is a club's table between two dates.
type Season struct {
	Rules model.Season
	// Events are those counted, in date order.
	Events []*Event
	// Lines are in order of points, then wins, then spread.
	Lines []Line
	// Notes say what is left out of this table, or is not final in it.
	Notes []string
	// PublicPlaces is the fewest places that any of its events shows in public, or 0 for all.
	PublicPlaces int
	// Division is the only one counted, or empty.
	Division string
}

// Line is one person's season. Only Points is limited to their best events.
type Line struct {
	Person *Person
	// Rank is shared by level people.
	Rank, Events, Games  int
	Wins, Losses, Points model.Halves
	Spread               int
	Figures
	// Rating is the latest in the season, and Peak its highest.
	Rating, Peak Rating
}

// CheckRules says what is wrong with a season's rules, if anything.
func CheckRules(rules model.Season) error {
	_, err := parsePoints(rules.Points)
	err = cmp.Or(rules.From.Check(), rules.To.Check(), err)
	switch {
	case err != nil:
		return err
	case rules.To != "" && rules.To < rules.From:
		return errors.New("the season's last day is before its first")
	case rules.Best < 0:
		return errors.New("the number of events that count cannot be negative")
	}
	return nil
}

// parsePoints reads a list such as "10, 8, 6.5".
func parsePoints(list string) (points []model.Halves, err error) {
	const most = 1_000_000
	for word := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(",; \t", r) }) {
		value, err := strconv.ParseFloat(word, 64)
		if err != nil || !(value >= 0 && value <= most) || 2*value != math.Trunc(2*value) {
			return nil, fmt.Errorf("“%s” is not a number of points: "+
				"list whole or half points for each place, such as 10, 8, 6", word)
		}
		points = append(points, model.Halves(2*value))
	}
	return points, nil
}

// Season ranks everyone who played between the rules' dates, in the division
// named or, with no name, in any.
func (c *Club) Season(rules model.Season, division string) (*Season, error) {
	if err := CheckRules(rules); err != nil {
		return nil, err
	}
	byPlace, _ := parsePoints(rules.Points)
	s, kinds := &Season{Rules: rules, Division: division}, map[rating.Kind]bool{}
	counted := s.chooseEvents(c.Events)
	for _, p := range c.People {
		results := slices.DeleteFunc(slices.Clone(p.Results), func(r Result) bool {
			return !counted[r.Event] || !isChosen(r.Division, division)
		})
		if len(results) == 0 {
			continue
		}
		line := total(p, results, byPlace, rules.Best)
		var kind rating.Kind
		kind, line.Rating, line.Peak = latestAndPeak(results)
		if kind != "" {
			kinds[kind] = true
		}
		s.Lines = append(s.Lines, line)
	}
	if division != "" && len(s.Lines) == 0 && len(s.Events) > 0 {
		return nil, fmt.Errorf("no event of the season has a division named “%s”", division)
	}
	if len(kinds) > 1 {
		s.Notes = append(s.Notes, "The ratings come from more than one system: "+
			"each is in that of the player's latest rated event.")
	}
	s.rank()
	return s, nil
}

func (s *Season) chooseEvents(events []*Event) map[*Event]bool {
	counted := map[*Event]bool{}
	var dateless, unfinished, left, secret []string
	var asked privacy
	for _, e := range events {
		switch {
		case e.Date == "" && (s.Rules.From != "" || s.Rules.To != ""):
			dateless = append(dateless, e.File)
		case e.Date < s.Rules.From || s.Rules.To != "" && e.Date > s.Rules.To:
		case e.outOfSeason:
			left = append(left, e.File)
		default:
			s.Events, counted[e], asked = append(s.Events, e), true, asked.and(e.privacy)
			if e.holdsPrizes {
				secret = append(secret, e.File)
			}
			if e.unfinished {
				unfinished = append(unfinished, e.Name)
			}
		}
	}
	s.PublicPlaces = asked.shown.Places
	if left != nil {
		s.Notes = append(s.Notes, "Left out of the season: "+words.ShortList(left)+". A schools event counts only if you "+
			"open it and tick “Count this event in the club's season”, under Dates and points.")
	}
	if secret != nil && s.Rules.Published {
		s.Notes = append(s.Notes, "Not in the published table until their winners are shown: "+words.ShortList(secret)+".")
	}
	if dateless != nil {
		s.Notes = append(s.Notes, "Left out for want of a date: "+words.ShortList(dateless)+".")
	}
	if unfinished != nil {
		s.Notes = append(s.Notes, "Counted with results still to come: "+words.ShortList(unfinished)+".")
	}
	return counted
}

func total(p *Person, results []Result, byPlace []model.Halves, best int) Line {
	line, points := Line{Person: p}, make([]model.Halves, len(results))
	for i, r := range results {
		if i == 0 || r.Event != results[i-1].Event {
			line.Events++
		}
		line.Games, line.Wins, line.Spread = line.Games+r.Games, line.Wins+r.Wins, line.Spread+r.Spread
		line.Losses, line.Figures = line.Losses+r.Losses, line.plus(r.Figures)
		if byPlace == nil {
			points[i] = r.Wins
		} else if r.Place >= 1 && r.Place <= len(byPlace) {
			points[i] = byPlace[r.Place-1]
		}
	}
	slices.Sort(points)
	for _, earned := range points[max(0, len(points)-cmp.Or(best, len(points))):] {
		line.Points += earned
	}
	return line
}

func (s *Season) rank() {
	compare := func(a, b Line) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Wins, a.Wins), cmp.Compare(b.Spread, a.Spread))
	}
	slices.SortStableFunc(s.Lines, compare)
	for i := range s.Lines {
		s.Lines[i].Rank = i + 1
		if i > 0 && compare(s.Lines[i-1], s.Lines[i]) == 0 {
			s.Lines[i].Rank = s.Lines[i-1].Rank
		}
	}
}
