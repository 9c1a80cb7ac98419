package store

import (
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

// A roster names the players of a division as it stood before or after an edit.
type roster map[model.PlayerID]*model.Player

func (r roster) name(id model.PlayerID) string {
	if p := r[id]; p != nil {
		return p.Name
	}
	return "nobody"
}

func (r roster) names(ids []model.PlayerID) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = r.name(id)
	}
	return strings.Join(names, ", ")
}

// A divisionAccount adds one division's changes to an account.
type divisionAccount struct {
	*account
	before, after roster
}

func (a *account) division(old, d *model.Division) {
	if old == nil {
		a.note("Division "+d.Name, "", words.Count(len(d.Players), "player"))
		old = &model.Division{}
	} else {
		a.fields("Division "+d.Name, divisionColumns(old), divisionColumns(d))
	}
	a.note(d.Name+", plan", old.Plan.String(), d.Plan.String())
	da := divisionAccount{a, old.PlayersByID(), d.PlayersByID()}
	da.players(old, d)
	if !slices.Equal(old.Adjustments, d.Adjustments) {
		a.list(d.Name+", spread adjustment", da.before.adjustments(old), da.after.adjustments(d))
	}
	for n := 1; n <= max(len(old.Rounds), len(d.Rounds)); n++ {
		da.round(fmt.Sprintf("%s, round %d", d.Name, n), old.Round(n), d.Round(n))
	}
}

func (a divisionAccount) players(old, d *model.Division) {
	for i := range old.Players {
		if p := &old.Players[i]; a.after[p.ID] == nil {
			a.note(d.Name+", player", playerText(p), "")
		}
	}
	var was, is model.Player
	wasColumns, isColumns := playerColumns(&was), playerColumns(&is)
	for _, is = range d.Players {
		if a.before[is.ID] == nil {
			a.note(d.Name+", player", "", playerText(&is))
			continue
		}
		was = *a.before[is.ID]
		subject := d.Name + ", " + is.Name
		a.fields(subject, wasColumns, isColumns)
		a.note(subject+", rounds off", listed(was.RoundsOff), listed(is.RoundsOff))
	}
}

func playerText(p *model.Player) string { return p.Name + labelled(" (%d)", p.Rating) }

func (r roster) adjustments(d *model.Division) []string {
	texts := make([]string, len(d.Adjustments))
	for i, a := range d.Adjustments {
		texts[i] = fmt.Sprintf("%s %+d from round %d: %s", r.name(a.Player), a.Spread, a.Round, a.Reason)
	}
	return texts
}

func (a divisionAccount) round(subject string, old, r *model.Round) {
	if old == nil {
		old = &model.Round{}
	}
	if r == nil {
		r = &model.Round{}
	}
	a.note(subject, a.before.method(old), a.after.method(r))
	if !sameGroups(old, r) {
		for i := range max(len(old.Groups), len(r.Groups)) {
			a.note(fmt.Sprintf("%s, group %d", subject, i+1), a.before.group(old, i), a.after.group(r, i))
		}
	}
	if !sameGames(old, r) {
		a.games(subject, old.Games, r.Games)
	}
}

func (r roster) method(round *model.Round) string {
	if finalists := round.Block.Finalists; finalists[0] != 0 {
		return words.Join(", ", round.Method.String(), r.names(finalists[:]))
	}
	return round.Method.String()
}

func (r roster) group(round *model.Round, i int) string {
	if i >= len(round.Groups) {
		return ""
	}
	return r.names(round.Groups[i])
}

// A spot is how a director knows a game: by its table, or else by its player.
type spot struct {
	table  int
	player model.PlayerID
}

func spotOf(g *model.Game) spot {
	if g.Table != 0 {
		return spot{table: g.Table}
	}
	return spot{player: g.Seats[0].Player}
}

func (a divisionAccount) games(round string, old, games []model.Game) {
	subject := func(g *model.Game) string { return words.Join(", ", round, labelled("table %d", g.Table)) }
	unmatched := make(map[spot][]*model.Game, len(old))
	for i := range old {
		at := spotOf(&old[i])
		unmatched[at] = append(unmatched[at], &old[i])
	}
	for i := range games {
		g, at := &games[i], spotOf(&games[i])
		if len(unmatched[at]) == 0 {
			a.note(subject(g), "", g.Describe(a.after.name))
			continue
		}
		if was := unmatched[at][0]; *was != *g {
			a.game(subject(g), was, g)
		}
		unmatched[at] = unmatched[at][1:]
	}
	for i := range old {
		at := spotOf(&old[i])
		for _, g := range unmatched[at] {
			a.note(subject(g), g.Describe(a.before.name), "")
		}
		delete(unmatched, at)
	}
}

func (a divisionAccount) game(subject string, old, g *model.Game) {
	noted := len(a.changes)
	a.note(subject, old.Describe(a.before.name), g.Describe(a.after.name))
	a.note(subject+", high word", a.before.words(old), a.after.words(g))
	if first := old.Seats[0].Player; g.SeatOf(first) >= 0 && g.Opponent(first) == old.Opponent(first) {
		a.note(subject+", who starts", a.before.starter(old), a.after.starter(g))
	}
	if len(a.changes) == noted {
		a.note(subject+", reason", old.Reason, g.Reason)
	}
}

func (r roster) words(g *model.Game) string {
	var highWords []string
	for _, seat := range g.Seats {
		if seat.Word != "" || seat.WordScore != 0 {
			highWords = append(highWords, fmt.Sprintf("%s: %s %d", r.name(seat.Player), seat.Word, seat.WordScore))
		}
	}
	return words.Join(", ", highWords...)
}

func (r roster) starter(g *model.Game) string {
	if g.Starts == model.Unsettled {
		return ""
	}
	return r.name(g.Seats[g.Starts-model.FirstSeat].Player)
}
