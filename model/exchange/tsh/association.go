package tsh

import (
	"regexp"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// The associations that take tsh's files.
const (
	naspa model.Association = "naspa"
	absp  model.Association = "absp"
)

var collins = regexp.MustCompile(`(?i)csw|collins|sowpods|\bwow`)

// realmOf returns tsh's preset for an association, if it has one.
func realmOf(t *model.Tournament, association model.Association) string {
	switch {
	case association == naspa && collins.MatchString(t.WordList):
		return "naspa-csw"
	case association == naspa, association == absp, association == "wespa":
		return string(association)
	}
	return ""
}

// ratingSystemOf returns tsh's name for the event's system, if it has one.
// NASPA keeps a rating for each word list, and checks that the right one is named.
func ratingSystemOf(t *model.Tournament, association model.Association) string {
	switch system := t.Sanction.System; {
	case (association == naspa || system == "naspa") && collins.MatchString(t.WordList):
		return "naspa-csw"
	case association == naspa || system == "naspa":
		return "nsa2008"
	case system == "australia":
		return "aus"
	case system == "absp" || system == "wespa":
		return string(system)
	}
	return ""
}

var (
	sanctionLine = regexp.MustCompile(`(?i)^config\s+(realm|rating_system|director_id|tournament_id|sum_before_spread)\s*=\s*(.*)`)
	perDivision  = regexp.MustCompile(`(?i)^config\s+(division_label|max_div_rounds|prize_bands)\s*\{\s*['"]?(\w+)['"]?\s*\}\s*=\s*(.*)`)
	attachment   = regexp.MustCompile(`^#(begin|end)_file\s+name=['"]?([^'"]+)`)
)

// readEventLine reads a line that says who rates the event, describes a division, or belongs to
// an attached file. It reports whether the line was one of those.
func (c *configuration) readEventLine(line string) bool {
	if match := attachment.FindStringSubmatch(line); match != nil {
		c.open = nil
		if match[1] == "begin" {
			c.open = &strings.Builder{}
			c.attached[strings.ToLower(match[2])] = c.open
		}
	} else if c.open != nil {
		c.open.WriteString(line + "\n")
	} else if match := sanctionLine.FindStringSubmatch(line); match != nil {
		value, _ := perlLiteral(match[2])
		setSanction(c.event, strings.ToLower(match[1]), text.Cut(value, model.MaxNameLength))
	} else if match := perDivision.FindStringSubmatch(line); match != nil {
		value, numbers := perlLiteral(match[3])
		switch setting, key := strings.ToLower(match[1]), strings.ToLower(match[2]); {
		case setting == "division_label":
			c.labels[key] = text.Cut(value, model.MaxNameLength)
		case setting == "max_div_rounds" && len(numbers) == 1:
			c.rounds[key] = min(numbers[0], model.MaxRounds)
		case setting == "prize_bands" && len(numbers) > 0:
			c.places[key] = min(slices.Max(numbers), model.MaxDivisionPlayers)
		}
	} else {
		return false
	}
	return true
}

func setSanction(t *model.Tournament, key, value string) {
	var named model.Association
	switch {
	case strings.HasSuffix(value, "lct"):
		// NASPA's club tournaments are rated in another way.
	case strings.HasPrefix(value, "naspa") || strings.HasPrefix(value, "nsa"):
		named = naspa
	case value == "absp" || value == "wespa":
		named = model.Association(value)
	case value == "aus":
		named = "australia"
	}
	switch s := &t.Sanction; key {
	case "director_id":
		s.DirectorID = value
	case "tournament_id":
		s.TournamentID = value
	case "sum_before_spread":
		t.Settings.RankByPoints = value == "1"
	case "rating_system":
		s.System = model.RatingSystem(named)
	case "realm":
		s.Association = named
		if s.System == "" {
			s.System = model.RatingSystem(named)
		}
	}
	if value == "naspa-csw" {
		t.WordList = "CSW"
	}
}

func checkForNASPA(divisions []*model.Division, n *flaw.Notes) {
	const fewest = 4
	sanction := divisions[0].Event().Sanction
	if sanction.DirectorID == "" {
		n.Add(0, "NASPA needs the director's ID, which is not set")
	}
	if sanction.TournamentID == "" {
		n.Add(0, "NASPA needs the tournament's ID, which is not set")
	}
	for _, d := range divisions {
		if len(d.Players) < fewest {
			n.Add(0, "division %s has %s, and NASPA rates none with fewer than %d",
				d.Name, words.Count(len(d.Players), "player"), fewest)
		}
	}
}
