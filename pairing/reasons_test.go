package pairing_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
)

// smallField is the most players whose every draw a check will try.
const smallField = 8

const (
	who  = `([A-Z]\w+|[Tt]he phantom)`
	when = `rounds? (\d+(?:, \d+)*(?: and \d+(?: more)?)?)`
)

// explainedGame is one game with its reason. left are those unpaired when its turn came.
type explainedGame struct {
	*situation
	game         match
	people, left []*person
	fixed, draw  []match
}

// claims pairs each thing that a reason can say with a test of its truth.
var claims = []struct {
	pattern *regexp.Regexp
	holds   func(t explainedGame, words []string) bool
}{
	{regexp.MustCompile(who + ` \((\d+)(?:st|nd|rd|th)\)`), func(t explainedGame, w []string) bool { return strconv.Itoa(t.named(w[1]).rank) == w[2] }},
	{regexp.MustCompile(who + ` \(seed (\d+)\)`), func(t explainedGame, w []string) bool {
		return strconv.Itoa(slices.Index(t.d.Seeded(), t.named(w[1]).Player)+1) == w[2]
	}},
	{regexp.MustCompile(who + ` \(` + when + `\)`), func(t explainedGame, w []string) bool { return t.metIn(t.game[0], t.named(w[1]), w[2]) }},
	{regexp.MustCompile(`They met in ` + when), func(t explainedGame, w []string) bool { return t.metIn(t.game[0], t.game[1], w[1]) }},
	{regexp.MustCompile(`They share a team`), func(t explainedGame, _ []string) bool { return mates(t.game[0].Player, t.game[1].Player) }},
	{regexp.MustCompile(`shares a team or club with ` + who), func(t explainedGame, w []string) bool { return mates(t.game[0].Player, t.named(w[1]).Player) }},
	{regexp.MustCompile(`plays ` + who), func(t explainedGame, w []string) bool { return t.named(w[1]) == t.game[1] }},
	{regexp.MustCompile(`highest-placed player still unpaired`), func(t explainedGame, _ []string) bool { return t.left[1] == t.game[1] }},
	{regexp.MustCompile(`Playing ` + who + ` would leave ` + who + ` and ` + who + ` to meet again`), func(t explainedGame, w []string) bool {
		last := []*person{t.named(w[2]), t.named(w[3])}
		return slices.Equal(except(t.left, t.game[0], t.named(w[1])), last) && t.cost(match(last))%1000 > 0
	}},
	{regexp.MustCompile(`Playing ` + who + ` would force more`), func(t explainedGame, w []string) bool { return t.costsMore(t.left, match{t.game[0], t.named(w[1])}) }},
	{regexp.MustCompile(`such as ` + who + ` against ` + who), func(t explainedGame, w []string) bool { return t.cost(match{t.named(w[1]), t.named(w[2])}) > 0 }},
	{regexp.MustCompile(`Playing ` + who + ` would force a repeat.* in the next (\d*)`), func(t explainedGame, w []string) bool { return t.corners(t.named(w[1]), w[2]) }},
	{regexp.MustCompile(`no draw of the players to be paired has fewer`), func(t explainedGame, _ []string) bool {
		if len(t.people) > smallField {
			return true
		}
		_, least := t.cheapest(t.people)
		return t.total(t.draw) == least
	}},
	{regexp.MustCompile(`fewest rounds \((\d+)\)`), func(t explainedGame, w []string) bool {
		return strconv.Itoa(t.satOut(t.game[0])) == w[1] && slices.Contains(t.dueBye(t.people), t.game[0])
	}},
	{regexp.MustCompile(`lowest-placed of those who have sat out`), func(t explainedGame, _ []string) bool { return t.dueBye(t.people)[0] == t.game[0] }},
	{regexp.MustCompile(`lowest-placed player to be paired`), func(t explainedGame, _ []string) bool { return t.people[len(t.people)-1] == t.game[0] }},
	{regexp.MustCompile(`Giving it to ` + who + `.*placed lower, would force more`), func(t explainedGame, w []string) bool {
		return t.named(w[1]).place > t.game[0].place && t.costsMore(t.people, match{t.named(w[1])})
	}},
	{regexp.MustCompile(`both have ([\d.]+) win`), func(t explainedGame, w []string) bool {
		return t.game[0].Wins.String() == w[1] && t.game[1].Wins.String() == w[1]
	}},
	{regexp.MustCompile(`has ([\d.]+) wins? and .* has ([\d.]+) win`), func(t explainedGame, w []string) bool {
		return t.game[0].Wins.String() == w[1] && t.game[1].Wins.String() == w[2]
	}},
	{regexp.MustCompile(`no results to go by`), func(t explainedGame, _ []string) bool { return t.everyone[0].Record == model.Record{} }},
	{regexp.MustCompile(`: the (top half of|lowest of one group)`), func(t explainedGame, _ []string) bool { return t.isIdeal(t.game) }},
	{regexp.MustCompile(`would have paired ` + who + ` with ` + who + `, who (?:met in ` + when + `|share)`), func(t explainedGame, w []string) bool {
		m := match{t.named(w[1]), t.named(w[2])}
		return t.isIdeal(m) && !t.isIdeal(t.game) && (w[3] == "" && mates(m[0].Player, m[1].Player) || t.metIn(m[0], m[1], w[3]))
	}},
	{regexp.MustCompile(`as after round (\d+)`), func(t explainedGame, w []string) bool { return strconv.Itoa(t.asOf) == w[1] }},
	{regexp.MustCompile(`The lot drew ` + who + ` against ` + who), func(t explainedGame, w []string) bool {
		return len(except(t.game[:], t.named(w[1]), t.named(w[2]))) == 0
	}},
}

// claimsSeen counts how often each claim was put to the test.
var claimsSeen = make([]int, len(claims))

func (s *situation) checkReasons(r model.Round, people []*person, fixed []match) error {
	t := explainedGame{situation: s, people: people, left: people, fixed: fixed, draw: s.matchesOf(r, people)}
	for _, t.game = range t.draw {
		player := t.game[0]
		if player == s.phantom {
			player = t.game[1]
		}
		reason, checked := r.GameOf(player.ID).Reason, 0
		for i, claim := range claims {
			for _, words := range claim.pattern.FindAllStringSubmatch(reason, -1) {
				if !claim.holds(t, words) {
					return fmt.Errorf("%q is false in %q", words[0], reason)
				}
				checked++
				claimsSeen[i]++
			}
		}
		if checked == 0 || !t.accountsForThosePassed(reason) {
			return fmt.Errorf("%q does not explain%s", reason, describe([]match{t.game}))
		}
		t.left = except(t.left, t.game[0], t.game[1])
	}
	return nil
}

var countsTheRest = regexp.MustCompile(`\d more`)

func (t explainedGame) accountsForThosePassed(reason string) bool {
	if t.game[1] == nil || t.method == "swiss" || t.method == "random" || countsTheRest.MatchString(reason) {
		return true
	}
	return !slices.ContainsFunc(t.left[:slices.Index(t.left, t.game[1])], func(p *person) bool {
		return !strings.Contains(strings.ToLower(reason), strings.ToLower(p.Name))
	})
}

func (t explainedGame) named(name string) *person {
	return t.everyone[slices.IndexFunc(t.everyone, func(p *person) bool { return strings.EqualFold(p.Name, name) })]
}

func (t explainedGame) metIn(a, b *person, text string) bool {
	met := t.met(a, b)
	if t.rematches[key(a.ID, b.ID)] && text == strconv.Itoa(t.round-1) {
		return true
	}
	if strings.HasSuffix(text, " more") {
		met = append(met[:8:8], len(met)-8)
	}
	return "["+strings.NewReplacer(",", "", " and", "", " more", "").Replace(text)+"]" == fmt.Sprint(met)
}

func (t explainedGame) costsMore(people []*person, m match) bool {
	if len(people) > smallField {
		return true
	}
	_, least := t.cheapest(people)
	_, rest := t.cheapest(except(people, m[0], m[1]))
	return t.cost(m)+rest > least
}

// corners reports whether every least draw with that opponent spoils later rounds.
func (t explainedGame) corners(opponent *person, horizon string) bool {
	if t.changing {
		return true
	}
	n, _ := strconv.Atoi(horizon)
	before := slices.Concat(t.fixed, t.draw[:slices.Index(t.draw, t.game)], []match{{t.game[0], opponent}})
	rests, _ := t.cheapest(except(t.left, t.game[0], opponent))
	return !slices.ContainsFunc(rests, func(rest []match) bool {
		return t.leavesFree(slices.Concat(before, rest), t.withPhantom(except(t.everyone, t.phantom)), max(n, 1))
	})
}

// isIdeal reports whether a pair belongs to the Swiss draw of players who have never met.
func (t explainedGame) isIdeal(m match) bool {
	left := t.people
	if len(left)%2 == 1 {
		left = except(left, t.draw[0][0])
	}
	for len(left) > 0 {
		level := 0
		for level < len(left) && left[level].Wins == left[0].Wins {
			level++
		}
		for i := range level / 2 {
			if m == (match{left[i], left[i+level/2]}) {
				return true
			}
		}
		if level%2 == 1 && m == (match{left[level-1], left[level]}) {
			return true
		}
		left = left[level+level%2:]
	}
	return false
}
