package exchange

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/store"
)

const (
	wespaHeader     = "NICK"
	maxRatedPlayers = 100_000
)

var errRatingListTooLong = fmt.Errorf("a rating list holds at most %d players", maxRatedPlayers)

// ReadRatingList reads WESPA's list, a CSV file or workbook of names and ratings,
// or a saved tournament's new ratings.
func ReadRatingList(path string) (*RatingList, []Warning, error) {
	if text.Extension(path) == store.Extension {
		roster, err := ReadRoster(path)
		if err != nil {
			return nil, nil, err
		}
		list, warnings := roster.asRatingList()
		return list, warnings, nil
	}
	data, err := text.ReadFile(path)
	if err != nil {
		return nil, nil, text.CannotRead(path, err)
	}
	list, warnings, err := parseRatingList(data)
	if err != nil {
		return nil, nil, text.CannotRead(path, err)
	}
	return list, warnings, nil
}

func parseRatingList(data []byte) (list *RatingList, warnings []Warning, err error) {
	if text, textErr := text.Decode(data); textErr == nil && isWESPAList(text) {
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
	// Both patterns find the country, name, games, rating, day last played and,
	// in newer lists, deviation. The first is the fixed columns.
	wespaColumns = regexp.MustCompile(`^.{4} (.{3}) (.{20})([ \d]{4}\d)([ \d]{4}\d)(?: (\d{8})(?: +(\d{1,3})\b)?| |$)`)
	wespaWords   = regexp.MustCompile(`^\s*\S{1,4}\s+([A-Z-]{2,3})\s+(\S.*?)\s+(\d{1,5})\s+(\d{1,4})\s+(\d{8})\b(?:\s+(\d{1,3})\b)?`)
)

func parseWESPAList(content string) (*RatingList, []Warning, error) {
	var players []model.Player
	var n text.Notes
	headed := false
	for number, line := range text.NumberedLines(text.PlainSpaces.Replace(content)) {
		if !headed {
			headed = true
			continue
		}
		if len(players) == maxRatedPlayers {
			return nil, nil, errRatingListTooLong
		}
		p, ok := parseWESPARow(line)
		if !ok {
			n.Add(number, "%s has no name and rating in their columns, and is left out", text.Quoted(line))
			continue
		}
		players = append(players, p)
	}
	return NewRatingList(players), warningsOf(&n), nil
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
	p := model.Player{Name: text.Cut(model.CleanText(match[2]), model.MaxNameLength), Country: model.CleanText(strings.Trim(match[1], "-?")), WESPARating: rating}
	games, gamesErr := strconv.Atoi(strings.TrimSpace(match[3]))
	deviation, _ := strconv.Atoi(match[6])
	p.WESPACareer = model.Career{Games: games, GamesKnown: gamesErr == nil, Deviation: float64(deviation), LastPlayed: parseDay(match[5])}
	return p, err == nil && rating <= model.MaxRating && p.Name != ""
}

func parseRatingSheet(data []byte) (*RatingList, []Warning, error) {
	roster, err := parseRoster(data, sheet.Kind{HeaderScore: rosterHeaderScore, MaxRows: maxRatedPlayers, TooManyRows: errRatingListTooLong})
	if err != nil {
		return nil, nil, err
	}
	list, warnings := roster.asRatingList()
	return list, warnings, nil
}

func (r *Roster) asRatingList() (*RatingList, []Warning) {
	entries, warnings := r.Entries()
	players := make([]model.Player, len(entries))
	for i, e := range entries {
		p := &e.Player
		players[i] = model.Player{
			Name: p.Name, Country: p.Country, Membership: p.Membership, Person: p.Person,
			Rating: p.Rating, Career: p.Career, WESPARating: p.WESPARating, WESPACareer: p.WESPACareer,
		}
	}
	return NewRatingList(players), warnings
}
