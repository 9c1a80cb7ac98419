package exchange

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
)

func realEvents(tb testing.TB, patterns ...string) []string {
	tb.Helper()
	folder := os.Getenv("WALLCHART_EVENTS")
	if folder == "" {
		tb.Skip("set WALLCHART_EVENTS to a folder of real events")
	}
	var paths []string
	for _, pattern := range patterns {
		found, err := filepath.Glob(filepath.Join(folder, pattern))
		if err != nil || len(found) == 0 {
			tb.Fatalf("nothing matches %s: %v", pattern, err)
		}
		paths = append(paths, found...)
	}
	return paths
}

func records(tb testing.TB, text string) []map[string]string {
	tb.Helper()
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	must(tb, err)
	var records []map[string]string
	for _, row := range rows[1:] {
		record := map[string]string{}
		for i, name := range rows[0] {
			record[name] = row[i]
		}
		records = append(records, record)
	}
	return records
}

func listed(tb testing.TB, l Listing) []map[string]string {
	tb.Helper()
	var out strings.Builder
	must(tb, l.WriteCSV(&out, false))
	return records(tb, out.String())
}

func TestRealEventsGiveTheirStandings(t *testing.T) {
	for _, path := range realEvents(t, "aupair/*.standings.csv", "tsh/*.standings.csv", "tsh/*/standings.csv") {
		t.Run(filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path), func(t *testing.T) {
			source, compared := filepath.Dir(path), []string{"wins", "losses", "spread"}
			if base, lone := strings.CutSuffix(path, ".standings.csv"); lone {
				source = base + ".t"
			}
			if filepath.Base(filepath.Dir(path)) == "aupair" {
				source, compared = source+"ou", []string{"wins", "spread"}
			}
			event, _, err := ReadEvent(source)
			must(t, err)
			if text.Extension(source) == ".tou" {
				keepPlayedGames(event)
			}
			standings := listed(t, Standings(event.Divisions, 0))
			for _, want := range records(t, contents(t, path)) {
				at := slices.IndexFunc(standings, func(got map[string]string) bool {
					return got["name"] == model.CleanText(want["name"]) && (want["division"] == "" || got["division"] == model.CleanText(want["division"]))
				})
				if at < 0 {
					t.Fatalf("%v is missing", want)
				}
				if slices.ContainsFunc(compared, func(column string) bool { return standings[at][column] != want[column] }) {
					t.Errorf("got %v, want %v", standings[at], want)
				}
			}
		})
	}
}

func keepPlayedGames(event *model.Tournament) {
	for _, d := range event.Divisions {
		for i := range d.Rounds {
			d.Rounds[i].Games = slices.DeleteFunc(d.Rounds[i].Games, func(g model.Game) bool { return g.Outcome != model.Played })
		}
	}
}

func TestRealEventsOpenWholeAndSurviveExport(t *testing.T) {
	for _, path := range realEvents(t, "aupair/*.tou", "tsh/*.t", "tsh/*/*.t", "tsh/*/config.tsh", "*/games.csv") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			event, _, err := ReadEvent(path)
			must(t, err)
			for _, d := range event.Divisions {
				for n := 1; n <= len(d.Rounds); n++ {
					if unpaired := d.Unpaired(n); len(unpaired) > 0 {
						t.Errorf("%s has no game in round %d", unpaired[0].Name, n)
					}
				}
				if len(d.Rounds) > 0 {
					checkRoundTrips(t, d, ".tou", ".t", ".csv")
				}
			}
		})
	}
}

func TestRealRosterAndResultsGiveTheNewRatings(t *testing.T) {
	paths := realEvents(t, "sa-2014/players.csv", "sa-2014/games.csv", "sa-2014/ratings.csv")
	roster, err := ReadRoster(paths[0])
	must(t, err)
	entries, warnings := roster.Entries()
	warned(t, warnings, "")
	event := model.New("One-day event")
	_, err = MergeRoster(event, 0, entries)
	must(t, err)
	games, warnings, err := ImportResults(event, paths[1], "", false)
	must(t, err)
	warned(t, warnings, "")
	equal(t, games, 36)
	newRatings := func(rows []map[string]string) map[string]string {
		ratings := map[string]string{}
		for _, row := range rows {
			ratings[row["name"]] = row["rating"] + " to " + row["new_rating"]
		}
		return ratings
	}
	equal(t, newRatings(listed(t, Ratings(event.Divisions, 0))), newRatings(records(t, contents(t, paths[2]))))
}

func TestRealRatingListsHoldEveryRow(t *testing.T) {
	for _, path := range realEvents(t, "ratings/*") {
		list, warnings, err := ReadRatingList(path)
		must(t, err)
		warned(t, warnings, "")
		rows := strings.Split(strings.TrimSpace(contents(t, path)), "\n")[1:]
		equal(t, list.Len(), len(rows))
		for _, row := range rows {
			exact, near := list.Match(row[9:29])
			if exact != nil {
				near = append(near, *exact)
			}
			if !slices.ContainsFunc(near, func(p Rated) bool { return strconv.Itoa(p.Rating) == strings.TrimSpace(row[34:39]) }) {
				t.Errorf("%q gives %v", row, near)
			}
		}
	}
}
