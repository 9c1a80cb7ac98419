package tsh

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// orders are the lines of a configuration about pairing and prizes. Each map is
// by a division's name in lower case.
type orders struct {
	pairings map[string]map[int]autopair
	prizes   map[string][]prize
	places   map[string]int
	gibson   bool
	// leftOut names what has no counterpart here.
	leftOut []string
}

var (
	autopairLine = regexp.MustCompile(`(?i)^autopair\s+(\S+)\s+(\d+)\s+(\d+)\s+([^#]+)`)
	gibsonLine   = regexp.MustCompile(`(?i)^config\s+gibson\s*=\s*(.*)`)
	bandsLine    = regexp.MustCompile(`(?i)^config\s+prize_bands\s*\{\s*['"]?(\w+)['"]?\s*\}\s*=\s*(.*)`)
	// otherLine captures the setting or command that a line begins with.
	otherLine = regexp.MustCompile(`(?i)^(?:config\s+)?([a-z_]\w*)`)
)

func (o *orders) readOrder(line string) {
	if o.pairings == nil {
		o.pairings, o.prizes, o.places = map[string]map[int]autopair{}, map[string][]prize{}, map[string]int{}
	}
	if match := autopairLine.FindStringSubmatch(line); match != nil {
		key := strings.ToLower(match[1])
		if o.pairings[key] == nil {
			o.pairings[key] = map[int]autopair{}
		}
		if round, err := strconv.Atoi(match[3]); err == nil && round <= model.MaxRounds {
			source, _ := strconv.Atoi(match[2])
			o.pairings[key][round] = autopair{source, strings.Fields(strings.ToLower(match[4]))}
		}
	} else if match := gibsonLine.FindStringSubmatch(line); match != nil {
		value, _ := perlLiteral(match[1])
		o.gibson = value != "" && value != "0"
	} else if match := bandsLine.FindStringSubmatch(line); match != nil {
		if _, bands := perlLiteral(match[2]); len(bands) > 0 {
			o.places[strings.ToLower(match[1])] = min(slices.Max(bands), model.MaxDivisionPlayers)
		}
	} else if match := otherLine.FindStringSubmatch(line); match != nil {
		switch name := strings.ToLower(match[1]); {
		case name == "prize" && o.readPrize(line), name == "track_firsts": // starts are always tracked
		case name == "prize":
			o.leaveOut(text.Quoted(line))
		default:
			o.leaveOut(name)
		}
	}
}

func (o *orders) leaveOut(what string) {
	if len(o.leftOut) < text.MaxWarnings && !slices.Contains(o.leftOut, what) {
		o.leftOut = append(o.leftOut, what)
	}
}

func (o *orders) noteLeftOut(n *text.Notes) {
	for _, key := range slices.Sorted(maps.Keys(o.prizes)) {
		o.leaveOut("the prizes of division " + text.Quoted(key))
	}
	if o.leftOut != nil {
		n.Add(0, "not carried over from the configuration: %s", words.List(o.leftOut, "and"))
	}
}
