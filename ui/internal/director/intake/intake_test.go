package intake

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
)

func reviewOf(t *testing.T, event *model.Tournament, text string) *Review {
	t.Helper()
	roster, err := rosterfile.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return New(event, roster)
}

func expect(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func schools() *model.Tournament {
	event := model.New("Schools Cup")
	event.Settings.Schools = true
	return event
}

func TestSpellingsOfOneGroup(t *testing.T) {
	const merged, asked, apart = "merged", "asked", "apart"
	for _, test := range [][3]string{
		{"St Marys Primary", "St. Mary’s Primary", merged}, {"Saint Mary's School", "ST MARYS", merged}, {"Oak Field", "Oakfield", merged},
		{"U11", "Under 11", merged}, {"u-11s", "Under-11", merged}, {"Yr 7", "Year7", merged}, {"Hill & Dale", "The Hill and Dale", merged},
		{"St Marks Primary", "St Marys Primary", asked}, {"Oakfeild", "Oakfield", asked}, {"Oakfield", "Oakfield Primary", asked},
		{"Under 11", "Under 14", apart}, {"Oakfield A", "Oakfield B", apart}, {"Oakfield", "Oakfield 2", apart}, {"60+", "60", asked}, {"Year 1 2", "Year 12", apart},
		{"Oakfield Primary", "Oakfield Secondary", apart}, {"Under 11", "Over 11", apart},
		{"5", "Year 5", asked}, {"U11", "11", asked}, {"5", "Year 6", apart}, {"1", "Under 11", apart},
		{"Year Six", "Y6", merged}, {"Under Elevens", "U11", merged}, {"Year Six", "Year 5", apart}, {"Seven Oaks", "Sevenoaks", merged},
	} {
		found := reviewOf(t, schools(), "Name;School\nAnn Agram;"+test[0]+"\nBen Bingo;"+test[1]).Findings()
		got := apart
		if len(found.Clubs) == 1 {
			got = merged
		} else if len(found.Offers) == 1 {
			got = asked
		}
		if got != test[2] {
			t.Errorf("%q and %q are %s, want %s", test[0], test[1], got, test[2])
		}
	}
}

const messy = `Pupil;Class;School;Age group;Notes
ANN AGRAM;5B;St Marys Primary;Under 14;wheelchair
ben bingo;5B;St Mary's Primary;U11
Tile, Cat;6A;Oakfield;Under 11
Dan Dash;6A;Oakfeild;under 11
Eve Etui;6A;Oakfield;Under 11
Ben Bingo;5B;St Marys Primary;Under 11
Eve Etui;4C;St Marys Primary;U11
Fay Fuzz;4C;Oakfield
`

func TestAMessyRosterIsMendedAsTheDirectorChooses(t *testing.T) {
	event := schools()
	review := reviewOf(t, event, messy)
	found := review.Findings()
	expect(t, found.Divisions, "[{Under 11 5} {Under 14 1}]")
	expect(t, found.Clubs, "[{Oakfeild 1} {Oakfield 3} {St Mary's Primary 3}]")
	expect(t, found.Warnings, "[line 9: Fay Fuzz has no division: check where they are put line 8: Eve Etui is also on line 6 "+
		"line 2: Ann Agram has the note “wheelchair”: once they are in, Edit can give them a fixed table]")
	expect(t, WithoutDivision(event, found.Entries), "[6]")
	_, distinct := Namesake(found.Entries, 5)
	expect(t, distinct, "Eve Etui (St Mary's Primary)")
	for _, offer := range found.Offers {
		review.Choose(offer.Topic, true)
	}
	entries := review.Findings().Entries[:5]
	var merged entrants.Merged
	if err := director.ImportRoster(entries, 0, &merged).Apply(event); err != nil {
		t.Fatal(err)
	}
	var told []string
	for _, d := range event.Divisions {
		for _, p := range d.Players {
			told = append(told, words.Join("/", d.Name, p.Name, p.Club, p.Note))
		}
	}
	expect(t, strings.Join(told, "; "), "Under 11/Ben Bingo/St Mary's Primary; Under 11/Cat Tile/Oakfield; Under 11/Dan Dash/Oakfield; "+
		"Under 11/Eve Etui/Oakfield; Under 14/Ann Agram/St Mary's Primary/wheelchair")

	late := reviewOf(t, event, "Name;School;Category\nGus Gambit;OAKFIELD SCHOOL;U14\nDan Dask;Oakfield;U11").Findings()
	expect(t, late.Divisions, "[{Under 11 1} {Under 14 1}]")
	expect(t, late.Clubs, "[{Oakfield 2}]")
	expect(t, late.Warnings, "[line 3: Dan Dask is very like Dan Dash, who is already entered, and will be added as someone else]")
}

func TestOffersLeftChangeNothing(t *testing.T) {
	review := reviewOf(t, schools(), messy)
	for range 2 {
		for _, offer := range review.Findings().Offers {
			review.Choose(offer.Topic, false)
		}
	}
	want, _ := review.Roster.Entries()
	expect(t, review.Findings().Entries, fmt.Sprint(want))
}

func TestAPlainListHasNothingToReview(t *testing.T) {
	found := reviewOf(t, model.New("Club night"), "Ann Agram 1850\nBen Bingo\nBen Bingo").Findings()
	expect(t, []any{found.Offers, found.Divisions, found.Entries[2].Duplicate}, "[[] [] true]")
	expect(t, reviewOf(t, model.New("Open"), "Name,Age group\nAnn,U11").Findings().Divisions, "[]")
}

func TestYearsAreAgeGroupsAndAMissingSchoolIsNamed(t *testing.T) {
	found := reviewOf(t, schools(), "Name,School,Year,Dietary / medical\nAl Bee,Oak,Year 5,asthma\nCy Dee,,Y5,\nEd Eff,Oak,Year 6,").Findings()
	if len(found.Divisions) != 2 || found.Entries[0].Player.Note != "asthma" || len(found.Warnings) != 1 || found.Warnings[0].Line != 3 {
		t.Errorf("found %+v", found)
	}
}

func TestASchoolIsKnownByItsFirstLetters(t *testing.T) {
	event := schools()
	d, _ := event.AddDivision("A")
	if _, err := d.AddPlayers(model.Player{Name: "Al Bee", Club: "St Mary's"}, model.Player{Name: "Cy Dee", Club: "St Mark's"}); err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{"saint mary": "St Mary's", "st mar": "", "Oak": "Oak"} {
		if got, err := ClubMeant(event, typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q means %q, %v", typed, got, err)
		}
	}
}

func TestABareNumberTakesTheNameOfItsAgeGroupHoweverCommon(t *testing.T) {
	review := reviewOf(t, schools(), "Name,Year\nAl Bee,5\nCy Dee,5\nEd Eff,Year 5")
	offers := review.Findings().Offers
	expect(t, review.Unanswered(offers), "1")
	review.Choose(offers[0].Topic, false)
	expect(t, review.Unanswered(review.Findings().Offers), "0")
	review.Choose(offers[0].Topic, true)
	expect(t, review.Findings().Divisions, "[{Year 5 3}]")
}
