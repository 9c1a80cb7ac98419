package exchange

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wallchart/model"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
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
	n := r.notes.Clone()
	if !hasNameColumn(r.Columns) {
		n.Add(0, "no column holds the players' names")
		return nil, warningsOf(&n)
	}
	r.noteColumns(&n)
	var entries []Entry
	firstLine, alike := map[[2]string]int{}, map[[2]string]Entry{}
	for _, row := range r.rows {
		entry, ok := r.entry(row, &n)
		if !ok {
			continue
		}
		division, name := model.NameKey(entry.Division), entry.Player.Name
		exact, loose := [2]string{division, typedKey(name)}, [2]string{division, strings.Join(slices.Sorted(slices.Values(words.Fold(name))), " ")}
		if line, seen := firstLine[exact]; seen {
			entry.Duplicate = true
			n.Add(row.Line, "%s is also on line %d", name, line)
		} else if other, seen := alike[loose]; seen && loose[1] != "" {
			n.Add(row.Line, "%s is very like %s on line %d: check that they are two people", name, other.Player.Name, other.Line)
		}
		if !entry.Duplicate {
			firstLine[exact], alike[loose] = row.Line, entry
		}
		entries = append(entries, entry)
	}
	if slices.ContainsFunc(entries, func(e Entry) bool { return e.Division != "" }) {
		for _, e := range entries {
			if e.Division == "" {
				n.Add(e.Line, "%s has no division: check where they are put", e.Player.Name)
			}
		}
	}
	noteRowNumbers(entries, &n)
	return entries, warningsOf(&n)
}

func (r *Roster) entry(row sheet.Row, n *text.Notes) (Entry, bool) {
	value := func(field Field) string { return r.value(row, field) }
	name := r.nameIn(row)
	switch {
	case name == "":
		n.Add(row.Line, "the row has no name, and is left out")
		return Entry{}, false
	case utf8.RuneCountInString(name) > model.MaxNameLength:
		n.Add(row.Line, "%s is longer than the limit of %d characters for a name, and is left out", text.Quoted(name), model.MaxNameLength)
		return Entry{}, false
	case summaryRow.MatchString(name) || divisionHeading.MatchString(name) || model.NamesNobody(name) || words.OnlyBye(name) || strings.HasPrefix(name, "# ") || strings.HasPrefix(name, "```") || !strings.ContainsFunc(name, isNameCharacter):
		n.Add(row.Line, "%s is not a player's name, and is left out", text.Quoted(name))
		return Entry{}, false
	case r.headed == 0 && len(row.Cells) == 1 && ratingInName.MatchString(name):
		n.Add(row.Line, "check the name %s, which seems to hold a rating", text.Quoted(name))
	case !strings.ContainsFunc(name, unicode.IsLetter) || strings.ContainsAny(name, "\ufffd?:") || name[0] == '(' || dateWords.MatchString(name) || strings.Count(name, `"`)%2 == 1 || misdecoded.MatchString(name):
		n.Add(row.Line, "check the name %s, which may be damaged or not a name", text.Quoted(name))
	}
	rating := func(field Field) int {
		rating, ok := text.ParseRating(value(field))
		if !ok {
			n.Add(row.Line, "%s is not a rating from 0 to %d, so none is taken for %s", text.Quoted(value(field)), model.MaxRating, name)
		} else if rating > highestLikelyRating || rating > 0 && rating < lowestLikelyRating {
			n.Add(row.Line, "check the rating of %s, which is %d", name, rating)
		}
		return rating
	}
	text := func(field Field) string { return n.Fit(row.Line, value(field)) }
	entry := Entry{Line: row.Line, Division: text(FieldDivision), Player: model.Player{
		Name: name, Rating: rating(FieldRating), WESPARating: rating(FieldWESPARating),
		Team: text(FieldTeam), Club: text(FieldClub), Country: text(FieldCountry), Class: text(FieldClass),
		Note: r.noteIn(row, name, n), Paid: r.paidIn(row, name, n),
		Membership: text(FieldMembership),
	}}
	r.readCareers(&entry, value, n)
	r.addCarried(&entry)
	return entry, true
}

// misdecoded finds UTF-8 that some program took for Windows-1252, as in "JosÃ©".
var misdecoded = regexp.MustCompile(`Ã[\x{a1}-\x{bf}]|â€`)

func isNameCharacter(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.So) }

func isUsed(f Field) bool { return f != FieldIgnored }
