package reports

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"wallchart/model"
)

// minus is an en dash: a hyphen is lost at a distance, and the font has no minus sign.
const minus = "–"

func number(n int) string {
	if n < 0 {
		return minus + strconv.Itoa(-n)
	}
	return strconv.Itoa(n)
}

func signed(n int) string {
	if n > 0 {
		return "+" + strconv.Itoa(n)
	}
	return number(n)
}

// unlessZero is for ratings and the like, where 0 means none.
func unlessZero(n int) string {
	if n == 0 {
		return ""
	}
	return number(n)
}

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = []string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string { return joined(" · ", parts...) }

func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), separator)
}

func tag(p *model.Player) string { return "#" + strconv.Itoa(p.Number) }

// listedName is a player's name with anything unusual about their entry.
func listedName(p *model.Player) string {
	return p.Name + when(p.StandBy, " (stand-by)") + when(p.Withdrawn, " (withdrawn)")
}

func wonLost(r model.Record) string { return r.Wins.String() + "–" + r.Losses.String() }

// tieBreakTitle and tieBreak give what ranks players on equal wins.
func tieBreakTitle(d *model.Division) string {
	if d.Event().Settings.RankByPoints {
		return "Points"
	}
	return "Spread"
}

func tieBreak(d *model.Division, r model.Record) string {
	if d.Event().Settings.RankByPoints {
		return number(r.Points)
	}
	return signed(r.Spread)
}

func recordLine(d *model.Division, r model.Record) string { return wonLost(r) + ", " + tieBreak(d, r) }

// scoreLine gives a played game's scores, that seat's first.
func scoreLine(g *model.Game, seat int) string {
	own, other := g.Seats[seat].Score, g.Seats[1-seat].Score
	if own < 0 || other < 0 {
		return number(own) + ":" + number(other)
	}
	return number(own) + "–" + number(other)
}

// scoreOrOutcome gives the scores, or what stands for an open game, or why none was played.
func scoreOrOutcome(g *model.Game, seat int, open string) string {
	switch g.Outcome {
	case model.Played:
		return scoreLine(g, seat)
	case model.Pending:
		return open
	default:
		return g.Label()
	}
}

var awardLetters = map[model.Award]string{model.Win: "W", model.Loss: "L", model.Tie: "T"}

// resultLine gives a seat's game in brief, such as "W 412–389" or "bye +50".
func resultLine(g *model.Game, seat int) string {
	award, margin := g.Result(seat)
	switch g.Outcome {
	case model.Pending:
		return waiting
	case model.Played:
		return awardLetters[award] + " " + scoreLine(g, seat)
	case model.Forfeit:
		return joined(" ", awardLetters[award], "forfeit")
	default:
		return joined(" ", g.Label(), when(margin != 0, signed(margin)))
	}
}

// turn says when a seat plays, and is empty where that is not known or wanted.
func turn(g *model.Game, seat int) string {
	switch {
	case !g.IsMeeting():
		return ""
	case g.Starts == model.Unsettled:
		return when(g.Outcome == model.Pending, drawTiles)
	case g.Started(seat):
		return "1st"
	}
	return "2nd"
}

const drawTiles, waiting = "draw tiles", "waiting"

// divisionTitle is "Division A" for a short name, and a longer name as it is.
func divisionTitle(d *model.Division) string {
	if utf8.RuneCountInString(d.Name) <= 2 {
		return "Division " + d.Name
	}
	return d.Name
}

// eventDates gives the event's days, such as "3–4 May 2025".
func eventDates(t *model.Tournament) string {
	const day = "2 January 2006"
	start, err := time.Parse(time.DateOnly, string(t.Start))
	if err != nil {
		return ""
	}
	end, err := time.Parse(time.DateOnly, string(t.End))
	switch {
	case err != nil || !end.After(start):
		return start.Format(day)
	case start.Year() != end.Year():
		return start.Format(day) + " – " + end.Format(day)
	case start.Month() != end.Month():
		return start.Format("2 January") + " – " + end.Format(day)
	}
	return start.Format("2") + "–" + end.Format(day)
}

func rulesLine(t *model.Tournament) string {
	return dotted(when(t.RuleBook != "", "Rules: "+t.RuleBook), when(t.WordList != "", "Word list: "+t.WordList))
}

// sortAlphabetically orders as a directory does: Ánh comes among the As.
func sortAlphabetically[T any](items []T, name func(T) string) {
	collator := collate.New(language.Und, collate.Loose, collate.Numeric)
	slices.SortStableFunc(items, func(a, b T) int { return collator.CompareString(name(a), name(b)) })
}

func playersByNumber(d *model.Division) []*model.Player {
	players := make([]*model.Player, len(d.Players))
	for i := range d.Players {
		players[i] = &d.Players[i]
	}
	slices.SortStableFunc(players, func(a, b *model.Player) int { return a.Number - b.Number })
	return players
}
