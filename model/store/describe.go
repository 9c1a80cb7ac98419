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

// An account collects what an edit changed, in a director's words.
type account struct{ changes []Change }

func describe(from, to *model.Tournament) []Change {
	var a account
	a.fields("Tournament", detailColumns(from), detailColumns(to))
	a.fields("Settings", settingColumns(&from.Settings), settingColumns(&to.Settings))
	a.note("Settings, spread caps", listed(from.Settings.SpreadCaps), listed(to.Settings.SpreadCaps))
	a.note("Sheets for each round", listed(from.Stationery.RoundSheets), listed(to.Stationery.RoundSheets))
	a.timetable(from, to)
	if before, after := from.Stationery.Logo, to.Stationery.Logo; !bytes.Equal(before, after) {
		a.changes = append(a.changes, Change{"Logo", logoText(before), logoText(after)})
	}
	for _, d := range from.Divisions {
		if to.Division(d.ID) == nil {
			a.note("Division "+d.Name, fmt.Sprintf("%s, %s", words.Count(len(d.Players), "player"), words.Count(len(d.Rounds), "round")), "")
		}
	}
	for _, d := range to.Divisions {
		a.division(from.Division(d.ID), d)
	}
	a.list("Prize", prizeTexts(from), prizeTexts(to))
	if len(a.changes) == 0 {
		a.note("Tournament", "", "order or numbering changed")
	}
	return a.changes
}

func (a *account) note(subject, before, after string) {
	if before != after {
		a.changes = append(a.changes, Change{subject, before, after})
	}
}

// fieldWords are the columns that a director knows by more than their name.
var fieldWords = map[string]string{
	"seed": "seed of the random draws", "absent_award": "an absence counts as", "absent_margin": "absence margin",
	"gibson_spread": "Gibson spread", "gibson_lowest": "Gibson leader meets the lowest-placed",
	"team_best": "players who count for a team", "seed_by_wespa": "seeded by WESPA rating", "check_in": "check-in",
	"phantom": "phantom for the bye", "wespa_rating": "WESPA rating", "ratings_name": "name for ratings", "stand_by": "stand-by",
	"schools": "a schools event", "keep_apart": "teams kept apart", "team_average": "teams ranked on their average",
	"suggest_team_matches": "team matches", "director_id": "director's number", "tournament_id": "event's number",
	"club_kept": "part of a club", "wespa_career_games": "WESPA career games", "wespa_career_games_known": "WESPA career games known",
	"wespa_deviation": "WESPA deviation", "wespa_last_played": "last WESPA game",
}

func (a *account) fields(subject string, before, after []column) {
	for i, c := range before {
		if !c.field.Equal(after[i].field) {
			a.note(subject+", "+cmp.Or(fieldWords[c.name], strings.ReplaceAll(c.name, "_", " ")), c.text(), after[i].text())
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

// list notes the stretch between what two lists have in common at each end.
func (a *account) list(subject string, before, after []string) {
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	for i := range max(len(before), len(after)) {
		a.note(subject, textAt(before, i), textAt(after, i))
	}
}

func textAt(texts []string, i int) string {
	if i < len(texts) {
		return texts[i]
	}
	return ""
}

func listed[T any](values []T) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = fmt.Sprint(value)
	}
	return strings.Join(texts, ", ")
}

// labelled formats a value, unless it is zero.
func labelled[T comparable](format string, value T) string {
	var zero T
	if value == zero {
		return ""
	}
	return fmt.Sprintf(format, value)
}

func logoText(png []byte) string { return labelled("a picture of %d KB", (len(png)+1023)/1024) }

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
		texts[i] = words.Join(", ", p.Title, kind, division, labelled("class %s", p.Class), labelled("group %d", p.Group),
			labelled("place %d", p.Place), amount, labelled("won by %s", p.Winner))
	}
	return texts
}
