package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

const signUps = `Timestamp,Name,Email,Phone,Rating,Fee due,Fee paid,Status
2026-12-09,Ann Agram,ann@example.org,07700 900001,1800,90,90,Confirmed
2026-12-10,Ben Bingo,ben@example.org,07700 900002,1700,90,40,Confirmed
2026-12-21,Eve Etaerio,eve@example.org,07700 900005,1750,90,0,Waiting list
2026-12-11,Cat Cross,cat@example.org,07700 900003,1200,"25,50",25.5,Confirmed
2026-12-12,Dan Dump,dan@example.org,07700 900004,1100,75,0,Confirmed
2026-12-20,Fay Fish,fay@example.org,07700 900006,1000,45,10,Waiting list
`

// wantEntries compares the list without its divisions, each entry written as "Ann Agram,entered,90,90".
func (d desk) wantEntries(want ...string) {
	d.Helper()
	var got []string
	for _, r := range d.records(d.run("entries", cup, "--format", "csv").out) {
		got = append(got, strings.Join([]string{r["name"], r["status"], r["due"], r["paid"]}, ","))
	}
	d.wantEqual(want, got)
}

func TestEntriesGoFromAFormToAccountsThatBalance(t *testing.T) {
	d := newCup(t, signUps, "koth 1")
	d.wantIn(d.run("withdraw", cup, "ann agram").out, "Cancelled the entry of Ann Agram", "90", "Fay Fish has come off the waiting list")
	d.wantIn(d.run("pay", cup, "Ann Agram", "80", "--refund", "--how", "transfer").out, "owes nothing")
	d.refuses("cannot be refunded", "pay", cup, "Ben Bingo", "41", "--refund")
	d.refuses("not an amount", "pay", cup, "Ben Bingo", "1.250")
	d.run("pay", cup, "Ben Bingo", "50", "--how", "cash")
	d.wantEntries("Ben Bingo,entered,90,90", "Cat Cross,entered,25.50,25.50", "Dan Dump,entered,75,0", "Fay Fish,entered,45,10",
		"Eve Etaerio,waiting,90,0", "Ann Agram,cancelled,10,10")
	d.wantEqual("dan@example.org; fay@example.org\n", d.run("entries", cup, "--only", "unpaid", "--addresses").out)
	d.run("settings", cup, "levy=1", "least-levy=20", "costs=Hall 100; =Cups: 12,25", "income=Sponsor: 50")
	d.run("print", cup, "treasurer", "--output", "accounts.pdf")
	d.run("print", cup, "treasurer", "--output", "accounts.xlsx")
	book, err := excelize.OpenFile("accounts.xlsx")
	d.check(err)
	rows, err := book.GetRows("Accounts")
	d.check(err)
	sums := map[string]string{}
	for _, row := range rows {
		sums[row[1]] = row[4]
	}
	for item, want := range map[string]string{
		"Fees due in all": "245.50", "Accounted for": "245.50", "Still owed": "110.00", "Refunds, transfer": "-80.00", "=Cups": "-12.25",
		"Association's levy, at its least": "-20.00", "Balance": "53.25", "Balance then": "163.25",
	} {
		d.wantEqual(item+" "+want, item+" "+sums[item])
	}
}

func TestAFormImportedAgainAddsOnlyWhatIsNew(t *testing.T) {
	d := newCup(t, signUps, "koth 1")
	d.run("settings", cup, "entry-limit=4")
	d.run("withdraw", cup, "Dan Dump")
	d.run("pay", cup, "Ben Bingo", "20")
	d.run("import", cup, d.file("ratings.csv", "Name,Rating\nAnn Agram,1850\nEve Etaerio,1760\n"))
	before := d.run("entries", cup).out
	d.wantIn(d.run("import", cup, d.file("form.csv", signUps)).out, "Added 0 players, updated 0, and left 6 unchanged")
	d.wantEqual(before, d.run("entries", cup).out)

	grown := strings.NewReplacer("90,40,", "90,90,", "Cat Cross", "Cat Crosse", "45,10,", "45,45,", "1800", "1810").Replace(signUps) +
		"2026-12-23,Gus Grid,gus@example.org,,900,90,0,\n2026-12-22,Hal Fish,fay@example.org,,800,45,0,\n2026-12-24,gus grid,GUS@example.org,,950,,,\n"
	o := d.run("import", cup, d.file("form.csv", grown))
	d.wantIn(o.errs, "the amount paid of Ben Bingo", "the rating of Ann Agram", "Cat Cross is now spelled Cat Crosse", "signed up twice")
	want := []string{
		"Ann Agram,entered,90,90", "Ben Bingo,entered,90,60", "Cat Crosse,entered,25.50,25.50", "Fay Fish,entered,45,45",
		"Eve Etaerio,waiting,90,0", "Dan Dump,cancelled,0,0", "Hal Fish,waiting,45,0", "Gus Grid,waiting,90,0",
	}
	d.wantEntries(want...)
	d.wantIn(d.run("import", cup, "form.csv").out, "Added 0 players, updated 0")
	d.run("import", cup, "form.csv", "--overrule")
	want[1] = "Ben Bingo,entered,90,90"
	d.wantEntries(want...)
}

func TestTheLimitHoldsUntilRoundOneAndNobodyMovesUpAfterIt(t *testing.T) {
	d := newCup(t, "Name,Rating,Division\nAnn,1800,A\nBen,1700,A\nCat,1200,B\nDan,1100,B\n", "koth 2")
	d.run("settings", cup, "entry-limit=4", "entry-fee=£60", "rates=Youth: 25,50")
	d.wantIn(d.run("add", cup, "Eve", "--division", "B").out, "waiting, 1st in line")
	d.run("import", cup, d.file("form.csv", "Name,Rating,Class,Status\nFay,1750,Youth,waiting\nGus,900,,waiting\n"))
	d.wantIn(d.run("settings", cup, "entry-limit=6").errs, "Fay (Division A) and Eve (Division B) have come off")
	d.run("pair", cup)
	d.run("withdraw", cup, "Ann")
	d.wantEntries("Ann,cancelled,0,0", "Ben,entered,60,0", "Fay,entered,25.50,0", "Cat,entered,60,0", "Dan,entered,60,0", "Eve,entered,60,0", "Gus,waiting,60,0")
	d.run("add", cup, "gus", "--division", "B")
	d.wantEqual("", d.run("entries", cup, "--only", "waiting", "--addresses").errs)
}

func TestAPaidTickMeansPaidInFullUntilMoneyIsRecorded(t *testing.T) {
	d := newCup(t, "Name,Paid\nAnn,yes\nBen,no\n", "koth 1")
	d.run("settings", cup, "entry-fee=60")
	d.wantEntries("Ann,entered,60,60", "Ben,entered,60,0")
	d.run("pay", cup, "Ann", "15", "--refund")
	d.run("import", cup, "roster.csv")
	d.run("settings", cup, "entry-fee=70")
	d.wantEntries("Ann,entered,70,45", "Ben,entered,70,0")
}

func TestErasingLeavesNoContactInTheFileOrItsBackups(t *testing.T) {
	d := newCup(t, signUps, "koth 2")
	d.run("import", cup, d.file("form.csv", strings.ReplaceAll(signUps, "ann@", "annie@")+"2026-12-23,Gus Grid,gus@example.org,07700 900007,900,90,0,\n"))
	d.run("undo", cup)
	d.wantIn(d.run("entries", cup, "--addresses").out, "ann@example.org")
	d.run("pair", cup)
	backups, err := filepath.Glob(filepath.Join(os.Getenv("WALLCHART_HOME"), "backups", "*", "*"))
	d.check(err)
	d.wantIn(d.contents(backups[0]), "example.org")
	before := d.run("entries", cup).out
	d.run("erase-contacts", cup)
	d.run("undo", cup)
	for _, path := range append(backups, cup) {
		if text := d.contents(path); strings.Contains(text, "example.org") || strings.Contains(text, "07700") {
			t.Errorf("%s still has a contact", path)
		}
	}
	d.wantEqual(before, d.run("entries", cup).out)
	d.wantEqual(before, d.run("entries", backups[0]).out)
}

func TestFormsAsTheyReallyChange(t *testing.T) {
	const heads, ann, ben = "Timestamp,Name,Email,Paid\n", "2027-01-05,Ann Agram,a@example.org,60\n", "2027-01-06,Ben Bingo,b@example.org,no\n"
	for name, c := range map[string]struct {
		forms      []string
		told, want string
	}{
		"a longer name": {[]string{heads + ann + ben, heads + strings.Replace(ann, "Agram", "Agram-Jones", 1) + ben},
			"is now spelled", "Ann Agram-Jones,entered,60,60 Ben Bingo,entered,60,0"},
		"an edited response": {[]string{heads + ann + ben, heads + ben + "2027-02-01,Anne Agram,a@example.org,60\n"},
			"is now spelled", "Anne Agram,entered,60,60 Ben Bingo,entered,60,0"},
		"a twin in a file of her own": {[]string{heads + ann, heads + "2027-01-05,Anna Agram,a@example.org,20\n"},
			"has the email address of Ann Agram", "Ann Agram,entered,60,60 Anna Agram,entered,60,20"},
		"a namesake in a file of her own": {[]string{heads + ann, heads + "2027-02-05,Ann Agram,z@example.org,20\n"},
			"is left out", "Ann Agram,entered,60,60"},
		"a mended address":      {[]string{heads + "2027-01-04,Ann Agram,a@exmaple.org,\n" + ann}, "signed up twice", "Ann Agram,entered,60,60"},
		"an extra after a tick": {[]string{"Name,Dinner,Paid\nAnn,no,yes\n", "Name,Dinner,Paid\nAnn,yes,yes\n"}, "", "Ann,entered,85,60"},
		"a tick taken back": {[]string{"Name,Email,Paid\nAnn,,yes\nBen,,60\n", "Name,Email,Paid\nAnn,,no\nBen,,unpaid\n"},
			"", "Ann,entered,60,0 Ben,entered,60,0"},
		"a balance":         {[]string{"Name,Paid,Due\nAnn,60,0\nBen,30,20\n"}, "left to pay", "Ann,entered,60,60 Ben,entered,50,30"},
		"a cheque's number": {[]string{"Name,Paid\nAnn,cheque 100234\n"}, "far more", "Ann,entered,60,0"},
		"a way of paying":   {[]string{"Name,Payment (how will you pay?)\nAnn,Cash\n"}, "neither yes nor no", "Ann,entered,60,0"},
		"Microsoft Forms": {[]string{"ID,Completion time,Email,Name,Player name\n7,1/5/27 10:00:00,p@example.org,Pat Parent,Ann Agram\n"},
			"", "Ann Agram,entered,60,0"},
		"a cancelled repeat": {[]string{"Name,Email,Status\nAnn,a@example.org,Confirmed\nAnn,a@example.org,Cancelled - duplicate\n"},
			"keeps that entry", "Ann,entered,60,0"},
		"a confirmed newcomer": {[]string{
			"Name,Status\nAnn,Confirmed\nBen,Confirmed\nCat,Waiting\n", "Name,Status\nAnn,Cancelled\nBen,Confirmed\nCat,Waiting\nDan,Confirmed\n",
		}, "Ann was entered", "Ben,entered,60,0 Cat,entered,60,0 Ann,cancelled,0,0 Dan,waiting,60,0"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newCup(t, "Zed\n", "koth 1")
			d.run("settings", cup, "entry-fee=60", "extras=Dinner: 25", "entry-limit=3")
			var o output
			for _, form := range c.forms {
				o = d.run("import", cup, d.file("form.csv", form))
			}
			d.wantIn(o.errs, c.told)
			d.wantIn(d.run("import", cup, "form.csv").out, "Added 0 players, updated 0")
			d.wantEntries(append([]string{"Zed,entered,60,0"}, regexp.MustCompile(`\S[^,]*,\w+,\d+,\d+`).FindAllString(c.want, -1)...)...)
		})
	}
}

func TestLastYearsPlayersTakeTheirTurnOnThisYearsForm(t *testing.T) {
	d := newDesk(t)
	d.run("new", "Last.wallchart", "--players", d.file("last.csv", fourPlayers))
	d.run("settings", "Last.wallchart", "entry-limit=2")
	d.run("new", cup, "--like", "Last.wallchart", "--players", d.file("form.csv", "Timestamp,Name\n2027-06-02,Ann\n2027-06-03,Ben\n2027-06-01,New Face\n"))
	d.wantEntries("Ann,entered,0,0", "New Face,entered,0,0", "Ben,waiting,0,0")
	d.wantIn(d.run("players", cup).out, "1800")
}
