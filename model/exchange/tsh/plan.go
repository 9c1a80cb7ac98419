package tsh

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

var (
	autopairLine = regexp.MustCompile(`(?i)^autopair\s+(\S+)\s+(\d+)\s+(\d+)\s+([^#]+)`)
	// otherLine captures the setting or command that a line begins with.
	otherLine = regexp.MustCompile(`(?i)^(?:config\s+)?([a-z_]\w*)`)
)

// readPairingOrPrize reads a line about pairing or prizes, and notes any other setting as left out.
func (c *configuration) readPairingOrPrize(line string) {
	if match := autopairLine.FindStringSubmatch(line); match != nil {
		key := strings.ToLower(match[1])
		if c.pairings[key] == nil {
			c.pairings[key] = map[int]autopair{}
		}
		if round, err := strconv.Atoi(match[3]); err == nil && round <= model.MaxRounds {
			source, _ := strconv.Atoi(match[2])
			c.pairings[key][round] = autopair{source, strings.Fields(strings.ToLower(match[4]))}
		}
	} else if match := otherLine.FindStringSubmatch(line); match != nil {
		switch name := strings.ToLower(match[1]); {
		case name == "prize" && c.readPrize(line), name == "track_firsts": // starts are always tracked
		case name == "prize":
			c.leaveOut(text.Quoted(line))
		default:
			c.leaveOut(name)
		}
	}
}

func (c *configuration) leaveOut(what string) {
	if len(c.leftOut) < flaw.MaxWarnings && !slices.Contains(c.leftOut, what) {
		c.leftOut = append(c.leftOut, what)
	}
}

func (c *configuration) noteLeftOut(n *flaw.Notes) {
	for _, key := range slices.Sorted(maps.Keys(c.prizes)) {
		c.leaveOut("the prizes of division " + text.Quoted(key))
	}
	if c.leftOut != nil {
		n.Add(0, "not carried over from the configuration: %s", words.List(c.leftOut, "and"))
	}
}

// defaultMethod pairs the rounds whose command is missing, or has no like in Wallchart.
const defaultMethod model.MethodName = "australian"

// autopair is a command that pairs a round from the standings after source.
type autopair struct {
	source  int
	command []string
}

// setPlan sets a division's plan: manual for the rounds that it has, and a method for each still to come.
func (c *configuration) setPlan(d *model.Division, key string, total int, n *flaw.Notes) {
	pairings := c.pairings[key]
	if total == 0 {
		for round, a := range pairings {
			_, rounds := a.method(round, d)
			total = min(max(total, round+rounds-1), model.MaxRounds)
		}
	}
	if total == 0 {
		if c.gibson {
			c.leaveOut("gibson")
		}
		return
	}
	if len(d.Rounds) > 0 {
		d.Plan = model.Plan{{Method: model.Method{Name: model.Manual}, Rounds: len(d.Rounds)}}
	}
	var assumed []int
	for round := len(d.Rounds) + 1; round <= total; {
		method, rounds := pairings[round].method(round, d)
		if method.Name == "" {
			method.Name, assumed = defaultMethod, append(assumed, round)
			if pairings[round].command != nil {
				c.leaveOut("the pairing command " + text.Quoted(pairings[round].command[0]))
			}
		}
		if c.gibson && method.Name != "round-robin" {
			method.Options = model.MethodOptions(words.Join(" ", string(method.Options), "gibson"))
		}
		rounds = min(rounds, total-round+1)
		if last := len(d.Plan) - 1; last >= 0 && d.Plan[last].Method == method {
			d.Plan[last].Rounds += rounds
		} else {
			d.Plan = append(d.Plan, model.Stage{Method: method, Rounds: rounds})
		}
		round += rounds
	}
	if assumed != nil {
		n.Add(0, "division %s, %s: planned as an Australian Draw, which you can change", d.Name, text.RoundList(assumed))
	}
}

// method returns the nearest of Wallchart's methods, with no name if there is none, and how many rounds
// the command pairs. Most commands take the repeats allowed, then the round whose standings count.
func (a autopair) method(round int, d *model.Division) (m model.Method, rounds int) {
	if len(a.command) == 0 {
		return m, 1
	}
	var numbers []int
	for _, word := range a.command[1:] {
		if number, err := strconv.Atoi(word); err == nil && number >= 0 {
			numbers = append(numbers, min(number, model.MaxRounds))
		}
	}
	repeats, source := 0, a.source
	if len(numbers) > 0 {
		repeats = numbers[0]
	}
	if len(numbers) > 1 {
		source = numbers[1]
	}
	var options []string
	switch a.command[0] {
	case "rr", "roundrobin":
		players := len(d.Players)
		return model.Method{Name: "round-robin"}, max(1, repeats) * max(1, players-1+players%2)
	case "rp", "randompair":
		return model.Method{Name: "random"}, 1
	case "ns", "newswiss", "swiss":
		m.Name = "swiss"
	case "koth":
		m.Name = defaultMethod
		if repeats >= round-1 && repeats > 0 {
			m.Name, repeats = "koth", 0
		}
	default:
		return m, 1
	}
	if repeats > 0 {
		options = append(options, fmt.Sprint("repeats=", repeats))
	}
	if lag := round - 1 - source; lag > 0 {
		options = append(options, fmt.Sprint("lag=", lag))
	}
	m.Options = model.MethodOptions(strings.Join(options, " "))
	return m, 1
}

// prize is a prize as configured. Its gift is an amount of money or a description.
type prize struct {
	model.Prize
	wording, gift string
}

var (
	prizeLine  = regexp.MustCompile(`(?i)^prize\s+(\w+)\s+(\d{1,4})\s+(\w+)\s+("[^"]*"|'[^']*'|\S+)\s*(?:class=['"]?([^'"\s]+)['"]?)?\s*(?:#.*)?$`)
	prizeMoney = regexp.MustCompile(`^(\pL{0,3}\p{Sc})? ?(\d{1,3}(?:,\d{3}){1,2}|\d{1,8})(?:\.(\d\d))?$`)
	prizeKinds = map[string]prize{
		"rank":     {Prize: model.Prize{Kind: model.PlacePrize}, wording: "place"},
		"highwin":  {Prize: model.Prize{Kind: model.HighGamePrize}, wording: "High game"},
		"highloss": {Prize: model.Prize{Kind: model.HighLossPrize}, wording: "High loss"},
		"upset":    {Prize: model.Prize{Kind: model.UpsetPrize}, wording: "Upset"},
	}
)

// readPrize reads a prize line, and reports whether Wallchart has that kind of prize.
func (c *configuration) readPrize(line string) bool {
	match := prizeLine.FindStringSubmatch(line)
	if match == nil {
		return false
	}
	p, known := prizeKinds[strings.ToLower(match[1])]
	p.Place, _ = strconv.Atoi(match[2])
	p.Class = text.Cut(model.CleanText(match[5]), model.MaxNameLength)
	if !known || p.Place == 0 || p.Class != "" && p.Kind != model.PlacePrize {
		return false
	} else if p.Class != "" {
		p.Kind, p.wording = model.ClassPrize, "in class "+p.Class
	}
	if p.Kind == model.PlacePrize || p.Kind == model.ClassPrize || p.Place > 1 {
		p.wording = words.Ordinal(p.Place) + " " + p.wording
	}
	p.gift = model.CleanText(strings.Trim(match[4], `"'`))
	key := strings.ToLower(match[3])
	c.prizes[key] = append(c.prizes[key], p)
	return true
}

// addPrizes gives a division its prizes. A gift that is not money is added to the title.
func (c *configuration) addPrizes(d *model.Division, key string) {
	t := d.Event()
	for _, p := range c.prizes[key] {
		if money := prizeMoney.FindStringSubmatch(strings.TrimPrefix(p.gift, `\`)); money != nil {
			cents, _ := strconv.Atoi(strings.ReplaceAll(money[2], ",", "") + cmp.Or(money[3], "00"))
			p.Amount, t.Settings.Currency = model.Cents(cents), cmp.Or(money[1], t.Settings.Currency)
		} else if p.gift != "" {
			p.Title = text.Cut(fmt.Sprintf("%s: %s (%s)", words.Division(d.Name), p.wording, p.gift), model.MaxNameLength)
		}
		p.Division = d.ID
		t.Prizes = append(t.Prizes, p.Prize)
	}
	if places := c.places[key]; places > 0 && places != d.PrizePlaceCount() {
		d.SetPrizePlaces(places)
	}
	delete(c.prizes, key)
}
