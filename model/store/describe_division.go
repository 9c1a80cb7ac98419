package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"wallchart/model"
	"wallchart/model/words"
)

// playersByID finds the players of a division as it stood before or after an edit.
type playersByID func() map[model.PlayerID]*model.Player

func playersOf(d *model.Division) playersByID { return sync.OnceValue(d.PlayersByID) }

func (ps playersByID) name(id model.PlayerID) string {
	if p := ps()[id]; p != nil {
		return p.Name
	}
	return "nobody"
}

func (ps playersByID) names(ids []model.PlayerID) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = ps.name(id)
	}
	return strings.Join(names, ", ")
}

// divisionChanges adds one division's changes to a changeList.
type divisionChanges struct {
	*changeList
	before, after playersByID
}

func (l *changeList) division(old, d *model.Division) {
	if old == nil {
		l.add("Division "+d.Name, "", words.Count(len(d.Players), "player"))
		old = &model.Division{}
	} else {
		l.fields("Division "+d.Name, divisionColumns(old), divisionColumns(d))
	}
	l.add(d.Name+", plan", old.Plan.String(), d.Plan.String())
	changes := divisionChanges{l, playersOf(old), playersOf(d)}
	if !shared(old.Players, d.Players) {
		changes.players(old, d)
	}
	if !slices.Equal(old.Adjustments, d.Adjustments) {
		l.list(d.Name+", warning or adjustment", changes.before.adjustments(old), changes.after.adjustments(d))
	}
	for n := 1; n <= max(len(old.Rounds), len(d.Rounds)); n++ {
		changes.round(fmt.Sprintf("%s, round %d", d.Name, n), old.Round(n), d.Round(n))
	}
}

func (l divisionChanges) players(old, d *model.Division) {
	for i := range old.Players {
		if p := &old.Players[i]; l.after()[p.ID] == nil {
			l.add(d.Name+", player", playerText(p), "")
		}
	}
	var was, is model.Player
	wasColumns, isColumns := playerColumns(&was), playerColumns(&is)
	for _, is = range d.Players {
		if l.before()[is.ID] == nil {
			l.add(d.Name+", player", "", playerText(&is))
			continue
		}
		was = *l.before()[is.ID]
		subject := d.Name + ", " + is.Name
		l.fields(subject, wasColumns, isColumns)
		l.contact(subject, &was, &is)
		l.add(subject+", rounds off", commaList(was.RoundsOff), commaList(is.RoundsOff))
	}
}

func playerText(p *model.Player) string { return p.Name + unlessZero(" (%d)", p.Rating) }

func (ps playersByID) adjustments(d *model.Division) []string {
	texts := make([]string, len(d.Adjustments))
	for i, a := range d.Adjustments {
		texts[i] = fmt.Sprintf("%s %+d from round %d: %s", ps.name(a.Player), a.Spread, a.Round, a.Reason)
	}
	return texts
}

func (l divisionChanges) round(subject string, old, r *model.Round) {
	old, r = cmp.Or(old, &model.Round{}), cmp.Or(r, &model.Round{})
	l.add(subject, l.before.method(old), l.after.method(r))
	if !slices.EqualFunc(old.Groups, r.Groups, slices.Equal) {
		for i := range max(len(old.Groups), len(r.Groups)) {
			l.add(fmt.Sprintf("%s, group %d", subject, i+1), l.before.group(old, i), l.after.group(r, i))
		}
	}
	if !shared(old.Games, r.Games) {
		l.games(subject, old.Games, r.Games)
	}
}

func (ps playersByID) method(round *model.Round) string {
	if finalists := round.Block.Finalists; finalists[0] != 0 {
		return words.Join(", ", round.Method.String(), ps.names(finalists[:]))
	}
	return round.Method.String()
}

func (ps playersByID) group(round *model.Round, i int) string {
	if i >= len(round.Groups) {
		return ""
	}
	return ps.names(round.Groups[i])
}

// A gameKey matches a game before an edit with one after it: by its table or, if it has none, its player.
type gameKey struct {
	table  int
	player model.PlayerID
}

func keyOfGame(g *model.Game) gameKey {
	if g.Table != 0 {
		return gameKey{table: g.Table}
	}
	return gameKey{player: g.Seats[0].Player}
}

func (l divisionChanges) games(round string, old, games []model.Game) {
	subject := func(g *model.Game) string { return words.Join(", ", round, unlessZero("table %d", g.Table)) }
	old, games = differing(old, games)
	unmatched := make(map[gameKey][]*model.Game, len(old))
	for i := range old {
		at := keyOfGame(&old[i])
		unmatched[at] = append(unmatched[at], &old[i])
	}
	for i := range games {
		g, at := &games[i], keyOfGame(&games[i])
		if len(unmatched[at]) == 0 {
			l.add(subject(g), "", g.Describe(l.after.name))
			continue
		}
		if was := unmatched[at][0]; *was != *g {
			l.game(subject(g), was, g)
		}
		unmatched[at] = unmatched[at][1:]
	}
	for i := range old {
		at := keyOfGame(&old[i])
		for _, g := range unmatched[at] {
			l.add(subject(g), g.Describe(l.before.name), "")
		}
		delete(unmatched, at)
	}
}

func (l divisionChanges) game(subject string, old, g *model.Game) {
	noted := len(l.changes)
	l.add(subject, old.Describe(l.before.name), g.Describe(l.after.name))
	l.add(subject+", reason for the ruling", old.Ruling.Reason, g.Ruling.Reason)
	l.add(subject+", words", l.before.words(old), l.after.words(g))
	l.add(subject+", handicap", old.DescribeHandicap(l.before.name), g.DescribeHandicap(l.after.name))
	if first := old.Seats[0].Player; g.SeatOf(first) >= 0 && g.Opponent(first) == old.Opponent(first) {
		l.add(subject+", who starts", l.before.starter(old), l.after.starter(g))
	}
	if len(l.changes) == noted {
		l.add(subject+", reason", old.Reason, g.Reason)
	}
}

func (ps playersByID) words(g *model.Game) string {
	var noted []string
	for _, seat := range g.Seats {
		if seat.Plays != (model.Plays{}) {
			noted = append(noted, ps.name(seat.Player)+": "+seat.Summary())
		}
	}
	return words.Join(", ", noted...)
}

func (ps playersByID) starter(g *model.Game) string {
	if g.Starts == model.Unsettled {
		return ""
	}
	return ps.name(g.Seats[g.Starts-model.FirstSeat].Player)
}
