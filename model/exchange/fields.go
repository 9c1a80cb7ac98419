package exchange

import (
	"slices"
	"strings"

	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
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
	FieldNote        Field = "Note"
	FieldPaid        Field = "Paid"

	FieldMembership      Field = "Membership number"
	FieldGames           Field = "Career games"
	FieldDeviation       Field = "Deviation"
	FieldLastPlayed      Field = "Last played"
	FieldWESPAGames      Field = "WESPA games"
	FieldWESPADeviation  Field = "WESPA deviation"
	FieldWESPALastPlayed Field = "WESPA last played"
)

// Fields returns every field, in the order to offer them.
func Fields() []Field {
	return []Field{
		FieldIgnored, FieldName, FieldGivenName, FieldSurname, FieldRating, FieldWESPARating,
		FieldDivision, FieldTeam, FieldClub, FieldCountry, FieldClass, FieldNote, FieldPaid,
		FieldMembership, FieldGames, FieldDeviation, FieldLastPlayed, FieldWESPAGames, FieldWESPADeviation, FieldWESPALastPlayed,
	}
}

// fieldHeadings are the headingKeys of each field, the surest first.
var fieldHeadings = map[Field][]string{
	FieldName: strings.Fields(`name fullname playername playersname nameofplayer playerfullname names player players
		participantname nameofparticipant participant participants entrant entrants competitor studentname nameofstudent student pupil pupilname pupilsname child childname childsname yourname`),
	FieldGivenName:   strings.Fields("firstname givenname givennames firstnames forename forenames playerfirstname first given fname"),
	FieldSurname:     strings.Fields("surname lastname familyname playerlastname playersurname last family lname"),
	FieldRating:      strings.Fields("rating localrating currentrating playerrating nationalrating oldrating ratings rtg rtng rat elo"),
	FieldWESPARating: strings.Fields("wesparating wespa wespartg internationalrating"),
	FieldDivision:    strings.Fields("division div divisionname section"),
	FieldTeam:        strings.Fields("team teamname"),
	FieldClub:        strings.Fields("club school cluborschool schoolorclub clubschool schoolclub schoolname nameofschool clubname institution"),
	FieldCountry:     strings.Fields("country nation nationality countrycode federation"),
	FieldClass:       strings.Fields("class category ratingclass band agegroup agecategory"),
	FieldNote:        strings.Fields("note notes comment comments remark remarks specialneeds accessneeds accessibility needs specialrequirements requirements"),
	FieldPaid:        strings.Fields("paid feepaid feespaid entryfeepaid haspaid payment paymentreceived"),

	FieldMembership: strings.Fields(`membershipnumber membershipno membership membershipid membernumber memberno memberid
		naspaid naspanumber cocoid coconumber abspid abspnumber wespaid playerid id`),
	FieldGames:           strings.Fields("careergames lifetimegames ratedgames totalgames gamesplayed lifeg games"),
	FieldDeviation:       strings.Fields("deviation ratingdeviation ratingsdeviation rd dev"),
	FieldLastPlayed:      strings.Fields("lastplayed datelastplayed lastplayeddate lastgame lastactive"),
	FieldWESPAGames:      strings.Fields("wespagames wespacareergames"),
	FieldWESPADeviation:  strings.Fields("wespadeviation wespard"),
	FieldWESPALastPlayed: strings.Fields("wespalastplayed"),
}

// fieldOfHeading returns a heading's field, and a doubt that is lower the surer
// the wording. It ignores a note in brackets, as in "Name (as on your card)".
func fieldOfHeading(heading string) (field Field, doubt int) {
	const loose = 100
	if isNewRating(heading) {
		return FieldRating, 0
	}
	beforeNote, _, _ := strings.Cut(heading, "(")
	key := sheet.HeadingKey(heading)
	for i, wording := range []string{key, sheet.HeadingKey(beforeNote)} {
		for field, keys := range fieldHeadings {
			if at := slices.Index(keys, wording); at >= 0 && (field != FieldRating || !strings.Contains(key, "wespa")) {
				return field, i*loose + at
			}
		}
	}
	folded := words.Fold(text.Cut(heading, loose))
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(folded, func(word string) bool { return slices.Contains(wanted, word) })
	}
	switch {
	case has("medical", "dietary", "allergies", "allergy"):
		return FieldNote, 2 * loose
	case !has("rating") || has("new", "change", "date", "performance", "deviation", "list", "peak"):
		return FieldIgnored, 0
	case has("wespa"):
		return FieldWESPARating, 2 * loose
	}
	return FieldRating, 2 * loose
}

// fieldsOfHeader gives each field to the column that names it most surely. A new
// rating shares its field with the old, and notes may come from many columns.
func fieldsOfHeader(headings []string) []Field {
	columns, doubts := make([]Field, len(headings)), make([]int, len(headings))
	for i, heading := range headings {
		field, doubt := fieldOfHeading(heading)
		switch rival := slices.Index(columns, field); {
		case rival < 0 || field == FieldNote || isNewRating(heading) || isNewRating(headings[rival]):
		case doubts[rival] <= doubt:
			field = FieldIgnored
		default:
			columns[rival] = FieldIgnored
		}
		columns[i], doubts[i] = field, doubt
	}
	// Beside one half of a name, a column headed "Name" is the other half.
	name, given, surname := slices.Index(columns, FieldName), slices.Contains(columns, FieldGivenName), slices.Contains(columns, FieldSurname)
	if name >= 0 && given != surname && sheet.HeadingKey(headings[name]) == "name" {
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

func isNewRating(heading string) bool {
	return slices.Contains([]string{"newrating", "ratingnew", "newrtg", "ratingafter", "postrating", "finalrating"}, sheet.HeadingKey(heading))
}
