package exchange

import (
	"slices"
	"strings"
)

// Field is what a column of a roster holds, in a director's words.
type Field string

// The fields.
const (
	FieldIgnored     Field = "Ignored"
	FieldName        Field = "Name"
	FieldGivenName   Field = "First name"
	FieldSurname     Field = "Surname"
	FieldRating      Field = "Rating"
	FieldWESPARating Field = "WESPA rating"
	FieldDivision    Field = "Division"
	FieldTeam        Field = "Team"
	FieldClub        Field = "Club or school"
	FieldCountry     Field = "Country"
	FieldClass       Field = "Class"
)

// Fields returns every field, in the order to offer them.
func Fields() []Field {
	return []Field{
		FieldIgnored, FieldName, FieldGivenName, FieldSurname, FieldRating, FieldWESPARating,
		FieldDivision, FieldTeam, FieldClub, FieldCountry, FieldClass,
	}
}

// fieldHeadings are the headingKeys of each field, the surest first.
var fieldHeadings = map[Field][]string{
	FieldName: strings.Fields(`name fullname playername playersname nameofplayer playerfullname names player players
		participantname nameofparticipant participant participants entrant entrants competitor studentname nameofstudent student yourname`),
	FieldGivenName:   strings.Fields("firstname givenname givennames firstnames forename forenames playerfirstname first given fname"),
	FieldSurname:     strings.Fields("surname lastname familyname playerlastname playersurname last family lname"),
	FieldRating:      strings.Fields("rating localrating currentrating playerrating nationalrating oldrating ratings rtg rtng rat elo"),
	FieldWESPARating: strings.Fields("wesparating wespa wespartg internationalrating"),
	FieldDivision:    strings.Fields("division div divisionname section"),
	FieldTeam:        strings.Fields("team teamname"),
	FieldClub:        strings.Fields("club school cluborschool schoolorclub clubschool schoolclub schoolname nameofschool clubname institution"),
	FieldCountry:     strings.Fields("country nation nationality countrycode federation"),
	FieldClass:       strings.Fields("class category ratingclass band agegroup"),
}

// fieldOfHeading returns a heading's field, and a doubt that is lower the surer
// the wording. It ignores a note in brackets, as in "Name (as on your card)".
func fieldOfHeading(heading string) (field Field, doubt int) {
	const loose = 100
	beforeNote, _, _ := strings.Cut(heading, "(")
	key := headingKey(heading)
	for i, wording := range []string{key, headingKey(beforeNote)} {
		for field, keys := range fieldHeadings {
			if at := slices.Index(keys, wording); at >= 0 && (field != FieldRating || !strings.Contains(key, "wespa")) {
				return field, i*loose + at
			}
		}
	}
	words := plainWords(cut(heading, loose))
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) })
	}
	switch {
	case !has("rating") || has("new", "change", "date", "performance", "deviation", "list", "peak"):
		return FieldIgnored, 0
	case has("wespa"):
		return FieldWESPARating, 2 * loose
	}
	return FieldRating, 2 * loose
}

// fieldsOfHeader gives each field to the column that names it most surely.
func fieldsOfHeader(headings []string) []Field {
	columns, doubts := make([]Field, len(headings)), make([]int, len(headings))
	for i, heading := range headings {
		field, doubt := fieldOfHeading(heading)
		if rival := slices.Index(columns, field); rival >= 0 && doubts[rival] <= doubt {
			field = FieldIgnored
		} else if rival >= 0 {
			columns[rival] = FieldIgnored
		}
		columns[i], doubts[i] = field, doubt
	}
	// Beside one half of a name, a column headed "Name" is the other half.
	name, given, surname := slices.Index(columns, FieldName), slices.Contains(columns, FieldGivenName), slices.Contains(columns, FieldSurname)
	if name >= 0 && given != surname && headingKey(headings[name]) == "name" {
		if columns[name] = FieldSurname; surname {
			columns[name] = FieldGivenName
		}
	}
	return columns
}

func hasNameColumn(columns []Field) bool {
	return slices.ContainsFunc(columns, func(f Field) bool { return f == FieldName || f == FieldGivenName || f == FieldSurname })
}

func rosterHeaderScore(cells []string) int {
	columns := fieldsOfHeader(cells)
	if !hasNameColumn(columns) {
		return 0
	}
	return len(slices.DeleteFunc(columns, func(f Field) bool { return f == FieldIgnored }))
}
