package exchange

import (
	"path/filepath"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

// Parts returns the divisions as events to be rated: the main event, and then any play-off. In one file, those
// who rested during a play-off would be shown as losing its rounds. They are only to be read.
func Parts(t *model.Tournament, divisions []*model.Division, isPlayoff func(d *model.Division, n int) bool) []*model.Tournament {
	var mains, playoffs []*model.Division
	for _, d := range divisions {
		playoff := d.Part(func(n int) bool { return isPlayoff(d, n) })
		if len(playoff.Rounds) > 0 {
			d = d.Part(func(n int) bool { return !isPlayoff(d, n) })
		}
		mains = append(mains, d)
		if slices.ContainsFunc(playoff.Rounds, func(r model.Round) bool { return r.Count(model.Played) > 0 }) {
			playoffs = append(playoffs, playoff)
		}
	}
	parts := []*model.Tournament{t.WithDivisions(mains)}
	if playoffs != nil {
		parts = append(parts, t.WithDivisions(playoffs))
		parts[1].Name, parts[1].Prizes = t.Name+model.PlayoffSuffix, nil
	}
	return parts
}

// PairedAsPlayoff reports whether Wallchart paired round n as part of a play-off.
func PairedAsPlayoff(d *model.Division, n int) bool { return d.Round(n).IsPlayoff() }

// SeemsPlayoff is PairedAsPlayoff, but also takes the last rounds of an event from another program for a play-off
// if most of the field sat them out at no cost.
func SeemsPlayoff(d *model.Division, n int) bool {
	isForFew := func(r model.Round) bool {
		resting := len(slices.DeleteFunc(slices.Clone(r.Games), func(g model.Game) bool { return !g.IsRest() }))
		return r.Method.Name == model.Manual && 2*resting >= len(d.Players)
	}
	return PairedAsPlayoff(d, n) || n > 1 && d.Event().Settings.AbsentAward != model.Neutral &&
		!slices.ContainsFunc(d.Rounds[n-1:], func(r model.Round) bool { return !isForFew(r) })
}

// PlayoffPath returns the name of the play-off's file, beside the main event's.
func PlayoffPath(path string) string {
	return strings.TrimSuffix(path, filepath.Ext(path)) + model.PlayoffSuffix + filepath.Ext(path)
}

// HoldsPlayoff reports whether the file at path is a play-off that was written for an event of t's name.
func HoldsPlayoff(path string, t *model.Tournament) bool {
	held, _, err := ReadEvent(path)
	letters := func(name string) string { return strings.Join(words.Fold(name), "") }
	return err == nil && letters(held.Name) == letters(t.Name+model.PlayoffSuffix)
}
