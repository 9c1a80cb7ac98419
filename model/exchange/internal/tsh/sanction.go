package tsh

import (
	"regexp"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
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
	perDivision  = regexp.MustCompile(`(?i)^config\s+(division_label|max_div_rounds)\s*\{\s*['"]?(\w+)['"]?\s*\}\s*=\s*(.*)`)
	attachment   = regexp.MustCompile(`^#(begin|end)_file\s+name=['"]?([^'"]+)`)
)

// extras are the parts of a configuration that say who rates the event, name
// its divisions, or hold their files.
type extras struct {
	// labels and rounds are by a division's name in lower case, and attached by a file's.
	labels   map[string]string
	rounds   map[string]int
	attached map[string]*strings.Builder
	// open is the attached file being read.
	open *strings.Builder
}

func newExtras() extras {
	return extras{labels: map[string]string{}, rounds: map[string]int{}, attached: map[string]*strings.Builder{}}
}

// take reports whether a line was one of the extras.
func (x *extras) take(line string, t *model.Tournament) bool {
	if match := attachment.FindStringSubmatch(line); match != nil {
		if x.open = nil; match[1] == "begin" {
			x.open = &strings.Builder{}
			x.attached[strings.ToLower(match[2])] = x.open
		}
	} else if x.open != nil {
		x.open.WriteString(line + "\n")
	} else if match := sanctionLine.FindStringSubmatch(line); match != nil {
		value, _ := perlLiteral(match[2])
		setSanction(t, strings.ToLower(match[1]), text.Cut(value, model.MaxNameLength))
	} else if match := perDivision.FindStringSubmatch(line); match != nil {
		value, numbers := perlLiteral(match[3])
		if key := strings.ToLower(match[2]); strings.EqualFold(match[1], "division_label") {
			x.labels[key] = text.Cut(value, model.MaxNameLength)
		} else if len(numbers) == 1 {
			x.rounds[key] = min(numbers[0], model.MaxRounds)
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
		if s.Association = named; s.System == "" {
			s.System = model.RatingSystem(named)
		}
	}
	if value == "naspa-csw" {
		t.WordList = "CSW"
	}
}

var naspaNumber = regexp.MustCompile(`^[A-Z]{2}\d{6}$`)

// listedName writes a name as an association's list has it: surname first, for
// NASPA with the membership number after a colon, and for ABSP with no other space.
func listedName(name string, p *model.Player, association model.Association, n *text.Notes) string {
	if association != naspa && association != absp {
		return name
	}
	if given, whole := writtenText(p.RatingsName); whole && given != "" {
		name = bracketNumbers(strings.TrimLeft(given, "# "))
	}
	if at := strings.LastIndexByte(name, ' '); at > 0 && !strings.Contains(name, ",") && name[at+1] != '#' {
		name = name[at+1:] + ", " + name[:at]
		n.Once("names are written with their last word as the surname: where that is wrong, give a name for ratings such as “Tan, Mei Ling”")
	}
	if association == absp {
		return strings.ReplaceAll(strings.ReplaceAll(name, " ", "_"), ",_", ", ")
	}
	if naspaNumber.MatchString(p.Membership) && !strings.Contains(name, ":") {
		name += ":" + p.Membership
	}
	return name
}

// readOwnField reads a field about who a player is. tsh knows only lifeg, and keeps the others as it finds them.
func (l *playerLine) readOwnField(key string, words []string) bool {
	switch p := &l.row.Player; {
	case len(words) == 0:
		return false
	case key == "lifeg":
		p.Career.Games, p.Career.GamesKnown = l.value(words[0], "a number of games", 0, model.MaxCareerGames)
	case key == "fullname":
		p.Name = l.notes.Fit(l.row.Line, strings.Join(words, " "))
	case key == "membership":
		p.Membership = l.notes.Fit(l.row.Line, strings.Join(words, " "))
	case key == "standby":
		p.StandBy, p.Withdrawn = true, false
	default:
		return false
	}
	return true
}
