package tsh

import (
	"fmt"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// carryOnMethod pairs the rounds for which a configuration names no method of ours.
const carryOnMethod model.MethodName = "australian"

// autopair is a command that pairs a round from the standings after source.
type autopair struct {
	source  int
	command []string
}

// plan gives a division the rounds it has, and a method for each still to come.
func (o *orders) plan(d *model.Division, key string, total int, n *text.Notes) {
	pairings := o.pairings[key]
	if total == 0 {
		for round, a := range pairings {
			_, rounds := a.method(round, d)
			total = min(max(total, round+rounds-1), model.MaxRounds)
		}
	}
	if total == 0 {
		if o.gibson {
			o.leaveOut("gibson")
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
			if method.Name, assumed = carryOnMethod, append(assumed, round); pairings[round].command != nil {
				o.leaveOut("the pairing command " + text.Quoted(pairings[round].command[0]))
			}
		}
		if o.gibson && method.Name != "round-robin" {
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

// method returns our nearest method, with no name if there is none, and how many
// rounds the command pairs. Most take the repeats allowed, then the round whose
// standings count.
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
		if m.Name = carryOnMethod; repeats >= round-1 && repeats > 0 {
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
