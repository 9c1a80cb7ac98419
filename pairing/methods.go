// Package pairing turns a division into a proposal for its next games, each with
// its reason. It owns the list of methods and their options. The same division
// gives the same proposal on every machine.
package pairing

import (
	"slices"

	"wallchart/model"
)

// MethodInfo describes a method to the director.
type MethodInfo struct {
	Name           model.MethodName
	Title, Summary string
	Options        []OptionInfo
}

const (
	koth           model.MethodName = "koth"
	australian     model.MethodName = "australian"
	swiss          model.MethodName = "swiss"
	roundRobin     model.MethodName = "round-robin"
	progressive    model.MethodName = "progressive"
	random         model.MethodName = "random"
	teamRoundRobin model.MethodName = "team-round-robin"
	final          model.MethodName = "final"
)

// method is a pairing method: its description, and the function that makes the
// games of a job's round, or of all the rounds of a fixed schedule.
type method struct {
	MethodInfo
	pair func(*job) ([]model.Round, error)
}

func methods() []method {
	standings := []OptionInfo{lagOption, apartOption, gibsonOption, byeOption}
	repeats := append([]OptionInfo{repeatsOption, sinceOption}, standings...)
	return []method{
		{MethodInfo{roundRobin, "Round Robin", "Everyone plays everyone, on a schedule fixed at the start.",
			[]OptionInfo{backToBackOption}}, pairRoundRobin},
		{MethodInfo{koth, "King of the Hill", "1st plays 2nd, 3rd plays 4th, and so on, whether or not they have met.",
			standings}, byStandings(kingOfTheHill)},
		{MethodInfo{australian, "Australian Draw", "From the top, each player meets the highest-placed player they have not played.",
			append([]OptionInfo{lookaheadOption}, repeats...)}, byStandings(australianDraw)},
		{MethodInfo{swiss, "Swiss", "Players on equal wins meet, top half against bottom half, avoiding repeats.",
			repeats}, byStandings(swissDraw)},
		{MethodInfo{progressive, "Progressive Round Robin", "Round robins in small groups, with promotion and demotion between them.",
			[]OptionInfo{groupOption, moveOption}}, pairProgressive},
		{MethodInfo{random, "Random", "Opponents are drawn by lot, without repeats where possible.",
			standings}, byStandings(randomDraw)},
		{MethodInfo{teamRoundRobin, "Team Round Robin", "In teams of equal size, each player meets every member of every other team.",
			nil}, pairTeamRoundRobin},
		{MethodInfo{final, "Final", "The top two play a best-of match for first and second place.",
			[]OptionInfo{othersOption}}, pairFinal},
		{MethodInfo{model.Manual, "Manual", "The director makes the pairs by hand.", nil}, pairManual},
	}
}

// Methods lists the methods in the order in which to offer them.
func Methods() []MethodInfo {
	var infos []MethodInfo
	for _, m := range methods() {
		m.Options = slices.Clone(m.Options)
		infos = append(infos, m.MethodInfo)
	}
	return infos
}

// Title returns a method's name in a director's words, or name itself if unknown.
func Title(name model.MethodName) string {
	if m, ok := methodNamed(name); ok {
		return m.Title
	}
	return string(name)
}

func methodNamed(name model.MethodName) (method, bool) {
	for _, m := range methods() {
		if m.Name == name {
			return m, true
		}
	}
	return method{}, false
}

// isScheduled reports whether a method fixes several rounds at once.
func isScheduled(name model.MethodName) bool {
	return name == roundRobin || name == teamRoundRobin || name == progressive
}
