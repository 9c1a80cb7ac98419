package cli

import (
	"os"
	"path/filepath"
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
	d.run("undo", cup)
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
