package intake

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/flaw"
	"wallchart/model/words"
)

// mendNames offers to apply mend to each name that is not in the tournament yet.
func (f *finder) mendNames(topic Topic, wording string, mend func(string) string) {
	known := map[string]bool{}
	for _, p := range f.entered {
		known[entrants.Key(p.Name)] = true
	}
	var players []*model.Player
	for i := range f.Entries {
		if p := &f.Entries[i].Player; mend(p.Name) != p.Name && !known[entrants.Key(p.Name)] {
			players = append(players, p)
		}
	}
	if len(players) == 0 {
		return
	}
	first := players[0].Name
	if f.offer(topic, true, fmt.Sprintf(wording+": “%s” becomes “%s”", words.Count(len(players), "name"), first, mend(first))) {
		for _, p := range players {
			p.GivenName, p.Name = cmp.Or(p.GivenName, words.GivenName(p.Name)), mend(p.Name)
		}
	}
}

// placeOf returns an entry's division and name, folded so that two entries for one person are equal.
func placeOf(e *entrants.Entry) [2]string {
	return [2]string{model.NameKey(e.Division), entrants.Key(e.Player.Name)}
}

// dropRepeats offers to drop the rows that repeat an earlier one in every detail. A name listed twice
// with no details may be two people, so is left for the director.
func (f *finder) dropRepeats() {
	earlier, repeats := map[[2]string][]model.Player{}, map[int]bool{}
	var names []string
	for i := range f.Entries {
		e := &f.Entries[i]
		place := placeOf(e)
		if slices.ContainsFunc(earlier[place], func(p model.Player) bool { return repeatsDetails(p, e.Player) }) {
			repeats[e.Line], names = true, append(names, fmt.Sprintf("%s (line %d)", e.Player.Name, e.Line))
		} else {
			earlier[place] = append(earlier[place], e.Player)
		}
	}
	if len(names) > 0 && f.offer("repeats", true, fmt.Sprintf("Drop %s: %s", words.Count(len(names), "repeated row"), words.ShortList(names))) {
		f.Entries = slices.DeleteFunc(f.Entries, func(e entrants.Entry) bool { return repeats[e.Line] })
		f.Warnings = slices.DeleteFunc(f.Warnings, func(w flaw.Warning) bool { return repeats[w.Line] })
	}
}

// repeatsDetails reports whether two players have details besides their names, and all the same.
func repeatsDetails(a, b model.Player) bool {
	a.Name, a.GivenName, b.Name, b.GivenName = "", "", "", ""
	return reflect.DeepEqual(a, b) && !reflect.DeepEqual(a, model.Player{})
}

// markNamesakes finds the names that merging and mending have made the same, and
// those that are in two divisions.
func (f *finder) markNamesakes() {
	placed, named := map[[2]string]int{}, map[string]*entrants.Entry{}
	for i := range f.Entries {
		if e := &f.Entries[i]; e.Known != nil && e.Known.Player != 0 {
			placed[placeOf(e)] = e.Line
		}
	}
	for i := range f.Entries {
		e := &f.Entries[i]
		place := placeOf(e)
		if e.Known != nil {
			continue
		}
		if line, twice := placed[place]; twice && !e.Duplicate {
			e.Duplicate = true
			f.warn(e.Line, "%s is also on line %d", e.Player.Name, line)
		} else if other := named[place[1]]; !twice && other != nil && e.Division != "" && other.Division != "" {
			f.warn(e.Line, "%s is in both %s and %s (line %d), and is entered as two people",
				e.Player.Name, e.Division, other.Division, other.Line)
		}
		placed[place], named[place[1]] = e.Line, e
	}
}

// Namesake returns the other entry whose name entry i repeats, and a name that
// would tell them apart.
func Namesake(entries []entrants.Entry, i int) (first entrants.Entry, distinct string) {
	twin := &entries[i]
	first = entries[max(0, slices.IndexFunc(entries, func(e entrants.Entry) bool { return e.Line != twin.Line && placeOf(&e) == placeOf(twin) }))]
	if club := twin.Player.Club; club != "" && club != first.Player.Club {
		return first, twin.Player.Name + " (" + club + ")"
	}
	return first, twin.Player.Name + " 2"
}

// noteLookalikes names the newcomers who may be players already entered, spelled another way.
func (f *finder) noteLookalikes() {
	listed, known := map[string]bool{}, map[string]bool{}
	for i := range f.Entries {
		listed[placeOf(&f.Entries[i])[1]] = true
	}
	var unlisted []*model.Player
	var spellings []words.Spelling
	for _, p := range f.entered {
		key := placeOf(&entrants.Entry{Player: *p})[1]
		known[key] = true
		if !listed[key] && len(unlisted) < mostCompared {
			unlisted, spellings = append(unlisted, p), append(spellings, words.Spell(p.Name))
		}
	}
	for i := range f.Entries {
		e := &f.Entries[i]
		if len(unlisted) == 0 || known[placeOf(e)[1]] || e.Known != nil {
			continue
		}
		own := words.Spell(e.Player.Name)
		if at := slices.IndexFunc(spellings, func(s words.Spelling) bool { return own.Distance(&s) <= words.OneTypo }); at >= 0 {
			f.warn(e.Line, "%s is very like %s, who is already entered, and will be added as someone else", e.Player.Name, unlisted[at].Name)
		}
	}
}

func (f *finder) warn(line int, format string, args ...any) {
	f.Warnings = append(f.Warnings, flaw.Warning{Line: line, Text: fmt.Sprintf(format, args...)})
}

// NameAndRating reads "Mei Tan 1850" as a pasted list would. A name alone has the rating 0.
func NameAndRating(typed string) (name string, rating int) {
	const lowest = 100
	cut := strings.LastIndex(typed, " ")
	if n, err := strconv.Atoi(typed[cut+1:]); cut > 0 && err == nil && n >= lowest {
		return typed[:cut], n
	}
	return typed, 0
}
