package rosterfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// highestLikelyRating is well above any Scrabble player's.
const highestLikelyRating = 3000

var (
	divisionHeading = regexp.MustCompile(`(?i)^division \S{1,2}$`)
	ratingInName    = regexp.MustCompile(` [12]\d{3}\b`)
)

// Entries returns the players as the present Columns describe them, with a warning for
// each row that is doubtful or left out.
func (r *Roster) Entries() ([]entrants.Entry, []flaw.Warning) {
	n := r.notes.Clone()
	if !headings.HasName(r.Columns) {
		n.Add(0, "no column holds the players' names")
		return nil, n.List()
	}
	r.noteColumns(&n)
	var entries []entrants.Entry
	firstLine, alike := map[[2]string]int{}, map[[2]string]entrants.Entry{}
	form := r.signupReader(&n)
	for _, row := range r.rows {
		entry, ok := r.entry(row, &n)
		if !ok {
			continue
		}
		form.read(row, &entry)
		division, name := model.NameKey(entry.Division), entry.Player.Name
		exact := [2]string{division, entrants.Key(name)}
		loose := [2]string{division, strings.Join(slices.Sorted(slices.Values(words.Fold(name))), " ")}
		if line, seen := firstLine[exact]; seen {
			// A form's repeats may have been settled when it was last imported.
			if entry.Duplicate = entry.Signup == nil; entry.Duplicate {
				n.Add(row.Line, "%s is also on line %d", name, line)
			}
		} else if other, seen := alike[loose]; seen && loose[1] != "" {
			n.Add(row.Line, "%s is very like %s on line %d: check that they are two people",
				name, other.Player.Name, other.Line)
		}
		if !entry.Duplicate {
			firstLine[exact], alike[loose] = row.Line, entry
		}
		entries = append(entries, entry)
	}
	if slices.ContainsFunc(entries, func(e entrants.Entry) bool { return e.Division != "" }) {
		for _, e := range entries {
			if e.Division == "" {
				n.Add(e.Line, "%s has no division: check where they are put", e.Player.Name)
			}
		}
	}
	noteRowNumbers(entries, &n)
	if form.isForm {
		giveTurns(entries, &n)
	}
	return entries, n.List()
}

func (r *Roster) entry(row sheet.Row, n *flaw.Notes) (entrants.Entry, bool) {
	value := func(field headings.Field) string { return r.value(row, field) }
	name := r.nameIn(row)
	switch shift := r.shift(row); {
	case shift != "":
		n.Add(row.Line, "the row of %s is left out, since %s: remove the comma, or put that cell in quotation marks", text.Quoted(name), shift)
		return entrants.Entry{}, false
	case name == "":
		n.Add(row.Line, "the row has no name, and is left out")
		return entrants.Entry{}, false
	case utf8.RuneCountInString(name) > model.MaxNameLength:
		n.Add(row.Line, "%s is longer than the limit of %d characters for a name, and is left out",
			text.Quoted(name), model.MaxNameLength)
		return entrants.Entry{}, false
	case sheet.Total.MatchString(name) || divisionHeading.MatchString(name) || model.NamesNobody(name) ||
		words.OnlyBye(name) || strings.HasPrefix(name, "# ") || strings.HasPrefix(name, "```") ||
		!strings.ContainsFunc(name, isNameCharacter):
		n.Add(row.Line, "%s is not a player's name, and is left out", text.Quoted(name))
		return entrants.Entry{}, false
	case r.headed == 0 && len(row.Cells) == 1 && ratingInName.MatchString(name):
		n.Add(row.Line, "check the name %s, which seems to hold a rating", text.Quoted(name))
	case !strings.ContainsFunc(name, unicode.IsLetter) || strings.ContainsAny(name, "\ufffd?:") || name[0] == '(' ||
		dateWords.MatchString(name) || strings.Count(name, `"`)%2 == 1 || misdecoded.MatchString(name):
		n.Add(row.Line, "check the name %s, which may be damaged or not a name", text.Quoted(name))
	}
	rating := func(field headings.Field) int {
		rating, ok := text.ParseRating(value(field))
		if !ok {
			n.Add(row.Line, "%s is not a rating from 0 to %d, so none is taken for %s",
				text.Quoted(value(field)), model.MaxRating, name)
		} else if rating > highestLikelyRating || rating > 0 && rating < text.LowestLikelyRating {
			n.Add(row.Line, "check the rating of %s, which is %d", name, rating)
		}
		return rating
	}
	fit := func(field headings.Field) string { return text.Fit(value(field), row.Line, n) }
	entry := entrants.Entry{Line: row.Line, Division: fit(headings.Division), Player: model.Player{
		Name: name, Rating: rating(headings.Rating), WESPARating: rating(headings.WESPARating),
		Team: fit(headings.Team), Club: fit(headings.Club), Country: fit(headings.Country), Class: fit(headings.Class),
		Note: r.noteIn(row, name, n), Membership: fit(headings.Membership),
	}}
	if value(headings.Name) == "" && value(headings.Surname) != "" {
		entry.Player.GivenName = value(headings.GivenName)
	}
	r.readCareers(&entry, value, n)
	if r.carried != nil { // a saved tournament's players have details that have no column
		p, from := &entry.Player, &r.carried[entry.Line-1]
		p.Person, p.RatingsName, p.FixedTable, p.Billing = from.Person, from.RatingsName, from.FixedTable, from.Billing
	}
	return entry, true
}

// misdecoded finds UTF-8 that some program took for Windows-1252, as in "JosÃ©".
var misdecoded = regexp.MustCompile(`Ã[\x{a1}-\x{bf}]|â€`)

func isNameCharacter(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.So) }

// noteRowNumbers warns of an ID column that only counts the rows, as a sign-up form's does.
// The club's register would take number 1 of every event for the same person.
func noteRowNumbers(entries []entrants.Entry, n *flaw.Notes) {
	for i, e := range entries {
		if e.Player.Membership != strconv.Itoa(i+1) {
			return
		}
	}
	if len(entries) > 1 {
		n.Add(0, "the membership numbers run 1, 2, 3 down the list: if they only count the rows, leave that column out")
	}
}
