package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// realEvents returns a folder of real tournaments, which are not in the repository.
func realEvents(t *testing.T, name string) string {
	events := os.Getenv("WALLCHART_EVENTS")
	if events == "" {
		t.Skip("set WALLCHART_EVENTS to the folder of real events")
	}
	folder, err := filepath.Abs(filepath.Join(events, name))
	desk{t}.check(err)
	return folder
}

func TestARealEventIsPairedAndRatedAsItWas(t *testing.T) {
	folder := realEvents(t, "sa-2014")
	d := newDesk(t)
	games := d.contents(filepath.Join(folder, "games.csv"))
	header, _, _ := strings.Cut(games, "\n")
	upTo := func(last int) string {
		text := header + "\n"
		for _, g := range d.records(games) {
			if round, _ := strconv.Atoi(g["Round"]); round <= last {
				text += strings.Join([]string{g["Winner"], g["Loser"], g["Winner Score"], g["Loser Score"], g["Round"]}, ",") + "\n"
			}
		}
		return text
	}
	d.run("new", cup, "--players", filepath.Join(folder, "players.csv"), "--plan", "round-robin 7, koth 2")
	for round := 8; round <= 9; round++ {
		d.enter(upTo(round - 1))
		var played []record
		for _, g := range d.records(games) {
			if g["Round"] == strconv.Itoa(round) {
				played = append(played, record{"round": g["Round"], "player1": g["Winner"], "player2": g["Loser"]})
			}
		}
		d.wantEqual(4, len(played))
		d.wantEqual(meetings(played), meetings(d.table("pair", cup)))
	}
	d.enter(games)

	newRatings := func(rows []record) map[string]string {
		ratings := map[string]string{}
		for _, r := range rows {
			ratings[r["name"]] = r["new_rating"]
		}
		return ratings
	}
	d.wantEqual(newRatings(d.records(d.contents(filepath.Join(folder, "ratings.csv")))), newRatings(d.table("ratings", cup)))
}

// wantReplayed wants a dry run to give a round as the file has it.
func (d desk) wantReplayed(file, round, method string, flags ...string) {
	d.Helper()
	played := meetings(d.table(slices.Concat([]string{"games", file, "--round", round}, flags)...))
	paired := meetings(d.table(slices.Concat([]string{"pair", file, "--dry-run", "--round", round, "--method", method}, flags)...))
	if len(played) == 0 || !slices.Equal(played, paired) {
		d.Errorf("%s %v, round %s by %s:\nplayed %q\npaired %q", filepath.Base(file), flags, round, method, played, paired)
	}
}

func TestRealRoundsAreReproduced(t *testing.T) {
	folder := realEvents(t, "aupair")
	d := newDesk(t)
	rounds := d.records(d.contents(filepath.Join(folder, "rounds.csv")))
	if len(rounds) == 0 {
		t.Fatal("no rounds are listed")
	}
	for _, r := range rounds {
		d.wantReplayed(filepath.Join(folder, r["file"]), r["round"], r["method"], "--division", r["division"])
	}
}

func TestTheSingaporeOpenIsReproducedWhole(t *testing.T) {
	file := filepath.Join(realEvents(t, "aupair"), "sg-so14e.tou")
	d := newDesk(t)
	for i, method := range slices.Concat([]string{"swiss"}, slices.Repeat([]string{"australian"}, 11), slices.Repeat([]string{"koth"}, 4)) {
		d.wantReplayed(file, strconv.Itoa(i+1), method)
	}
}

func TestEveryRealEventSurvivesBeingSaved(t *testing.T) {
	events := realEvents(t, "")
	d := newDesk(t)
	for _, pattern := range []string{"aupair/*.tou", "tsh/*.t", "tsh/*/config.tsh"} {
		files, _ := filepath.Glob(filepath.Join(events, pattern))
		if len(files) == 0 {
			t.Errorf("nothing matches %s", pattern)
		}
		for _, file := range files {
			d.run("convert", file, cup)
			for _, list := range []string{"players", "games", "standings"} {
				if d.csv(list, file) != d.csv(list, cup) {
					t.Errorf("the %s of %s differ once saved", list, file)
				}
			}
			d.check(os.Remove(cup))
		}
	}
}
