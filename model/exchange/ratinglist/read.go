package ratinglist

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/store"
)

const maxPlayers = 100_000

var errTooLong = fmt.Errorf("a rating list holds at most %d players", maxPlayers)

// Read reads WESPA's list, a CSV file or workbook of names and ratings, or a saved tournament's new ratings.
func Read(path string) (*List, []flaw.Warning, error) {
	if text.Extension(path) == store.Extension {
		return fromRoster(rosterfile.Read(path))
	}
	var warnings []flaw.Warning
	list, err := text.ParseFile(path, func(data []byte) (list *List, err error) {
		content, _ := text.Decode(data, &flaw.Notes{}) // a workbook has no text, and is read as a roster
		if header, _, _ := strings.Cut(strings.TrimSpace(content), "\n"); wespaHeader.MatchString(header) {
			list, warnings, err = parseWESPAList(content)
		} else {
			list, warnings, err = fromRoster(rosterfile.ParseUpTo(data, maxPlayers, errTooLong))
		}
		if err == nil && (list.Len() == 0 || list.players[0].Rating == 0) {
			return nil, errors.New("it has no ratings: a rating list is WESPA's, or has a Name and a Rating column")
		}
		return list, err
	})
	return list, warnings, err
}

var (
	wespaHeader = regexp.MustCompile(`^NICK[^,;\t]*$`)
	// These two patterns find the country, name, games, rating, day last played and,
	// in newer lists, deviation. The first is the fixed columns.
	wespaColumns = regexp.MustCompile(`^.{4} (.{3}) (.{20})([ \d]{4}\d)([ \d]{4}\d)(?: (\d{8})(?: +(\d{1,3})\b)?| |$)`)
	wespaWords   = regexp.MustCompile(`^\s*\S{1,4}\s+([A-Z-]{2,3})\s+(\S.*?)\s+(\d{1,5})\s+(\d{1,4})\s+(\d{8})\b(?:\s+(\d{1,3})\b)?`)
)

func parseWESPAList(content string) (*List, []flaw.Warning, error) {
	var players []model.Player
	var n flaw.Notes
	headed := false
	for number, line := range text.NumberedLines(text.PlainSpaces.Replace(content)) {
		if !headed {
			headed = true
			continue
		}
		if len(players) == maxPlayers {
			return nil, nil, errTooLong
		}
		p, ok := parseWESPARow(line)
		if !ok {
			n.Add(number, "%s has no name and rating in their columns, and is left out", text.Quoted(line))
			continue
		}
		players = append(players, p)
	}
	return New(players), n.List(), nil
}

func parseWESPARow(line string) (model.Player, bool) {
	match := wespaColumns.FindStringSubmatch(line)
	if match == nil {
		match = wespaWords.FindStringSubmatch(line)
	}
	if match == nil {
		return model.Player{}, false
	}
	rating, err := strconv.Atoi(strings.TrimSpace(match[4]))
	p := model.Player{Name: text.Cut(model.CleanText(match[2]), model.MaxNameLength),
		Country: model.CleanText(strings.Trim(match[1], "-?")), WESPARating: rating}
	games, gamesErr := strconv.Atoi(strings.TrimSpace(match[3]))
	deviation, _ := strconv.Atoi(match[6])
	p.WESPACareer = model.Career{Games: games, GamesKnown: gamesErr == nil,
		Deviation: float64(deviation), LastPlayed: text.ParseDay(match[5])}
	return p, err == nil && rating <= model.MaxRating && p.Name != ""
}

func fromRoster(r *rosterfile.Roster, err error) (*List, []flaw.Warning, error) {
	if err != nil {
		return nil, nil, err
	}
	entries, warnings := r.Entries()
	players := make([]model.Player, len(entries))
	for i, e := range entries {
		p := &e.Player
		players[i] = model.Player{
			Name: p.Name, Country: p.Country, Membership: p.Membership, Person: p.Person,
			Rating: p.Rating, Career: p.Career, WESPARating: p.WESPARating, WESPACareer: p.WESPACareer,
		}
	}
	return New(players), warnings, nil
}
