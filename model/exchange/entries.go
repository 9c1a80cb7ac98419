package exchange

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wallchart/model"
)

// Entry is one player of a roster.
type Entry struct {
	Line int
	// Division is empty where the roster names none.
	Division string
	Player   model.Player
	// Duplicate is set when the same name came earlier in that division.
	Duplicate bool
}

// highestLikelyRating is well above any Scrabble player's.
const highestLikelyRating = 3000

var summaryRow = regexp.MustCompile(`(?i)^(?:(?:grand |sub ?)?totals?|average)(?:$|[ :]+(?:\d|players|entries))`)

var (
	divisionHeading = regexp.MustCompile(`(?i)^division \S{1,2}$`)
	ratingInName    = regexp.MustCompile(` [12]\d{3}\b`)
)

// Entries returns the players under the present Columns, and lists the rows
// that are doubtful or left out.
func (r *Roster) Entries() ([]Entry, []Warning) {
	n := notes{slices.Clone(r.notes.warnings), r.notes.omitted}
	if !hasNameColumn(r.Columns) {
		n.add(0, "no column holds the players' names")
		return nil, n.list()
	}
	var entries []Entry
	firstLine := map[[2]string]int{}
	for _, row := range r.rows {
		entry, ok := r.entry(row, &n)
		if !ok {
			continue
		}
		key := [2]string{model.NameKey(entry.Division), model.NameKey(entry.Player.Name)}
		if line, seen := firstLine[key]; seen {
			entry.Duplicate = true
			n.add(row.line, "%s is also on line %d", entry.Player.Name, line)
		} else {
			firstLine[key] = row.line
		}
		entries = append(entries, entry)
	}
	if slices.ContainsFunc(entries, func(e Entry) bool { return e.Division != "" }) {
		for _, e := range entries {
			if e.Division == "" {
				n.add(e.Line, "%s has no division: check where they are put", e.Player.Name)
			}
		}
	}
	return entries, n.list()
}

func (r *Roster) entry(row sheetRow, n *notes) (Entry, bool) {
	value := func(field Field) string {
		for c, holds := range r.Columns {
			if holds == field && !isNothing(row.cell(c)) {
				return row.cell(c)
			}
		}
		return ""
	}
	name := cmp.Or(value(FieldName), strings.TrimSpace(value(FieldGivenName)+" "+value(FieldSurname)))
	switch {
	case name == "":
		n.add(row.line, "the row has no name, and is left out")
		return Entry{}, false
	case utf8.RuneCountInString(name) > model.MaxNameLength:
		n.add(row.line, "%s is longer than the limit of %d characters for a name, and is left out", quoted(name), model.MaxNameLength)
		return Entry{}, false
	case summaryRow.MatchString(name) || divisionHeading.MatchString(name) || byeOnly.MatchString(name) || strings.HasPrefix(name, "# ") || strings.HasPrefix(name, "```") || !strings.ContainsFunc(name, isNameCharacter):
		n.add(row.line, "%s is not a player's name, and is left out", quoted(name))
		return Entry{}, false
	case r.headed > 0 && len(row.cells) > r.headed && !slices.ContainsFunc(r.Columns[min(r.headed, len(r.Columns)):], isUsed):
		n.add(row.line, "the row of %s has more cells than the header: check that none is in the wrong column", name)
	case r.headed == 0 && len(row.cells) == 1 && ratingInName.MatchString(name):
		n.add(row.line, "check the name %s, which seems to hold a rating", quoted(name))
	case !strings.ContainsFunc(name, unicode.IsLetter) || strings.ContainsAny(name, "\ufffd?:") || strings.Count(name, `"`)%2 == 1 || misdecoded.MatchString(name):
		n.add(row.line, "check the name %s, which may be damaged or not a name", quoted(name))
	}
	rating := func(field Field) int {
		rating, ok := parseRating(value(field))
		if !ok {
			n.add(row.line, "%s is not a rating from 0 to %d, so none is taken for %s", quoted(value(field)), model.MaxRating, name)
		} else if rating > highestLikelyRating || rating > 0 && rating < lowestLikelyRating {
			n.add(row.line, "check the rating of %s, which is %d", name, rating)
		}
		return rating
	}
	text := func(field Field) string { return n.fit(row.line, value(field)) }
	return Entry{Line: row.line, Division: text(FieldDivision), Player: model.Player{
		Name: name, Rating: rating(FieldRating), WESPARating: rating(FieldWESPARating),
		Team: text(FieldTeam), Club: text(FieldClub), Country: text(FieldCountry), Class: text(FieldClass),
	}}, true
}

// misdecoded finds UTF-8 that some program took for Windows-1252, as in "JosÃ©".
var misdecoded = regexp.MustCompile(`Ã[\x{a1}-\x{bf}]|â€`)

func isNameCharacter(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.So) }

func isUsed(f Field) bool { return f != FieldIgnored }
