package exchange

import (
	"bytes"
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/exchange/internal/tou"
	"wallchart/model/exchange/internal/tsh"
)

// fuzz runs check on the samples and on a fixed series of damaged copies, which
// is all that an ordinary test run does. With -fuzz they are the starting corpus.
func fuzz(f *testing.F, check func(t *testing.T, data []byte), samples ...string) {
	f.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	const alphabet = "0123456789 +-*;,\"\n\t#Aa\x00\xe9"
	for _, sample := range samples {
		f.Add([]byte(sample))
		for range 200 {
			data := []byte(sample)
			for range 1 + random.IntN(4) {
				at := random.IntN(len(data) + 1)
				end := min(len(data), at+random.IntN(4))
				data = slices.Replace(data, at, end, bytes.Repeat([]byte{alphabet[random.IntN(len(alphabet))]}, random.IntN(3))...)
			}
			f.Add(data)
		}
	}
	f.Fuzz(check)
}

// fuzzEvent holds a reader to this: whatever it accepts is valid and can be written.
func fuzzEvent(f *testing.F, parse func(text, fileName string, n *text.Notes) (*model.Tournament, error), samples ...string) {
	f.Helper()
	fuzz(f, func(t *testing.T, data []byte) {
		content, err := text.Decode(data)
		if err != nil {
			return
		}
		event, err := parse(content, "event", &text.Notes{})
		if err != nil {
			return
		}
		must(t, event.Validate())
		CheckTOU(event, event.Divisions)
		must(t, WriteTOU(io.Discard, event, event.Divisions, today))
		must(t, Standings(event.Divisions, 0).WriteText(io.Discard))
	}, samples...)
}

func FuzzTOU(f *testing.F) {
	fuzzEvent(f, tou.Parse, springOpen, touFile("Ann @3 2150 +3 2-10 2 0 0", "Ben 1000 2 -100 1", "Zz Bye 100 1"))
}

func FuzzTSH(f *testing.F) {
	fuzzEvent(f, tsh.ParseDivision, twoPlayers, "Ann 1 2 0 00; 400 50; p12 1 0\nBen 0 1 3 3; 300 00\nBye 0 0 2 2; -50 1; off -50")
}

func FuzzTSHConfig(f *testing.F) {
	fuzzEvent(f, func(text, name string, n *text.Notes) (*model.Tournament, error) {
		config, err := tsh.ParseConfig(text, name, n)
		if err != nil {
			return nil, err
		}
		return config.Event, nil
	}, "division a a.t\nconfig event_name = \"A\\\"B\"\nconfig event_date = 'May 1-2, 2020'\nconfig spread_cap = [1, 200]\nconfig bye_spread = 75\nautopair a 0 1 ns 0 0 a\nprize rank 1 a $5")
}

func FuzzGames(f *testing.F) {
	fuzzEvent(f, func(content, name string, n *text.Notes) (*model.Tournament, error) {
		event := text.NewEvent(name)
		return event, playGames(event, []byte(content), n)
	}, gamesHeader+"1,Ann,400,Ben,390\n1,Cat,50,,\n2,Ann,,Cat,\n",
		"division;round;table;player1;score1;player2;score2;starts;outcome;award1\nA;1;3;Ann;100;Ben;-100;2;forfeit;tie\n")
}

func FuzzRoster(f *testing.F) {
	event, _ := randomEvent(f, 1, 2, 1)
	var workbook bytes.Buffer
	must(f, writeGamesWorkbook(&workbook, export{divisions: event.Divisions}, &text.Notes{}))
	fuzz(f, func(t *testing.T, data []byte) {
		roster, err := parseRoster(data, rosterSheet)
		if err != nil {
			return
		}
		equal(t, len(roster.Headers), len(roster.Columns))
		entries, _ := roster.Entries()
		entries = slices.DeleteFunc(entries, func(e Entry) bool { return e.Duplicate })
		event := model.New("Cup")
		if _, err := MergeRoster(event, 0, entries); err == nil {
			must(t, event.Validate())
		}
	}, "Title\nName,Rating,Div\n\"Tan, Mei\",\"1,850\",A\nBen,,B\n", "1. Mei Tan (1850)\nBen 900\n", "Nom\tx\nAnn\t900\nBen\t800", workbook.String())
}

func FuzzRatingList(f *testing.F) {
	fuzz(f, func(t *testing.T, data []byte) {
		list, _, err := parseRatingList(data)
		if err != nil {
			return
		}
		for _, p := range list.players {
			if exact, near := list.Match(p.Name); exact == nil && len(near) < 2 || p.Rating < 0 || p.Rating > model.MaxRating {
				t.Errorf("%v is not found, or is out of range", p)
			}
		}
	}, wespaList, "Name,WESPA\nMei Tan,1850\n")
}
