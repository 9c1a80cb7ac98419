package tsh

import (
	"cmp"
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

// clubSuffix ends the name of the system under which NASPA rates a club's own tournament.
const clubSuffix = " lct"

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
	club := words.When(t.Sanction.ClubTournament, clubSuffix)
	switch system := t.Sanction.System; {
	case (association == naspa || system == "naspa") && collins.MatchString(t.WordList):
		return "naspa-csw" + club
	case association == naspa || system == "naspa":
		return "nsa2008" + club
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
		c.sanction[strings.ToLower(match[1])] = text.Cut(value, model.MaxNameLength)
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

// associationNamed returns whose realm or rating system that is, or "" if Wallchart does not know them.
func associationNamed(name string) model.Association {
	if strings.HasPrefix(name, "naspa") || strings.HasPrefix(name, "nsa") {
		return naspa
	}
	return map[string]model.Association{"absp": absp, "wespa": "wespa", "aus": "australia", "sgp": "sa"}[name]
}

// applyRealm sets who rates the event, and gives the realm's default to whatever the file left unset.
func (c *configuration) applyRealm() {
	t, realm := c.event, strings.ToLower(c.sanction["realm"])
	system := cmp.Or(strings.ToLower(c.sanction["rating_system"]), realm)
	t.Sanction = model.Sanction{
		Association: associationNamed(realm), System: model.RatingSystem(associationNamed(system)),
		DirectorID: c.sanction["director_id"], TournamentID: c.sanction["tournament_id"], ClubTournament: strings.HasSuffix(system, "lct"),
	}
	if strings.HasPrefix(system, "naspa-csw") {
		t.WordList = "CSW"
	}
	s := &t.Settings
	if !c.hasBye && slices.Contains([]string{"absp", "ken", "thai", "wespa"}, realm) {
		s.ByeMargin = 100
	}
	c.hasBye = c.hasBye || realm != ""
	if realm == "thai" && s.SpreadCaps == nil {
		s.SpreadCaps = []int{350}
	}
	s.ByeIsTie = realm == "pol"
	s.RankByPoints = cmp.Or(c.sanction["sum_before_spread"], words.When(realm == "pol", "1")) == "1"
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
	holders := map[string]string{}
	for _, d := range divisions {
		var unnumbered []string
		for i := range d.Players {
			if p := &d.Players[i]; !hasNASPANumber(p) {
				unnumbered = append(unnumbered, p.Name)
			} else if number := strings.ToUpper(p.Membership); holders[number] != "" && holders[number] != p.Name {
				n.Add(0, "%s and %s have the same membership number, %s", holders[number], p.Name, number)
			} else {
				holders[number] = p.Name
			}
		}
		if unnumbered != nil {
			n.Add(0, "NASPA needs every player's membership number, such as AA001234: in division %s there is none for %s",
				d.Name, words.List(unnumbered, "and"))
		}
		if len(d.Players) < fewest {
			n.Add(0, "division %s has %s, and NASPA rates none with fewer than %d",
				d.Name, words.Count(len(d.Players), "player"), fewest)
		}
	}
}
