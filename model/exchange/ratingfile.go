package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
)

const (
	wespaHeader     = "NICK"
	maxRatedPlayers = 100_000
)

var errRatingListTooLong = fmt.Errorf("a rating list holds at most %d players", maxRatedPlayers)

// ReadRatingList reads WESPA's list, or a CSV file or workbook of names and ratings.
func ReadRatingList(path string) (*RatingList, []Warning, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, nil, cannotRead(path, err)
	}
	list, warnings, err := parseRatingList(data)
	if err != nil {
		return nil, nil, cannotRead(path, err)
	}
	return list, warnings, nil
}

func parseRatingList(data []byte) (list *RatingList, warnings []Warning, err error) {
	if text, textErr := decodeText(data); textErr == nil && isWESPAList(text) {
		list, warnings, err = parseWESPAList(text)
	} else {
		list, warnings, err = parseRatingSheet(data)
	}
	if err == nil && (list.Len() == 0 || list.players[0].Rating == 0) {
		return nil, nil, errors.New("it has no ratings: a rating list is WESPA's, or has a Name and a Rating column")
	}
	return list, warnings, err
}

func isWESPAList(text string) bool {
	header, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return strings.HasPrefix(header, wespaHeader) && !strings.ContainsAny(header, ",;\t")
}

var (
	// Both patterns find the country, name and rating. The first is the fixed
	// columns: nick, country, name, games, rating.
	wespaColumns = regexp.MustCompile(`^.{4} (.{3}) (.{20})[ \d]{4}\d([ \d]{4}\d)(?: |$)`)
	wespaWords   = regexp.MustCompile(`^\s*\S{1,4}\s+([A-Z-]{2,3})\s+(\S.*?)\s+\d+\s+(\d{1,4})\s+\d{8}\b`)
)

func parseWESPAList(text string) (*RatingList, []Warning, error) {
	var players []Rated
	var n notes
	headed := false
	for number, line := range numberedLines(plainSpaces.Replace(text)) {
		if !headed {
			headed = true
			continue
		}
		if len(players) == maxRatedPlayers {
			return nil, nil, errRatingListTooLong
		}
		p, ok := parseWESPARow(line)
		if !ok {
			n.add(number, "%s has no name and rating in their columns, and is left out", quoted(line))
			continue
		}
		players = append(players, p)
	}
	return newRatingList(players, true), n.list(), nil
}

func parseWESPARow(line string) (Rated, bool) {
	match := wespaColumns.FindStringSubmatch(line)
	if match == nil {
		match = wespaWords.FindStringSubmatch(line)
	}
	if match == nil {
		return Rated{}, false
	}
	rating, err := strconv.Atoi(strings.TrimSpace(match[3]))
	p := Rated{Name: cut(model.CleanText(match[2]), model.MaxNameLength), Country: model.CleanText(strings.Trim(match[1], "-?")), Rating: rating}
	return p, err == nil && rating <= model.MaxRating && p.Name != ""
}

func parseRatingSheet(data []byte) (*RatingList, []Warning, error) {
	roster, err := parseRoster(data, sheetKind{headerScore: rosterHeaderScore, maxRows: maxRatedPlayers, tooManyRows: errRatingListTooLong})
	if err != nil {
		return nil, nil, err
	}
	entries, warnings := roster.Entries()
	wespa := !slices.Contains(roster.Columns, FieldRating)
	players := make([]Rated, len(entries))
	for i, e := range entries {
		if !wespa {
			e.Player.WESPARating = 0
		}
		players[i] = Rated{Name: e.Player.Name, Country: e.Player.Country, Rating: cmp.Or(e.Player.Rating, e.Player.WESPARating)}
	}
	return newRatingList(players, wespa), warnings, nil
}
