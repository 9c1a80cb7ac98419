package exchange

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
)

// careerFields are the columns that hold one kind of rating's Career.
type careerFields struct{ games, deviation, lastPlayed Field }

var (
	ownCareer   = careerFields{FieldGames, FieldDeviation, FieldLastPlayed}
	wespaCareer = careerFields{FieldWESPAGames, FieldWESPADeviation, FieldWESPALastPlayed}
)

// readCareers fills in the player's careers. Where the WESPA rating is the
// roster's only one, a plain Games or Deviation column is WESPA's too.
func (r *Roster) readCareers(entry *Entry, value func(Field) string, n *text.Notes) {
	p := &entry.Player
	p.Career = ownCareer.read(entry, value, n)
	if slices.Contains(r.Columns, FieldWESPARating) && !slices.Contains(r.Columns, FieldRating) {
		p.Career, p.WESPACareer = model.Career{}, p.Career
	}
	p.WESPACareer.Fill(wespaCareer.read(entry, value, n))
}

func (f careerFields) read(entry *Entry, value func(Field) string, n *text.Notes) (c model.Career) {
	unread := func(field Field, wanted string) {
		n.Add(entry.Line, "%s is not %s, so none is taken for %s", text.Quoted(value(field)), wanted, entry.Player.Name)
	}
	if cell := value(f.games); !text.IsUnrated(cell) {
		if games, ok := text.ParseWhole(cell); ok && games >= 0 && games <= model.MaxCareerGames {
			c.Games, c.GamesKnown = games, true
		} else {
			unread(f.games, "a number of career games")
		}
	}
	if cell := value(f.deviation); !text.IsUnrated(cell) {
		deviation, err := strconv.ParseFloat(strings.Replace(strings.TrimLeft(cell, "'± "), ",", ".", 1), 64)
		if err == nil && deviation >= 0 && deviation <= model.MaxDeviation {
			c.Deviation = deviation
		} else {
			unread(f.deviation, "a deviation from 0 to "+strconv.Itoa(model.MaxDeviation))
		}
	}
	if cell := value(f.lastPlayed); !text.IsUnrated(cell) {
		if c.LastPlayed = parseDay(cell); c.LastPlayed == "" {
			unread(f.lastPlayed, "a date that can be read only one way, such as 2027-03-14")
		}
	}
	return c
}

var unbrokenDay = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)$`)

func parseDay(cell string) model.Date {
	// A rating list has ten thousand of this form, which needs no search.
	if day, err := time.Parse("20060102", cell); err == nil && day.Year() >= 1900 {
		return model.Date(day.Format(time.DateOnly))
	}
	day, _, _ := text.LeadingDates(unbrokenDay.ReplaceAllString(cell, "$1-$2-$3"))
	return day
}

// noteRowNumbers warns of an ID column that only counts the rows, as a sign-up
// form's does: the club's register would take each event's number 1 for one person.
func noteRowNumbers(entries []Entry, n *text.Notes) {
	for i, e := range entries {
		if e.Player.Membership != strconv.Itoa(i+1) {
			return
		}
	}
	if len(entries) > 1 {
		n.Add(0, "the membership numbers run 1, 2, 3 down the list: if they only count the rows, leave that column out")
	}
}

// careerColumns are a listing's columns for careerCells.
func careerColumns(prefix string) []column {
	return []column{optional(numberColumn(prefix + "games")), optional(numberColumn(prefix + "deviation")), optional(textColumn(prefix + "last_played"))}
}

func careerCells(c model.Career) []string {
	cells := []string{"", "", string(c.LastPlayed)}
	if c.GamesKnown {
		cells[0] = strconv.Itoa(c.Games)
	}
	if c.Deviation != 0 {
		cells[1] = strconv.FormatFloat(c.Deviation, 'f', -1, 64)
	}
	return cells
}

// updateCareer takes what is known, and returns 1 if that was a change.
func updateCareer(career *model.Career, given model.Career) int {
	filled := *career
	filled.Fill(given)
	return update(career, filled)
}
