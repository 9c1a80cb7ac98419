package reports

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"wallchart/model"
	"wallchart/model/words"
)

// Tag is a player's number as the sheets write it, such as "#7".
func Tag(p *model.Player) string { return "#" + strconv.Itoa(p.Number) }

// WonLost writes a record such as "3–1".
func WonLost(r model.Record) string { return r.Wins.String() + "–" + r.Losses.String() }

// TieBreakTitle names what ranks players on equal wins: spread or points.
func TieBreakTitle(d *model.Division) string {
	title, _ := d.Event().Settings.TieBreakCell(model.Record{})
	return title
}

// TieBreak writes a record's spread or points.
func TieBreak(d *model.Division, r model.Record) string {
	_, text := d.Event().Settings.TieBreakCell(r)
	return text
}

// RecordLine writes a record such as "3–1, +240".
func RecordLine(d *model.Division, r model.Record) string { return WonLost(r) + ", " + TieBreak(d, r) }

// ScoreLine gives a played game's scores, that seat's first.
func ScoreLine(g *model.Game, seat int) string {
	own, other := g.Seats[seat].Score, g.Seats[1-seat].Score
	if own < 0 || other < 0 {
		return words.Number(own) + ":" + words.Number(other)
	}
	return words.Number(own) + "–" + words.Number(other)
}

// scoreOrOutcome gives the scores, or what stands for an open game, or why none was played.
func scoreOrOutcome(g *model.Game, seat int, open string) string {
	switch g.Outcome {
	case model.Played:
		return ScoreLine(g, seat)
	case model.Pending:
		return open
	}
	return g.Label()
}

var awardLetters = map[model.Award]string{model.Win: "W", model.Loss: "L", model.Tie: "T"}

// ResultLine gives a seat's game in brief, such as "W 412–389" or "bye +50".
func ResultLine(g *model.Game, seat int) string {
	award, margin := g.Result(seat)
	switch g.Outcome {
	case model.Pending:
		return waiting
	case model.Played:
		return awardLetters[award] + " " + ScoreLine(g, seat)
	case model.Forfeit:
		return words.Join(" ", awardLetters[award], g.Label(), words.When(g.Ruling.Kind != "" && margin != 0, words.Signed(margin)))
	}
	return words.Join(" ", g.Label(), words.When(margin != 0, words.Signed(margin)))
}

// DrawsTiles reports whether the players have yet to settle who starts.
func DrawsTiles(g *model.Game) bool { return g.Outcome == model.Pending && g.Starts == model.Unsettled }

// turn says whether a seat plays first or second, and is empty where that is not known.
func turn(g *model.Game, seat int) string {
	switch {
	case !g.IsMeeting():
		return ""
	case g.Starts == model.Unsettled:
		return words.When(DrawsTiles(g), "draw tiles")
	case g.Started(seat):
		return "1st"
	}
	return "2nd"
}

const waiting = "waiting"

// EventDates gives the event's days, such as "3–4 May 2025".
func EventDates(t *model.Tournament) string {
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

// Day writes a date briefly, such as "3 May 2025", or is empty.
func Day(date model.Date) string {
	day, err := time.Parse(time.DateOnly, string(date))
	return words.When(err == nil, day.Format("2 Jan 2006"))
}

// RulesLine names the event's rule book and word list.
func RulesLine(t *model.Tournament) string {
	return words.Dotted(words.When(t.RuleBook != "", "Rules: "+t.RuleBook), words.When(t.WordList != "", "Word list: "+t.WordList))
}

func playersByNumber(d *model.Division) []*model.Player {
	players := make([]*model.Player, len(d.Players))
	for i := range d.Players {
		players[i] = &d.Players[i]
	}
	slices.SortStableFunc(players, func(a, b *model.Player) int { return a.Number - b.Number })
	return players
}

// shownRating is the rating that seeds a player, or 0 in an unrated event.
func shownRating(d *model.Division, p *model.Player) int {
	if d.Event().Settings.Unrated {
		return 0
	}
	return d.SeedRating(p)
}

// TeamWord is "team", or in a schools event "school".
func TeamWord(t *model.Tournament) string {
	return cmp.Or(words.When(t.Settings.Schools, "school"), "team")
}

// ClubWord is "club", or in a schools event "school".
func ClubWord(t *model.Tournament) string {
	return cmp.Or(words.When(t.Settings.Schools, "school"), "club")
}

// PlayersByName returns a division's players in alphabetical order.
func PlayersByName(d *model.Division) []*model.Player {
	players := playersByNumber(d)
	words.Sort(players, func(p *model.Player) string { return p.Name })
	return players
}

// ClubOf is a player's club, or failing that their team.
func ClubOf(p *model.Player) string { return cmp.Or(p.Club, p.Team) }
