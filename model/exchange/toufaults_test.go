package exchange

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange/internal/tou"
)

func TestTOURowsThatLeaveRoundsOut(t *testing.T) {
	event, warnings := open(t, "a.tou", sample(t, "late-row.tou"))
	warned(t, warnings, "the row of Eve Sim leaves out round 1")
	equal(t, listed(t, Standings(event.Divisions, 0))[0], map[string]string{"division": "A", "rank": "1", "name": "Eve Sim", "wins": "2", "losses": "0", "spread": "500"})
	for _, test := range []struct{ name, file, want, warning string }{
		{"no row is complete", touFile("Ann 2400 2 2410 3", "Ben 300 1 2420 3", "Cat 310 1 320 2"),
			"Ann 400–300 Ben | Ann 410–310 Cat | Ben 420–320 Cat", "Cat leaves out round 1"},
		{"padded at the end", touFile("Ann 2400 2 2410 3 2430 2", "Ben 300 1 2001 2 330 1", "Cat 310 1 0 3 0 3"),
			"Ann 400–300 Ben | Ann 410–310 Cat | Ann 430–330 Ben", "Cat, rounds 1–3"},
		{"two cells swapped", touFile("Ann 2410 3 2400 2 2420 4", "Ben 300 1 2440 4 2450 3", "Cat 2430 4 310 1 350 2", "Dan 330 3 340 2 320 1"),
			"Ann 400–300 Ben; Cat 430–330 Dan | Ann 410–310 Cat; Ben 440–340 Dan | Ann 420–320 Dan; Ben 450–350 Cat", "Ann, rounds 1–2: the row is out of order"},
		{"named once too often", touFile("Ann 2400 2 2410 2", "Ben 2001 2 310 1"), " | Ann 410–310 Ben", "Ann, round 1: the pairing is not mutual"},
	} {
		t.Run(test.name, func(t *testing.T) {
			event, warnings := open(t, "a.tou", test.file)
			keepPlayedGames(event)
			equal(t, story(event.Divisions[0]), test.want)
			warned(t, warnings, test.warning)
		})
	}
}

func TestATOUWithARowMissingIsRefused(t *testing.T) {
	event, _ := randomEvent(t, 3, 30, 6)
	var out strings.Builder
	must(t, WriteTOU(&out, event, event.Divisions, today))
	_, _, err := ReadEvent(tempFile(t, "a.tou", strings.Join(slices.Delete(strings.Split(out.String(), "\r\n"), 4, 5), "\n")))
	refused(t, err, "most of its games are not in both players' rows")
}

func TestLinesOfATOUThatAreNotPlayers(t *testing.T) {
	const games = "Ann Arden 400–390 Ben Birch; Cat Cole 500–300 Dan Dale | Ann Arden 450–400 Cat Cole; Ben Birch 400–350 Dan Dale"
	zeros, idle := sample(t, "two-zeros.tou"), sample(t, "idle-dummy.tou")
	files := []string{zeros, idle}
	for _, line := range []string{"0 0", "0 0 0", "none", "Ann Arden Quiz 99", "Ann Arden 2 101", "-"} {
		files = append(files, regexp.MustCompile(` +0 +0\n`).ReplaceAllString(zeros, line+"\n"))
	}
	for _, row := range []string{"Xx bye", "ZZZ Bye 2", "Bye Player 0 5 0 5", "A Bye 0 0 0 0"} {
		files = append(files, regexp.MustCompile(`Xx bye.*`).ReplaceAllString(idle, row))
	}
	for _, file := range files {
		event, _ := open(t, "a.tou", file)
		equal(t, story(event.Divisions[0]), games)
		equal(t, len(event.Divisions[0].Players), 4)
	}
	event, _ := open(t, "a.tou", touFile("Ann 2400 2", "Ben 300 1", "Tom Bye 0000 3"))
	equal(t, len(event.Divisions[0].Players), 3)
}

// playedGames tells each played game, with its round if inRounds is set.
func playedGames(d *model.Division, inRounds bool) []string {
	var games []string
	for name, card := range cardsOf(d, func(line model.CardLine, opponent string) string {
		if line.Game == nil || line.Game.Outcome != model.Played {
			return ""
		}
		return tellAsTOU(line, opponent)
	}) {
		for r, game := range card {
			if game != "" && inRounds {
				games = append(games, fmt.Sprint(name, r, game))
			} else if game != "" {
				games = append(games, name+game)
			}
		}
	}
	slices.Sort(games)
	return games
}

func TestDroppingMissedRoundsFromRowsLosesNoGame(t *testing.T) {
	for seed := range 400 {
		event, d := randomEvent(t, uint64(seed), 2+seed%23, 1+seed%14)
		var out strings.Builder
		must(t, WriteTOU(&out, event, event.Divisions, today))
		lines, random := strings.Split(out.String(), "\r\n"), rand.New(rand.NewPCG(uint64(seed), 1))
		oneRow := seed%2 == 0 // with one row short, every game's round is known
		chosen := random.IntN(len(d.Players))
		for i := range d.Players {
			row := lines[3+i][:20]
			for cell := range slices.Chunk([]byte(lines[3+i][20:]), 9) {
				missed := strings.TrimSpace(string(cell[5:])) == strconv.Itoa(i+1)
				if !missed || oneRow && i != chosen || seed%4 == 1 && random.IntN(2) == 0 {
					row += string(cell)
				}
			}
			lines[3+i] = row
		}
		back, _ := open(t, "a.tou", strings.Join(lines, "\n"))
		if equal(t, playedGames(back.Divisions[0], oneRow), playedGames(d, oneRow)); t.Failed() {
			t.Fatalf("seed %d:\n%s", seed, strings.Join(lines, "\n"))
		}
	}
}

func TestRealTOUFilesKeepEachGameThatTwoRowsName(t *testing.T) {
	cell := regexp.MustCompile(`(\d?-?\d+)[ +]+(\d+)`)
	for _, path := range realEvents(t, "aupair/*.tou") {
		want := 0
		for _, division := range strings.Split(strings.NewReplacer("\x00", " ", "\t", " ").Replace(contents(t, path)), "\n*")[1:] {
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
		event, _, err := ReadEvent(path)
		must(t, err)
		got := 0
		for _, d := range event.Divisions {
			got += len(playedGames(d, false)) / 2
		}
		if got < want || want == 0 && got > 0 {
			t.Errorf("%s keeps %d of %d games", filepath.Base(path), got, want)
		}
	}
}

func sent(t *testing.T, event *model.Tournament) (string, []Warning) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.tou")
	warnings, err := WriteEvent(path, event, event.Divisions, today)
	must(t, err)
	return contents(t, path), warnings
}

func TestATOUHoldsNothingThatItsReadersMisread(t *testing.T) {
	event, d := eventOf(t, "Tan, Mei", "Kay 2400 (3)", "LI WEI")
	event.Name, d.Name, event.Settings.SpreadCaps = `The “Big” Open`, `"A"`, []int{200}
	play(t, event, "1,\"Tan, Mei\",300,Kay 2400 (3),-10\n1,LI WEI,75,,")
	must(t, d.Adjust(d.Players[0].ID, -20, "Late"))
	file, warnings := sent(t, event)
	equal(t, strings.Split(file, "\r\n"), []string{"*M12.11.2016 The 'Big' Open", "*'A'", strings.Repeat(" ", 38) + "0",
		"Mei Tan              2310   2", "Kay                     0   1", "LI WEI               2001   3", tou.End, ""})
	for _, want := range []string{"“The 'Big' Open”", "“'A'”", "“Mei Tan”", "“Kay”", "“Li Wei”", "written 10 higher", "LI WEI (+75 in round 1)", "Tan, Mei (-20)", "spread cap"} {
		equal(t, strings.Count(fmt.Sprint(warnings), want), 1)
	}
}

func TestSittingOutAFinalIsNotSentAsAWin(t *testing.T) {
	event, _ := open(t, "a.tou", touFile("Ann 2400 2 2400 3 300 3", "Ben 300 1 1000 2", "Cat 2400 4 300 1 2400 1", "Dan 300 3 2001 4", "Eve 1000 5 2001 5"))
	file, warnings := sent(t, event)
	equal(t, strings.Count(file, " 0000 "), 3)
	equal(t, len(warnings), 2)
	warned(t, warnings, "Ben, round 2: WESPA's site ranks")
	back, _ := open(t, "a.tou", file)
	equal(t, slices.ContainsFunc(back.Divisions[0].Players, func(p model.Player) bool { return p.Withdrawn }), false)

	event, d := eventOf(t, "Ann", "Ben", "Cat")
	_, err := d.AddPlayers(model.Player{Name: "Sam", StandBy: true})
	must(t, err)
	play(t, event, "1,Ann,400,Ben,300\n1,Cat,400,Sam,300\n2,Ann,400,Cat,300\n2,Ben,,,")
	file, warnings = sent(t, event)
	warned(t, warnings, "")
	equal(t, strings.Contains(file, "Sam                   300   3 0000   4"), true)
}

func TestNamesAreCheckedAgainstTheRatingList(t *testing.T) {
	list, _, err := ReadRatingList(tempFile(t, "latest.txt", wespaList))
	must(t, err)
	event, _ := eventOf(t, "Mei Tam", "tania meier", "Wilhelmina Featherstonehaugh", "Nguyễn Thị Ánh", "Obi, Joy", "Arun Das")
	var told []string
	for _, p := range list.CheckNames(event.Divisions) {
		told = append(told, p.Text+"|"+p.Suggestion)
	}
	equal(t, told, []string{
		"Mei Tam is not in the rating list: a new player, or Mei Tan?|Mei Tan",
		"tania meier is not in the rating list: a new player, or Tania Meier?|Tania Meier",
		"Arun Das is not in the rating list, and will be rated as a new player|",
	})
}
