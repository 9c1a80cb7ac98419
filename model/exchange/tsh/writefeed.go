package tsh

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/standing"
)

// FeedDivision is a division with the figures that a feed has beside its games.
type FeedDivision struct {
	*model.Division
	// Length is how many rounds it will have had at the end.
	Length int
	// Ratings and Ranks have each player's before round 1, and then after each round. A rank of 0 is not given.
	Ratings, Ranks map[model.PlayerID][]int
}

type feed struct {
	Config struct {
		Name      string `json:"event_name"`
		Date      string `json:"event_date"`
		Rounds    int    `json:"max_rounds"`
		ByeSpread int    `json:"bye_spread"`
		SpreadCap []int  `json:"spread_cap,omitempty"`
		ByPoints  int    `json:"sum_before_spread,omitempty"`
	} `json:"config"`
	Divisions []feedDivision `json:"divisions"`
}

type feedDivision struct {
	Name string `json:"name"`
	// LastRound counts from 0.
	LastRound int `json:"maxr"`
	// Players begins with nil, so that a player's ID is their index.
	Players []*feedPlayer `json:"players"`
}

type feedPlayer struct {
	ID       int    `json:"id"`
	Name     string `json:"name"`
	Rating   int    `json:"rating"`
	Pairings list   `json:"pairings"`
	Scores   list   `json:"scores"`
	Etc      struct {
		Board   list     `json:"board"`
		Starts  list     `json:"p12"`
		Ratings []int    `json:"newr"`
		Ranks   list     `json:"rrank"`
		Penalty list     `json:"penalty,omitempty"`
		Off     list     `json:"off,omitempty"`
		StandBy list     `json:"standby,omitempty"`
		Team    []string `json:"team,omitempty"`
		Class   []string `json:"class,omitempty"`
	} `json:"etc"`
}

// WriteFeed writes a tourney.js. It holds nothing back, so it must be given a tournament's public copy.
func WriteFeed(w io.Writer, t *model.Tournament, divisions []FeedDivision, n *flaw.Notes) error {
	f := feed{Divisions: []feedDivision{}}
	f.Config.Name, f.Config.Date, f.Config.ByeSpread = t.Name, writtenDates(t.Start, t.End), t.Settings.ByeMargin
	if grid.HasSpreadCap(&t.Settings) {
		f.Config.SpreadCap = t.Settings.SpreadCaps
	}
	if t.Settings.RankByPoints {
		f.Config.ByPoints = 1
	}
	for _, d := range divisions {
		f.Config.Rounds, f.Divisions = max(f.Config.Rounds, d.Length), append(f.Divisions, d.inFeed(n))
	}
	content, err := json.Marshal(f)
	if err == nil {
		_, err = fmt.Fprintf(w, "newt=%s;\n", forEveryReader(content))
	}
	return err
}

func (d FeedDivision) inFeed(n *flaw.Notes) feedDivision {
	if d.HasHandicaps() {
		n.Once(grid.WithoutHandicaps)
	}
	noteOtherPlaces(d.Division, n)
	if slices.ContainsFunc(d.Players, func(p model.Player) bool { return p.IsDisqualified() }) {
		n.Once("a disqualified player's games are written as they count, which is as forfeits with no opponent")
	}
	d.Division = d.WithRests()
	players, cards := grid.ByNumber(d.Division), standing.Cards(d.Division)
	written, numbers := feedDivision{d.Name, d.Length - 1, []*feedPlayer{nil}}, grid.RowNumbers(players)
	for _, p := range players {
		l := listsOf(p, cards[p.ID], numbers, n)
		for r, line := range cards[p.ID] {
			// A reader would count a bye that is rounds ahead as won already.
			if !line.Counts && l.scores[r] != nil && *l.scores[r] == d.Event().Settings.ByeMargin && !p.Withdrawn && !p.StandBy {
				l.scores[r] = nil
			}
		}
		entry := &feedPlayer{ID: numbers[p.ID], Name: p.Name, Pairings: l.opponents.trimmed(), Scores: l.scores.trimmed()}
		etc := &entry.Etc
		etc.Board, etc.Starts, etc.Penalty, etc.Off = l.boards.trimmed(), l.starts.trimmed(), l.penalties, offSpread(d.Division, p)
		etc.Team, etc.Class, etc.Ratings, etc.Ranks = strings.Fields(p.Team), strings.Fields(p.Class), []int{}, knownRanks(d.Ranks[p.ID])
		if ratings := d.Ratings[p.ID]; len(ratings) > 0 {
			entry.Rating, etc.Ratings = ratings[0], ratings[1:]
		}
		if p.StandBy {
			etc.StandBy = list{new(1)}
		}
		written.Players = append(written.Players, entry)
	}
	return written
}

func knownRanks(ranks []int) list {
	known := make(list, len(ranks))
	for i := range ranks {
		if ranks[i] > 0 {
			known[i] = &ranks[i]
		}
	}
	return known.trimmed()
}

// forEveryReader rewrites JSON in ASCII, since a web space may not say what encoding it has. It also escapes the word
// "undefined", which Woogles replaces even within a name.
func forEveryReader(content []byte) string {
	var out strings.Builder
	for _, r := range string(content) {
		if r <= unicode.MaxASCII {
			out.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&out, `\u%04x`, unit)
		}
	}
	return strings.ReplaceAll(out.String(), "undefined", `u\u006edefined`)
}
