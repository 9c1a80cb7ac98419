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
	// Scheduled marks a method that fixes several rounds at once.
	Scheduled bool
	// Grouped marks a method that plays, and places, in groups.
	Grouped bool
	// Playoff marks a method whose players qualify for it, and which settles their places.
	Playoff bool
	// ByTeams marks a method that needs a team for every player.
	ByTeams bool
}

const (
	koth           model.MethodName = "koth"
	australian     model.MethodName = "australian"
	swiss          model.MethodName = "swiss"
	contenders     model.MethodName = "contenders"
	roundRobin     model.MethodName = "round-robin"
	progressive    model.MethodName = "progressive"
	random         model.MethodName = "random"
	teamRoundRobin model.MethodName = "team-round-robin"
	final          model.MethodName = "final"
	knockout       model.MethodName = "knockout"
)

// method is a pairing method. Only pair is required.
type method struct {
	MethodInfo
	// pair makes the games of a job's round, or of all the rounds of a fixed schedule.
	pair func(*job) ([]model.Round, error)
	// refuse says why a stage cannot work, and warn what else is amiss with it.
	refuse func(stageCheck) error
	warn   func(stageCheck) []string
	// feeds returns the rounds whose results round n is paired from. Left out,
	// they are those of the standings.
	feeds func(d *model.Division, n int, o options) (first, last int)
	// played, which a Playoff needs, returns how many of the rounds planned from round first it took.
	played func(d *model.Division, first, planned int) int
}

// methods is set by init, since the methods themselves look it up.
var methods []method

func init() { methods = listMethods() }

func listMethods() []method {
	standings := []OptionInfo{lagOption, noRematchOption, apartOption, gibsonOption, byeOption}
	repeats := append([]OptionInfo{repeatsOption, sinceOption}, standings...)
	return []method{{
		MethodInfo: MethodInfo{Name: roundRobin, Title: "Round Robin", Scheduled: true, Options: []OptionInfo{backToBackOption},
			Summary: "Everyone plays everyone, on a schedule fixed at the start."},
		pair: pairRoundRobin, warn: stageCheck.roundRobinWarnings, feeds: noRounds,
	}, {
		MethodInfo: MethodInfo{Name: koth, Title: "King of the Hill", Options: standings,
			Summary: "1st plays 2nd, 3rd plays 4th, and so on, whether or not they have met."},
		pair: byStandings(kingOfTheHill),
	}, {
		MethodInfo: MethodInfo{Name: australian, Title: "Australian Draw", Options: append([]OptionInfo{lookaheadOption}, repeats...),
			Summary: "From the top, each player meets the highest-placed player they have not played."},
		pair: byStandings(australianDraw), warn: stageCheck.repeatWarnings,
	}, {
		MethodInfo: MethodInfo{Name: swiss, Title: "Swiss", Options: repeats,
			Summary: "Players on equal wins meet, top half against bottom half, avoiding repeats."},
		pair: byStandings(swissDraw), warn: stageCheck.repeatWarnings,
	}, {
		MethodInfo: MethodInfo{Name: contenders, Title: "Contenders", Options: append([]OptionInfo{placesOption}, standings...),
			Summary: "Those who can still win a prize meet each other, and the rest avoid repeats. For the second half of a long event."},
		pair: pairContenders,
	}, {
		MethodInfo: MethodInfo{Name: progressive, Title: "Progressive Round Robin", Scheduled: true, Grouped: true,
			Options: []OptionInfo{groupOption, moveOption},
			Summary: "Round robins in small groups, with promotion and demotion between them."},
		pair: pairProgressive, refuse: stageCheck.wholeSegments, warn: stageCheck.groupWarnings, feeds: segmentBefore,
	}, {
		MethodInfo: MethodInfo{Name: random, Title: "Random", Options: standings,
			Summary: "Opponents are drawn by lot, without repeats where possible."},
		pair: byStandings(randomDraw), warn: stageCheck.repeatWarnings,
	}, {
		MethodInfo: MethodInfo{Name: teamRoundRobin, Title: "Team Round Robin", Scheduled: true, ByTeams: true,
			Summary: "In teams of equal size, each player meets every member of every other team."},
		pair: pairTeamRoundRobin, warn: stageCheck.teamCycleWarnings, feeds: noRounds,
	}, {
		MethodInfo: MethodInfo{Name: model.TeamMatches, Title: "Team Matches", ByTeams: true, Options: []OptionInfo{drawOption, boardsOption},
			Summary: "Team plays team, board against board, for match points."},
		pair: pairTeamMatches, refuse: stageCheck.teamMatchesRefusal, warn: stageCheck.teamMatchesWarnings, feeds: beforeTies,
	}, {
		MethodInfo: MethodInfo{Name: knockout, Title: "Knock-out", Playoff: true, Options: []OptionInfo{topOption, bestOfOption, thirdOption, othersOption},
			Summary: "The best seed plays the last, and so on. Winners go through a bracket until one is left."},
		pair: pairKnockout, refuse: stageCheck.bracketRefusal, warn: stageCheck.bracketWarnings, played: knockoutLength,
	}, {
		MethodInfo: MethodInfo{Name: final, Title: "Final", Playoff: true, Options: []OptionInfo{othersOption},
			Summary: "The top two play a best-of match for first and second place."},
		pair: pairFinal, warn: stageCheck.finalWarnings, feeds: beforeFinal, played: finalLength,
	}, {
		MethodInfo: MethodInfo{Name: model.Manual, Title: "Manual", Summary: "The director makes the pairs by hand."},
		pair:       pairManual, feeds: noRounds,
	}}
}

// Methods lists the methods in the order in which to offer them.
func Methods() []MethodInfo {
	var infos []MethodInfo
	for _, m := range methods {
		m.Options = slices.Clone(m.Options)
		infos = append(infos, m.MethodInfo)
	}
	return infos
}

// Info describes a method. One that is unknown has only its name, which is also its title.
func Info(name model.MethodName) MethodInfo {
	if m, ok := methodNamed(name); ok {
		m.Options = slices.Clone(m.Options)
		return m.MethodInfo
	}
	return MethodInfo{Name: name, Title: string(name)}
}

// Title returns a method's name in a director's words, or name itself if unknown.
func Title(name model.MethodName) string { return Info(name).Title }

// takes reports whether a method has an option.
func (m MethodInfo) takes(option OptionInfo) bool {
	return slices.ContainsFunc(m.Options, func(o OptionInfo) bool { return o.Name == option.Name })
}

func methodNamed(name model.MethodName) (method, bool) {
	for _, m := range methods {
		if m.Name == name {
			return m, true
		}
	}
	return method{}, false
}
