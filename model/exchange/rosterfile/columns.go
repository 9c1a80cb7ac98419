package rosterfile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// noteColumns warns of unused columns, of two columns of ratings, and of rows longer than the header.
func (r *Roster) noteColumns(n *flaw.Notes) {
	if ratings := r.columnsOf(headings.Rating); len(ratings) > 1 {
		n.Add(0, "ratings are taken from %s, and from %s only where that is blank",
			text.Quoted(r.Headers[ratings[0]]), text.Quoted(r.Headers[ratings[1]]))
	}
	var overflowing []sheet.Row
	if r.headed > 0 && !slices.ContainsFunc(r.Columns[min(r.headed, len(r.Columns)):], headings.IsUsed) {
		overflowing = slices.DeleteFunc(slices.Clone(r.rows), func(row sheet.Row) bool { return len(row.Cells) <= r.headed || r.shift(row) != "" })
	}
	// When many rows run past the header, a column merely lacks its heading.
	if len(overflowing) == 0 || len(overflowing) > 1 && 2*len(overflowing) >= len(r.rows) {
		headings.NoteUnused(r.Headers, r.Columns, r.rows, n)
		return
	}
	headings.NoteUnused(r.Headers, r.Columns[:min(r.headed, len(r.Columns))], r.rows, n)
	names := make([]string, len(overflowing))
	for i, row := range overflowing {
		names[i] = r.nameIn(row)
	}
	n.Add(overflowing[0].Line, "the row of %s has more cells than the header: check that none is in the wrong column",
		words.ShortList(names))
}

// shift says how a comma seems to have pushed a row's cells into the wrong columns, or is "" if none has.
func (r *Roster) shift(row sheet.Row) string {
	isRating := func(c int) bool { return r.Columns[c] == headings.Rating || r.Columns[c] == headings.WESPARating }
	overruns := r.headed > 0 && row.Overruns(r.header) && !slices.ContainsFunc(r.Columns[r.headed:], headings.IsUsed)
	for c := range r.Columns {
		if cut := row.CutNumber(c); cut != "" && (overruns || isRating(c)) {
			return text.Quoted(cut) + " may be one number or two cells"
		}
	}
	// If the last column has its rating, nothing before that has moved.
	if last := r.headed - 1; overruns && (!isRating(last) || !text.IsLikelyRating(row.Cell(last))) {
		return "it has more cells than the header"
	}
	return ""
}

// columnsOf returns the columns that hold a field, a new rating before an old.
func (r *Roster) columnsOf(field headings.Field) []int {
	var found []int
	for c, holds := range r.Columns[:min(len(r.Columns), len(r.Headers))] {
		if holds == field && field == headings.Rating && len(found) > 0 && headings.IsNewRating(r.Headers[c]) {
			found = slices.Insert(found, 0, c)
		} else if holds == field {
			found = append(found, c)
		}
	}
	return found
}

// value returns a row's first non-empty cell among the columns that hold a field.
func (r *Roster) value(row sheet.Row, field headings.Field) string {
	for _, c := range r.columnsOf(field) {
		if !text.IsNothing(row.Cell(c)) {
			return row.Cell(c)
		}
	}
	return ""
}

func (r *Roster) nameIn(row sheet.Row) string {
	return cmp.Or(r.value(row, headings.Name), words.Join(" ", r.value(row, headings.GivenName), r.value(row, headings.Surname)))
}

// noteIn joins a row's notes, leaving out those such as "none" or "no".
func (r *Roster) noteIn(row sheet.Row, name string, n *flaw.Notes) string {
	var parts []string
	for _, c := range r.columnsOf(headings.Note) {
		if cell := row.Cell(c); !text.IsNothing(cell) && !saysNo.MatchString(cell) {
			if saysYes.MatchString(cell) {
				cell = r.Headers[c] + ": " + cell
			}
			parts = append(parts, cell)
		}
	}
	note := strings.Join(parts, "; ")
	if utf8.RuneCountInString(note) > model.MaxNoteLength {
		n.Add(row.Line, "the note on %s was cut to the limit of %d characters", name, model.MaxNoteLength)
	}
	return text.Cut(note, model.MaxNoteLength)
}

var (
	saysYes = regexp.MustCompile(`(?i)^(?:y|yes|true|x|[✓✔✅☑]\x{fe0f}?)$`)
	saysNo  = regexp.MustCompile(`(?i)^(?:n|no|false|none|nil|na|0)\.?$`)
)

// careerFields are the columns that hold one kind of rating's Career.
type careerFields struct{ games, deviation, lastPlayed headings.Field }

var (
	ownCareer   = careerFields{headings.Games, headings.Deviation, headings.LastPlayed}
	wespaCareer = careerFields{headings.WESPAGames, headings.WESPADeviation, headings.WESPALastPlayed}
)

// readCareers fills in the player's careers. Where the WESPA rating is the
// roster's only one, a plain Games or Deviation column is WESPA's too.
func (r *Roster) readCareers(entry *entrants.Entry, value func(headings.Field) string, n *flaw.Notes) {
	p := &entry.Player
	p.Career = ownCareer.read(entry, value, n)
	if slices.Contains(r.Columns, headings.WESPARating) && !slices.Contains(r.Columns, headings.Rating) {
		p.Career, p.WESPACareer = model.Career{}, p.Career
	}
	p.WESPACareer.Fill(wespaCareer.read(entry, value, n))
}

func (f careerFields) read(entry *entrants.Entry, value func(headings.Field) string, n *flaw.Notes) (c model.Career) {
	unread := func(field headings.Field, wanted string) {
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
		c.LastPlayed = text.ParseDay(cell)
		if c.LastPlayed == "" {
			unread(f.lastPlayed, "a date that can be read only one way, such as 2027-03-14")
		}
	}
	return c
}
