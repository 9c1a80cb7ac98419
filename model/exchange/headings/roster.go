package headings

import (
	"slices"
	"strings"

	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// The fields of a roster.
const (
	Name        Field = "Name"
	GivenName   Field = "First name"
	Surname     Field = "Surname"
	Rating      Field = "Rating"
	WESPARating Field = "WESPA rating"
	Division    Field = "Division"
	Team        Field = "Team"
	Club        Field = "Club or school"
	Country     Field = "Country"
	Class       Field = "Class"
	Note        Field = "Note"
	Paid        Field = "Paid"

	Sent   Field = "Time signed up"
	Email  Field = "Email"
	Phone  Field = "Phone"
	Status Field = "Status"
	Due    Field = "Fee due"
	Rate   Field = "Reduced rate"
	Extras Field = "Extras"

	Membership      Field = "Membership number"
	Games           Field = "Career games"
	Deviation       Field = "Deviation"
	LastPlayed      Field = "Last played"
	WESPAGames      Field = "WESPA games"
	WESPADeviation  Field = "WESPA deviation"
	WESPALastPlayed Field = "WESPA last played"
)

// rosterHeadings has the fields of a roster, in the order to offer them.
var rosterHeadings = []wordings{
	{Name, strings.Fields(`name fullname playername playersname nameofplayer playerfullname names player players
		participantname nameofparticipant participant participants entrant entrants competitor studentname
		nameofstudent student pupil pupilname pupilsname child childname childsname yourname`)},
	{GivenName, strings.Fields(`firstname givenname givennames firstnames forename forenames playerfirstname first
		given fname`)},
	{Surname, strings.Fields("surname lastname familyname playerlastname playersurname last family lname")},
	{Rating, strings.Fields(`rating localrating currentrating playerrating nationalrating oldrating ratings rtg
		rtng rat elo`)},
	{WESPARating, strings.Fields("wesparating wespa wespartg internationalrating")},
	{Division, strings.Fields("division div divisionname section")},
	{Team, strings.Fields("team teamname")},
	{Club, strings.Fields(`club school cluborschool schoolorclub clubschool schoolclub schoolname nameofschool
		clubname institution`)},
	{Country, strings.Fields("country nation nationality countrycode federation")},
	{Class, strings.Fields("class category ratingclass band agegroup agecategory")},
	{Note, strings.Fields(`note notes comment comments remark remarks specialneeds accessneeds accessibility needs
		specialrequirements requirements diet`)},
	{Paid, strings.Fields(`amountpaid paidamount totalpaid paidsofar amountreceived paid feepaid feespaid entryfeepaid
		haspaid haveyoupaid payment paymentreceived paymentstatus`)},
	{Due, strings.Fields("feedue feesdue totalfee entryfee fee fees price totaldue amountdue due")},
	{Status, strings.Fields("entrystatus registrationstatus bookingstatus status")},
	{Sent, strings.Fields(`timestamp timesignedup signedup submitted submittedat submissiondate submissiontime datesubmitted
		completiontime entrydate dateentered dateofentry registrationdate dateregistered signupdate`)},
	{Email, strings.Fields("email emailaddress mail")},
	{Phone, strings.Fields("phone phonenumber contactnumber contactno cell hp")},
	{Rate, strings.Fields("reducedrate feetype feerate feecategory entrytype tickettype ticket concession rate")},
	{Extras, strings.Fields("extras extra addons optionalextras")},
	{Membership, strings.Fields(`membershipnumber membershipno membership membershipid membernumber memberno
		memberid naspaid naspanumber cocoid coconumber abspid abspnumber wespaid playerid id`)},
	{Games, strings.Fields("careergames lifetimegames ratedgames totalgames gamesplayed lifeg games")},
	{Deviation, strings.Fields("deviation ratingdeviation ratingsdeviation rd dev")},
	{LastPlayed, strings.Fields("lastplayed datelastplayed lastplayeddate lastgame lastactive")},
	{WESPAGames, strings.Fields("wespagames wespacareergames")},
	{WESPADeviation, strings.Fields("wespadeviation wespard")},
	{WESPALastPlayed, strings.Fields("wespalastplayed")},
}

// RosterFields returns what a column of a roster can hold, in the order to offer them.
func RosterFields() []Field { return fieldsOf(rosterHeadings) }

// fieldOfHeading returns a heading's field, and a doubt: the lower it is, the more surely the
// heading means that field. It ignores a note in brackets, as in "Name (as on your card)".
func fieldOfHeading(heading string) (field Field, doubt int) {
	const loose = 100
	if IsNewRating(heading) {
		return Rating, 0
	}
	beforeNote, _, _ := strings.Cut(heading, "(")
	key := sheet.HeadingKey(heading)
	for i, wording := range []string{key, sheet.HeadingKey(beforeNote)} {
		for _, h := range rosterHeadings {
			if at := slices.Index(h.keys, wording); at >= 0 && (h.field != Rating || !strings.Contains(key, "wespa")) {
				return h.field, i*loose + at
			}
		}
	}
	folded := words.Fold(text.Cut(heading, loose))
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(folded, func(word string) bool { return slices.Contains(wanted, word) })
	}
	switch {
	case has("medical", "dietary", "allergies", "allergy"):
		return Note, 2 * loose
	case has("email", "mail"):
		return Email, 2 * loose
	case has("phone", "telephone", "tel", "mobile", "cellphone", "whatsapp"):
		return Phone, 2 * loose
	case !has("rating") || has("new", "change", "date", "performance", "deviation", "list", "peak"):
		return Ignored, 0
	case has("wespa"):
		return WESPARating, 2 * loose
	}
	return Rating, 2 * loose
}

// OfRoster says what each column of a roster holds. Where several headings mean one field, the
// surest gets it, unless it TakesSeveral or they are a new and an old rating.
func OfRoster(headings []string) []Field {
	columns, doubts := make([]Field, len(headings)), make([]int, len(headings))
	for i, heading := range headings {
		field, doubt := fieldOfHeading(heading)
		switch rival := slices.Index(columns, field); {
		case rival < 0 || TakesSeveral(field) || IsNewRating(heading) || IsNewRating(headings[rival]):
		case doubts[rival] <= doubt:
			field = Ignored
		default:
			columns[rival] = Ignored
		}
		columns[i], doubts[i] = field, doubt
	}
	// Beside one half of a name, a column headed "Name" is the other half.
	name := slices.Index(columns, Name)
	given, surname := slices.Contains(columns, GivenName), slices.Contains(columns, Surname)
	if name >= 0 && given != surname && sheet.HeadingKey(headings[name]) == "name" {
		columns[name] = Surname
		if surname {
			columns[name] = GivenName
		}
	}
	return columns
}

// TakesSeveral reports whether a field may have more than one column.
func TakesSeveral(f Field) bool { return f == Note || f == Email || f == Phone || f == Extras }

// HasName reports whether any column holds a name or part of one.
func HasName(columns []Field) bool {
	return slices.ContainsFunc(columns, func(f Field) bool { return f == Name || f == GivenName || f == Surname })
}

// ScoreRoster counts the columns that a row would give as a roster's header. It is 0 if none is a name.
func ScoreRoster(cells []string) int {
	columns := OfRoster(cells)
	if !HasName(columns) {
		return 0
	}
	return len(slices.DeleteFunc(columns, func(f Field) bool { return f == Ignored }))
}

// IsNewRating reports whether a heading means the rating after an event.
func IsNewRating(heading string) bool {
	return slices.Contains(newRatingKeys, sheet.HeadingKey(heading))
}

var newRatingKeys = strings.Fields("newrating ratingnew newrtg ratingafter postrating finalrating")

// IsKnown reports whether a heading means any field of a roster.
func IsKnown(heading string) bool {
	field, _ := fieldOfHeading(heading)
	return IsUsed(field)
}
