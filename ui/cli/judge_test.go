package cli

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestJudgeGivesOneVerdictAndItsExitCode(t *testing.T) {
	d := newDesk(t)
	d.file("words.txt", "AA\nQI\nZA\n")
	verdict := func(args ...string) string {
		out, code := d.try(append([]string{"judge"}, args...)...)
		return fmt.Sprint(code, " ", strings.TrimSpace(out.out))
	}
	d.wantEqual("0 The play is acceptable.", verdict("words.txt", "qi", "Za aa"))
	first, _ := d.try("judge", "words.txt", "qq", "za")
	second, _ := d.try("judge", "words.txt", "qi", "zz")
	d.wantEqual(true, first == second)
	d.wantEqual("2 The play is not acceptable.", verdict("words.txt", "qi", "zz"))
	d.refuses("missing.txt", "judge", "missing.txt", "qi")
	d.refuses("not all letters", "judge", "words.txt", "q1")
	d.refuses("an argument is missing", "judge", "words.txt")
}

func TestAStationsCodeIsMadeOnceAndWithdrawn(t *testing.T) {
	d := newCup(t, twoDivisions, "koth 2")
	code := d.run("codes", cup, "--judge", "Stage").out
	d.wantEqual(code, d.run("codes", cup, "--judge", "stage").out)
	d.refuses("already a word judge named Stage", "codes", cup, "--helper", "Stage")
	d.run("codes", cup, "--withdraw", "Stage")
	d.refuses("no second desk or word judge", "codes", cup, "--withdraw", "Stage")
	d.wantEqual(false, code == d.run("codes", cup, "--judge", "Stage").out)
	d.wantEqual("time,station,words,verdict,list", strings.TrimSpace(d.run("challenges", cup, "--format", "csv").out))
}

// gamesOfFeed lists the opponents, scores and starts of each player, as a broadcast tool reads them.
func (d desk) gamesOfFeed(path string) (lines []string) {
	var feed struct {
		Divisions []struct {
			Players []*struct {
				Name             string
				Rating           int
				Pairings, Scores []int
				Etc              struct{ P12 []int }
			}
		}
	}
	text := strings.ReplaceAll(strings.TrimRight(strings.TrimPrefix(d.contents(path), "newt="), ";\n"), "undefined", "null")
	d.check(json.Unmarshal([]byte(text), &feed))
	for _, division := range feed.Divisions {
		for _, p := range division.Players[1:] {
			lines = append(lines, fmt.Sprint(p.Name, p.Rating, p.Pairings, p.Scores))
			for r, opponent := range p.Pairings {
				if opponent != 0 {
					lines = append(lines, fmt.Sprint(p.Name, r, p.Etc.P12[r]))
				}
			}
		}
	}
	return slices.Sorted(slices.Values(lines)) // until a division is paired, its players are numbered by rating
}

func TestRealFeedsGoInAndOutWithEveryGame(t *testing.T) {
	folder := realEvents(t, "feeds")
	for _, name := range []string{"finished.js", "half-way.js", "paired-only.js"} {
		t.Run(name, func(t *testing.T) {
			d, original := newDesk(t), filepath.Join(folder, name)
			d.run("convert", original, cup)
			d.run("convert", cup, "tourney.js")
			d.wantEqual(d.gamesOfFeed(original), d.gamesOfFeed("tourney.js"))
			d.wantEqual(d.run("games", original).out, d.run("games", "tourney.js").out)
		})
	}
}

func TestAFeedInAClubsFolderIsNoEventOfItsSeason(t *testing.T) {
	d := newCup(t, twoDivisions, "koth 2")
	d.enter(twoRounds, "--division", "A")
	before := d.run("season", ".")
	d.run("convert", cup, "tourney.js")
	d.file("live.js", "alert(1)")
	d.wantEqual(true, before == d.run("season", "."))
}
