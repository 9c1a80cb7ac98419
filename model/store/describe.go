package store

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

// A changeList collects what an edit changed, in a director's words.
type changeList struct{ changes []Change }

// describe returns the lines that History shows for an edit.
func describe(from, to *model.Tournament) []Change {
	var l changeList
	l.fields("Tournament", detailColumns(from), detailColumns(to))
	l.fields("Settings", settingColumns(&from.Settings), settingColumns(&to.Settings))
	l.add("Settings, spread caps", commaList(from.Settings.SpreadCaps), commaList(to.Settings.SpreadCaps))
	l.add("Sheets for each round", commaList(from.Stationery.RoundSheets), commaList(to.Stationery.RoundSheets))
	l.timetable(from, to)
	if before, after := from.Stationery.Logo, to.Stationery.Logo; !bytes.Equal(before, after) {
		l.changes = append(l.changes, Change{"Logo", logoText(before), logoText(after)})
	}
	for _, d := range from.Divisions {
		if to.Division(d.ID) == nil {
			size := words.Count(len(d.Players), "player") + ", " + words.Count(len(d.Rounds), "round")
			l.add("Division "+d.Name, size, "")
		}
	}
	for _, d := range to.Divisions {
		l.division(from.Division(d.ID), d)
	}
	l.list("Prize", prizeTexts(from), prizeTexts(to))
	l.books(from, to)
	if len(l.changes) == 0 {
		l.add("Tournament", "", "order or numbering changed")
	}
	return l.changes
}

func (l *changeList) add(subject, before, after string) {
	if before != after {
		l.changes = append(l.changes, Change{subject, before, after})
	}
}

// fieldWords is History's wording for the settings, and for the details of divisions and
// players, by column. Any other column is worded as its name with spaces.
var fieldWords = map[string]string{
	// The tournament and its settings
	"seed": "seed of the random draws", "absent_award": "an absence counts as", "absent_margin": "absence margin",
	"gibson_spread": "Gibson spread", "gibson_lowest": "Gibson leader meets the lowest-placed",
	"schools": "a schools event", "keep_apart": "teams kept apart", "team_average": "teams ranked on their average",
	"suggest_team_matches": "team matches", "director_id": "director's number", "tournament_id": "event's number",
	"club_kept": "part of a club", "in_season": "counted in the season", "public_places": "places shown in public",
	"playoff_counts": "a play-off also counts for",
	// A division
	"team_best": "players who count for a team", "seed_by_wespa": "seeded by WESPA rating", "check_in": "check-in",
	"phantom": "phantom for the bye",
	// A player
	"wespa_rating": "WESPA rating", "ratings_name": "name for ratings", "stand_by": "stand-by", "hidden": "unnamed in public",
	"wespa_career_games": "WESPA career games", "wespa_career_games_known": "WESPA career games known",
	"wespa_deviation": "WESPA deviation", "wespa_last_played": "last WESPA game", "kept": "kept from the fee",
	"has_own_fee": "pays their own fee",
}

// fields adds a change for each column whose value differs, apart from the counts in model.Choices.
func (l *changeList) fields(subject string, before, after []column) {
	for i, c := range before {
		if !c.field.Equal(after[i].field) && !strings.HasSuffix(c.name, "_choices") {
			label := cmp.Or(fieldWords[c.name], strings.ReplaceAll(c.name, "_", " "))
			l.add(subject+", "+label, c.text(), after[i].text())
		}
	}
}

func (c column) text() string {
	switch {
	case c.field.Kind() != reflect.Bool:
		return fmt.Sprint(c.field)
	case c.field.Bool():
		return "yes"
	}
	return "no"
}

// list adds the members that differ.
func (l *changeList) list(subject string, before, after []string) {
	before, after = differing(before, after)
	for i := range max(len(before), len(after)) {
		l.add(subject, textAt(before, i), textAt(after, i))
	}
}

// differing returns two lists without the start and the end that they share.
func differing[T comparable](a, b []T) (_, _ []T) {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return a, b
}

func textAt(texts []string, i int) string {
	if i < len(texts) {
		return texts[i]
	}
	return ""
}

func commaList[T any](values []T) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = fmt.Sprint(value)
	}
	return strings.Join(texts, ", ")
}

// unlessZero formats a value, unless it is zero.
func unlessZero[T comparable](format string, value T) string {
	var zero T
	if value == zero {
		return ""
	}
	return fmt.Sprintf(format, value)
}

func (l *changeList) timetable(from, to *model.Tournament) {
	text := func(at model.RoundTime) string { return words.Join(" ", string(at.Day), string(at.Start)) }
	for n := 1; n <= max(len(from.Timetable), len(to.Timetable)); n++ {
		l.add(fmt.Sprint("Timetable, round ", n), text(from.RoundTime(n)), text(to.RoundTime(n)))
	}
}

func logoText(png []byte) string { return unlessZero("a picture of %d KB", (len(png)+1023)/1024) }

func prizeTexts(t *model.Tournament) []string {
	texts := make([]string, len(t.Prizes))
	for i, p := range t.Prizes {
		var division, amount string
		if d := t.Division(p.Division); d != nil {
			division = "division " + d.Name
		}
		if p.Amount != 0 {
			amount = fmt.Sprintf("%d.%02d", p.Amount/100, p.Amount%100)
		}
		kind := strings.ReplaceAll(string(p.Kind), "-", " ") + " prize"
		texts[i] = words.Join(", ", p.Title, kind, division, p.Phrase(), unlessZero("barring %s", p.Barred),
			unlessZero("group %d", p.Group), unlessZero("place %d", p.Place), amount, unlessZero("won by %s", p.Winner),
			unlessZero("turn %d in the prize-giving", p.Turn))
	}
	return texts
}
