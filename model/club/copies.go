package club

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

// withoutCopies returns the events that have games, in date order. It sets apart any that is a copy of
// another, with a note to say so.
func withoutCopies(events []*Event) (kept, copies []*Event, notes []string) {
	events = slices.DeleteFunc(slices.Clone(events), func(e *Event) bool { return len(e.games) == 0 })
	slices.SortFunc(events, fullerFirst)
	index := eventsByGame{}
	for _, e := range events {
		if main := e.mainEventIn(events); main != nil {
			notes = append(notes, fmt.Sprintf("%s is the play-off of %s, and is not counted as another event.", e.File, main.File))
			continue
		}
		overlaps := index.overlaps(e)
		if i := slices.IndexFunc(overlaps, e.isCopy); i >= 0 {
			notes = append(notes, copyNote(e, overlaps[i].other, overlaps[i].games))
			overlaps[i].other.learnFrom(e)
			copies = append(copies, e)
			continue
		}
		if i := slices.IndexFunc(overlaps, func(o overlap) bool { return o.games == len(o.other.games) }); i >= 0 {
			notes = append(notes, fmt.Sprintf("%s has the same games as %s but another name or date, so both are counted.",
				e.File, overlaps[i].other.File))
		}
		e = new(*e) // the caller may use the same events again
		kept = append(kept, e)
		index.add(e)
	}
	words.Sort(kept, func(e *Event) string { return e.File })
	slices.SortStableFunc(kept, func(a, b *Event) int { return cmp.Compare(a.Date, b.Date) })
	return kept, copies, notes
}

// learnFrom takes what only a copy of the event knows.
func (e *Event) learnFrom(other *Event) {
	e.Date = cmp.Or(e.Date, other.Date)
	// An export knows nothing of privacy, and of two files with the same games either may be the one in use.
	if !e.original || len(other.games) == len(e.games) {
		e.privacy = e.and(other.privacy)
	}
}

// mainEventIn returns the event whose exported play-off e is, or nil.
func (e *Event) mainEventIn(events []*Event) *Event {
	if name, isPlayoff := strings.CutSuffix(e.Name, model.PlayoffSuffix); isPlayoff && !e.original {
		for _, main := range events {
			if main.Name == name && main.Date == e.Date {
				return main
			}
		}
	}
	return nil
}

// fullerFirst sorts an event before its copies: more games first, then a .wallchart file before an export,
// then one with a date, then the shorter file name.
func fullerFirst(a, b *Event) int {
	exported := func(e *Event) int {
		if e.original {
			return 0
		}
		return 1
	}
	return cmp.Or(len(b.games)-len(a.games), exported(a)-exported(b), len(b.Date)-len(a.Date),
		len(a.File)-len(b.File), cmp.Compare(a.File, b.File))
}

func copyNote(e, of *Event, shared int) string {
	note := fmt.Sprintf("%s is a copy of %s, and is left out", e.File, of.File)
	if differing := len(e.games) - shared; differing > 0 {
		return fmt.Sprintf("%s, but it differs in %s or in their players' names: remove the one that is out of date.",
			note, words.Count(differing, "game"))
	}
	return note + "."
}

// overlap is how many of an event's games another holds.
type overlap struct {
	other *Event
	games int
}

// isCopy reports whether e is a copy of the other event, which then has at least half of e's games. A copy may have been
// saved on another day, but one game alike proves nothing then. Two .wallchart files that were created separately
// must have the same name and day, and share every game of e.
func (e *Event) isCopy(o overlap) bool {
	otherDay := e.Date != o.other.Date && e.Date != "" && o.other.Date != ""
	if e.original && o.other.original && e.Seed() != o.other.Seed() {
		return o.games == len(e.games) && e.Name == o.other.Name && !otherDay
	}
	return 2*o.games >= len(e.games) && (o.games > 1 || !otherDay)
}

// eventsByGame lists the events that have each game.
type eventsByGame map[uint64][]*Event

func (h eventsByGame) add(e *Event) {
	// No real game is in this many events, and the limit bounds the work.
	const most = 32
	for _, game := range e.games {
		if len(h[game]) < most {
			h[game] = append(h[game], e)
		}
	}
}

// overlaps returns the events that have any of e's games, those with the most first.
func (h eventsByGame) overlaps(e *Event) (overlaps []overlap) {
	shared := map[*Event]int{}
	for _, game := range e.games {
		for _, other := range h[game] {
			shared[other]++
		}
	}
	for other, games := range shared {
		overlaps = append(overlaps, overlap{other, games})
	}
	slices.SortFunc(overlaps, func(a, b overlap) int { return cmp.Or(b.games-a.games, fullerFirst(a.other, b.other)) })
	return overlaps
}
