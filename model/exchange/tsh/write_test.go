package tsh_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/modeltest"
)

// tshPlayerLine takes the first number for the rating, and the rest for opponents.
var tshPlayerLine = regexp.MustCompile(`^([^;]+?)\s+(\d+)\b([^;]*);`)

func TestTSHReadsTheNamesWrittenOrTheyAreRefused(t *testing.T) {
	for name, want := range map[string]string{
		"Zoë Das": "Zoë Das", "Kay 2400 3": "Kay (2400) (3)", "Kay2": "Kay2", "Team 7 Ben": "Team (7) Ben", "Ann (2)": "Ann (2)",
		"Łukasz Nguyễn-Müller": "Lukasz Nguyen-Müller", "Pat O’Neil; Jr": "Pat O'Neil, Jr", "#Ann": "Ann", "王小明": "", "Ben 2": "",
	} {
		event, d := filetest.EventOf(t, name, "Ben (2)")
		d.Players[0].Rating = 1500
		path := filepath.Join(t.TempDir(), "a.t")
		warnings, err := exchange.WriteEvent(path, event, event.Divisions, filetest.Today)
		if want == "" {
			modeltest.Refused(t, err, name)
			continue
		}
		modeltest.Must(t, err)
		modeltest.Equal(t, len(warnings) > 0, want != name)
		line, err := charmap.ISO8859_1.NewDecoder().String(filetest.Contents(t, path))
		modeltest.Must(t, err)
		modeltest.Equal(t, tshPlayerLine.FindStringSubmatch(line)[1:], []string{want, "1500", ""})
	}
}

func TestSubmissionIsLaidOutAsTshSendsIt(t *testing.T) {
	event, d := filetest.EventOf(t, "Ann Lee", "Ben Oak")
	event.WordList, event.Sanction.DirectorID, d.Players[0].Membership = "CSW24", "AB000001", "CD000123"
	filetest.Play(t, event, "1,Ann Lee,400,Ben Oak,300\n")
	path := filepath.Join(t.TempDir(), "all.tsh")
	warnings, err := exchange.WriteEvent(path, event, event.Divisions, filetest.Today)
	modeltest.Must(t, err)
	written := filetest.Contents(t, path)
	for _, want := range []string{"division A a.t\n", "director_id = 'AB000001'\n", "rating_system = 'naspa-csw'\n", "\n#begin_file name=a.t\nLee, Ann:CD000123 ", "\n#end_file name=a.t\n"} {
		if !strings.Contains(written, want) {
			t.Errorf("the submission lacks %q:\n%s", want, written)
		}
	}
	filetest.Warned(t, warnings, "the tournament's ID")
	filetest.Warned(t, warnings, "fewer than 4")
	_, _, err = exchange.ReadEvent(filetest.TempFile(t, "all.tsh", strings.TrimSuffix(written, "#end_file name=a.t\n")))
	modeltest.Refused(t, err, "cut short")
}

func TestAClubTournamentForNASPA(t *testing.T) {
	event, d := filetest.EventOf(t, "Bo Bingo Jr", "Cy Cross, III", "Di Deal", "Ed Edge")
	event.Sanction = model.Sanction{Association: "naspa", System: "naspa", DirectorID: "AA000001", TournamentID: "7", ClubTournament: true}
	d.Players[0].Membership, d.Players[1].Membership, d.Players[2].Membership = "aa000002", "AA000003", "XT000004"
	path := filepath.Join(t.TempDir(), "club.tsh")
	warnings, err := exchange.WriteEvent(path, event, event.Divisions, "")
	modeltest.Must(t, err)
	filetest.Warned(t, warnings, "there is none for Di Deal and Ed Edge")
	for _, want := range []string{"rating_system = 'nsa2008 lct'", "\nBingo Jr, Bo:AA000002 ", "\nCross III, Cy:AA000003 ", "\nDeal, Di "} {
		if !strings.Contains(filetest.Contents(t, path), want) {
			t.Errorf("the file lacks %q", want)
		}
	}
	back, _, err := exchange.ReadEvent(path)
	modeltest.Must(t, err)
	modeltest.Equal(t, back.Sanction, event.Sanction)
}
