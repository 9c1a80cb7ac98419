package reports

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"wallchart/model"
	"wallchart/model/words"
)

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string { return words.Join(" · ", parts...) }

func tag(p *model.Player) string { return "#" + strconv.Itoa(p.Number) }

// listedName is a player's name with anything unusual about their entry today.
func listedName(p *model.Player) string { return markedName(p, p.Withdrawn) }

func markedName(p *model.Player, withdrawn bool) string {
	return p.Name + when(p.StandBy, " (stand-by)") + when(withdrawn, " (withdrawn)")
}

func wonLost(r model.Record) string { return r.Wins.String() + "–" + r.Losses.String() }

// tieBreakTitle and tieBreak give what ranks players on equal wins.
func tieBreakTitle(d *model.Division) string {
	title, _ := d.Event().Settings.TieBreakCell(model.Record{})
	return title
}

func tieBreak(d *model.Division, r model.Record) string {
	_, text := d.Event().Settings.TieBreakCell(r)
	return text
}

func recordLine(d *model.Division, r model.Record) string { return wonLost(r) + ", " + tieBreak(d, r) }

// scoreLine gives a played game's scores, that seat's first.
func scoreLine(g *model.Game, seat int) string {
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
		return words.Join(" ", awardLetters[award], "forfeit")
	default:
		return words.Join(" ", g.Label(), when(margin != 0, words.Signed(margin)))
	}
}

// drawsTiles reports whether the players have yet to settle who starts.
func drawsTiles(g *model.Game) bool { return g.Outcome == model.Pending && g.Starts == model.Unsettled }

// turn says when a seat plays, and is empty where that is not known or wanted.
func turn(g *model.Game, seat int) string {
	switch {
	case !g.IsMeeting():
		return ""
	case g.Starts == model.Unsettled:
		return when(drawsTiles(g), "draw tiles")
	case g.Started(seat):
		return "1st"
	}
	return "2nd"
}

const waiting = "waiting"

func divisionTitle(d *model.Division) string { return words.Division(d.Name) }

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

func playersByNumber(d *model.Division) []*model.Player {
	players := make([]*model.Player, len(d.Players))
	for i := range d.Players {
		players[i] = &d.Players[i]
	}
	slices.SortStableFunc(players, func(a, b *model.Player) int { return a.Number - b.Number })
	return players
}

// shownRating is the rating that seeds a player, or 0 where ratings go unmentioned.
func shownRating(d *model.Division, p *model.Player) int {
	if d.Event().Settings.Unrated {
		return 0
	}
	return d.SeedRating(p)
}

// teamWord and clubWord are what an event calls them.
func teamWord(t *model.Tournament) string { return cmp.Or(when(t.Settings.Schools, "school"), "team") }
func clubWord(t *model.Tournament) string { return cmp.Or(when(t.Settings.Schools, "school"), "club") }

func playsForColumn(t *model.Tournament) Column {
	return Column{Title: words.Capital(teamWord(t)), Wide: true, Minor: true, role: playsForRole}
}
