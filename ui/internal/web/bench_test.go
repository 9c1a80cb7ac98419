package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"wallchart/model/hall"
	"wallchart/model/modeltest"
)

const (
	asCrowd                = "WALLCHART_TEST_AS_CROWD"
	crowdDivisions         = 6
	gamesEach, spectators  = 50, 400
	crowdRound, crowdPause = 16, 10 * time.Second / (crowdDivisions * gamesEach)
)

// TestMain lets the benchmark run its crowd in a second process, so that the
// memory measured is the server's alone.
func TestMain(m *testing.M) {
	if address := os.Getenv(asCrowd); address != "" {
		var games [][2]string
		orExit(json.NewDecoder(os.Stdin).Decode(&games))
		fmt.Println(int64(crowd(address, games)))
		return
	}
	os.Exit(m.Run())
}

// BenchmarkFullHall holds 1,000 pages open: those of 600 players in round 16, and
// 400 of pairings and standings. Both players of all 300 games send their scores
// within ten seconds, while the desk enters a seventh division's slips.
func BenchmarkFullHall(b *testing.B) {
	for range b.N {
		v := serve(b, playedTo(b, eventOf(b, slices.Repeat([]int{2 * gamesEach}, crowdDivisions+1)...), crowdRound-1), hall.Agree)
		t, secrets := v.file.Tournament(), v.file.Hall().Secrets(v.file.Tournament())
		var games [][2]string
		for i := range crowdDivisions * gamesEach {
			g := t.Divisions[i%crowdDivisions].Round(crowdRound).Games[i/crowdDivisions]
			games = append(games, [2]string{"/p/" + string(secrets[g.Seats[0].Player]), "/p/" + string(secrets[g.Seats[1].Player])})
		}
		debug.FreeOSMemory()
		before, most := memory(), uint64(0)
		list, err := json.Marshal(games)
		modeltest.Must(b, err)
		child := exec.Command(os.Args[0])
		child.Env, child.Stdin, child.Stderr = append(os.Environ(), asCrowd+"="+v.server.Status().Address), bytes.NewReader(list), os.Stderr
		var out []byte
		ended := make(chan error, 1)
		go func() {
			var err error
			out, err = child.Output()
			ended <- err
		}()
		eventually(b, func() string { return "no claim came" }, func() bool { return len(v.file.Hall().Slips) > 0 })
		var slipTimes []time.Duration
		own := t.Divisions[crowdDivisions]
		for i := range gamesEach {
			time.Sleep(crowdPause * crowdDivisions * 9 / 10)
			began := time.Now()
			v.take(scored(own.Fixture(crowdRound, &own.Round(crowdRound).Games[i]), 400, 390))
			slipTimes, most = append(slipTimes, time.Since(began)), max(most, memory())
		}
		modeltest.Must(b, <-ended)
		stalest, err := strconv.ParseInt(string(bytes.TrimSpace(out)), 10, 64)
		modeltest.Must(b, err)
		slices.Sort(slipTimes)
		b.ReportMetric(float64(time.Duration(stalest).Milliseconds()), "ms-stalest-page")
		b.ReportMetric(float64(slipTimes[len(slipTimes)/2].Milliseconds()), "ms-median-slip")
		b.ReportMetric(float64(slipTimes[len(slipTimes)-1].Milliseconds()), "ms-slowest-slip")
		b.ReportMetric(float64(most-before)/1e6, "MB-added")
	}
}

func memory() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Sys - stats.HeapReleased
}

func orExit(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

var stillOpen = regexp.MustCompile(`(\d+) (?:games? to come|results? missing)`)

// crowd returns the longest that any page went without showing a result, counted
// from when the second player tapped Send.
func crowd(address string, games [][2]string) (stalest time.Duration) {
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 2000}, CheckRedirect: stayPut.CheckRedirect}
	var mu sync.Mutex
	var loaded, watching sync.WaitGroup
	tapped := make([]time.Time, len(games))
	// watch follows a page until it has shown these games, in order.
	watch := func(path string, wanted []int, shown func(page []byte) int) {
		loaded.Add(1)
		watching.Go(func() {
			for version, seen := "", 0; seen < len(wanted); {
				request, err := http.NewRequest(http.MethodGet, address+path, nil)
				if orExit(err); version != "" {
					request.Header = http.Header{"If-None-Match": {version}, "Prefer": {"wait=25"}}
				}
				response, err := client.Do(request)
				orExit(err)
				page, err := io.ReadAll(response.Body)
				if orExit(err); version == "" {
					loaded.Done()
				} else if response.StatusCode == http.StatusOK && shown(page) > seen {
					mu.Lock()
					stalest, seen = max(stalest, time.Since(tapped[wanted[seen]])), shown(page)
					mu.Unlock()
				}
				version = response.Header.Get("ETag")
			}
		})
	}
	var byDivision [crowdDivisions][]int
	for i, players := range games {
		byDivision[i%crowdDivisions] = append(byDivision[i%crowdDivisions], i)
		for _, path := range players {
			watch(path, []int{i}, func(page []byte) int { return bytes.Count(page, []byte(`class="message"`)) })
		}
	}
	for i := range spectators {
		sheet := []string{"pairings", "standings"}[i/crowdDivisions%2]
		watch(fmt.Sprintf("/d%d-%s.html", i%crowdDivisions+1, sheet), byDivision[i%crowdDivisions], func(page []byte) int {
			head, _, _ := bytes.Cut(page, []byte("<table"))
			if !bytes.Contains(head, fmt.Appendf(nil, "ound %d", crowdRound)) && !bytes.Contains(head, []byte("Final")) {
				return 0
			}
			open := 0
			if match := stillOpen.FindSubmatch(head); match != nil {
				open, _ = strconv.Atoi(string(match[1]))
			}
			return gamesEach - open
		})
	}
	loaded.Wait()
	began := time.Now()
	for i, players := range games {
		time.Sleep(time.Until(began.Add(time.Duration(i) * crowdPause)))
		mu.Lock()
		tapped[i] = time.Now()
		mu.Unlock()
		scores := []string{strconv.Itoa(520 + i%200), "250"}
		for seat, path := range players {
			go func() {
				response, err := client.PostForm(address+path+"/result", url.Values{"round": {strconv.Itoa(crowdRound)}, "mine": {scores[seat]}, "theirs": {scores[1-seat]}})
				if orExit(err); response.StatusCode != kept {
					orExit(fmt.Errorf("a claim got %s", response.Status))
				}
				orExit(response.Body.Close())
			}()
		}
	}
	watching.Wait()
	return stalest
}
