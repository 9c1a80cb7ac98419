package pairing

import (
	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/internal/league"
	"wallchart/pairing/internal/schedule"
	"wallchart/pairing/option"
)

// roundRobin repeats the circle schedule for as long as the stage lasts, reversing the starts each time.
var roundRobin = MethodInfo{
	Name: "round-robin", Title: "Round Robin", Scheduled: true, Options: []option.Option{option.BackToBack},
	Summary: "Everyone plays everyone, on a schedule fixed at the start.", roundsRead: noRounds,
	pair: func(in *input.Input) ([]model.Round, error) {
		return league.PairCycles(in, func(l *league.League) (league.Cycle, error) {
			return league.Circle(len(l.Members)), nil
		})
	},
	check: func(s Stage) ([]string, error) {
		return s.cycleWarnings(words.Count(len(s.Players), "player"), schedule.CycleLength(len(s.Players))), nil
	},
}
