package exchange_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/exchange/listings"
	"wallchart/model/exchange/ratinglist"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/modeltest"
	"wallchart/model/rating"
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
			event, _, err := exchange.ReadEvent(source)
			modeltest.Must(t, err)
			if text.Extension(source) == ".tou" {
				keepPlayedGames(event)
			}
			standings := listed(t, listings.Standings(event.Divisions, 0))
			for _, want := range records(t, filetest.Contents(t, path)) {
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
			event, _, err := exchange.ReadEvent(path)
			modeltest.Must(t, err)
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
	roster, err := rosterfile.Read(paths[0])
	modeltest.Must(t, err)
	entries, warnings := roster.Entries()
	filetest.Warned(t, warnings, "")
	event := model.New("One-day event")
	_, err = entrants.Merge(event, 0, entries)
	modeltest.Must(t, err)
	games, warnings, err := importResults(event, paths[1])
	modeltest.Must(t, err)
	filetest.Warned(t, warnings, "")
	modeltest.Equal(t, games, 36)
	newRatings := func(rows []map[string]string) map[string]string {
		ratings := map[string]string{}
		for _, row := range rows {
			ratings[row["name"]] = row["rating"] + " to " + row["new_rating"]
		}
		return ratings
	}
	modeltest.Equal(t, newRatings(listed(t, listings.Ratings(event.Divisions, 0))), newRatings(records(t, filetest.Contents(t, paths[2]))))
}

func TestRealRatingListsHoldEveryRow(t *testing.T) {
	for _, path := range realEvents(t, "ratings/*") {
		list, warnings, err := ratinglist.Read(path)
		modeltest.Must(t, err)
		filetest.Warned(t, warnings, "")
		rows := strings.Split(strings.TrimSpace(filetest.Contents(t, path)), "\n")[1:]
		modeltest.Equal(t, list.Len(), len(rows))
		for _, row := range rows {
			exact, near := list.Match(row[9:29])
			if exact != nil {
				near = append(near, *exact)
			}
			if !slices.ContainsFunc(near, func(p ratinglist.Rated) bool { return strconv.Itoa(p.Rating) == strings.TrimSpace(row[34:39]) }) {
				t.Errorf("%q gives %v", row, near)
			}
		}
	}
}

func TestRealTOUFilesKeepEachGameThatTwoRowsName(t *testing.T) {
	cell := regexp.MustCompile(`(\d?-?\d+)[ +]+(\d+)`)
	for _, path := range realEvents(t, "aupair/*.tou") {
		want := 0
		for _, division := range strings.Split(strings.NewReplacer("\x00", " ", "\t", " ").Replace(filetest.Contents(t, path)), "\n*")[1:] {
			named, row := map[[2]int]int{}, 0
			for _, line := range strings.Split(division, "\n")[1:] {
				cells := cell.FindAllStringSubmatch(regexp.MustCompile(`@\d+`).ReplaceAllString(line, ""), -1)
				if strings.TrimSpace(line) == "" || row == 0 && len(cells) < 2 && len(line) > 36 {
					continue
				}
				row++
				for _, c := range cells {
					if opponent, _ := strconv.Atoi(c[2]); !regexp.MustCompile(`(?i)\bz*bye\b`).MatchString(line) && strings.Trim(c[1], "0") != "" {
						named[[2]int{row, opponent}]++
					}
				}
			}
			for pair, count := range named {
				if pair[0] < pair[1] {
					want += min(count, named[[2]int{pair[1], pair[0]}])
				}
			}
		}
		event, _, err := exchange.ReadEvent(path)
		modeltest.Must(t, err)
		got := 0
		for _, d := range event.Divisions {
			got += len(playedGames(d, false)) / 2
		}
		if got < want || want == 0 && got > 0 {
			t.Errorf("%s keeps %d of %d games", filepath.Base(path), got, want)
		}
	}
}

// A .t file keeps tsh's estimate after every round, in its newr field.
func TestNASPAAgreesWithTheEstimatesInRealTshFiles(t *testing.T) {
	events := os.Getenv("WALLCHART_EVENTS")
	if events == "" {
		t.Skip("WALLCHART_EVENTS does not name a folder of real events")
	}
	naspa, err := rating.Named("naspa")
	modeltest.Must(t, err)
	for _, name := range []string{"albany-july4-a.t", "jvc56-a.t"} {
		path := filepath.Join(events, "tsh", name)
		event, _, err := exchange.ReadEvent(path)
		modeltest.Must(t, err)
		d, lines := event.Divisions[0], strings.Split(filetest.Contents(t, path), "\n")
		for _, e := range naspa.Estimates(d, len(d.Rounds)) {
			_, stored, _ := strings.Cut(lines[e.Player.Number-1], "newr ")
			stored, _, _ = strings.Cut(stored, ";")
			if !strings.HasSuffix(stored, fmt.Sprint(" ", e.New)) {
				t.Errorf("%s: %s has %d, and tsh %s", name, e.Player.Name, e.New, stored)
			}
		}
	}
}
