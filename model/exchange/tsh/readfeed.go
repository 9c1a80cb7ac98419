package tsh

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// ParseFeed reads the contents of a tourney.js as an event.
func ParseFeed(data []byte, fileName string, n *flaw.Notes) (*model.Tournament, error) {
	script, err := text.DecodeLongLines(data, n)
	if err != nil {
		return nil, err
	}
	if !strings.Contains(script, "divisions") {
		return nil, errNoFeed
	}
	feed, err := firstObject(script)
	listed := feed.field("divisions").items()
	switch {
	case err != nil:
		return nil, err
	case len(listed) == 0:
		return nil, errNoFeed
	case len(listed) > model.MaxDivisions:
		return nil, text.ErrTooManyDivisions
	}
	c, config := newConfiguration(fileName), feed.field("config")
	c.readFeedSettings(config, n)
	divisions, notes, players := make([]*tshDivision, len(listed)), make([]flaw.Notes, len(listed)), 0
	for i, from := range listed {
		name := c.addFeedDivision(from, config)
		if divisions[i], err = readFeedPlayers(from.field("players").items(), &notes[i]); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if players += len(divisions[i].Rows); players > model.MaxPlayers {
			return nil, text.ErrTooManyPlayers
		}
	}
	for _, rounds := range c.rounds {
		c.maxRounds = max(c.maxRounds, rounds)
	}
	if c.maxRounds > model.MaxRounds {
		return nil, text.ErrTooManyRounds
	}
	return c.build(divisions, notes, n)
}

var errNoFeed = errors.New("it is not a tsh feed, which begins newt= and lists the divisions")

func (c *configuration) readFeedSettings(config literal, n *flaw.Notes) {
	for _, key := range []string{"event_name", "event_date", "max_rounds", "bye_spread", "spread_cap"} {
		value := config.field(key)
		content := model.CleanText(value.text())
		if content != "" && !c.set(key, words.When(content != notPlain, content), margins(value.words())) {
			n.Add(0, "%s is left unset, since %s is not a value that it can take", key, text.Quoted(content))
		}
	}
	for _, key := range []string{"realm", "rating_system", "sum_before_spread"} {
		c.sanction[key] = text.Cut(config.field(key).text(), model.MaxNameLength)
	}
	c.applyRealm()
	if len(config.field("prizes").items()) > 0 {
		c.leaveOut("the prizes")
	}
}

// addFeedDivision notes a division's settings, and returns what to call it in a message.
func (c *configuration) addFeedDivision(from, config literal) string {
	name := model.CleanText(from.field("name").text())
	key := strings.ToLower(name)
	c.labels[key] = cmp.Or(model.CleanText(config.field("division_label").field(name).text()), name)
	if last, err := strconv.Atoi(from.field("maxr").text()); err == nil && last >= 0 {
		c.rounds[key] = min(last, model.MaxRounds) + 1
	}
	if bands := margins(config.field("prize_bands").field(name).words()); bands != nil {
		c.places[key] = min(slices.Max(bands), model.MaxDivisionPlayers)
	}
	c.files = append(c.files, divisionFile{division: name, name: "division " + text.Cut(name, model.MaxNameLength)})
	return c.files[len(c.files)-1].name
}

func readFeedPlayers(players []literal, n *flaw.Notes) (*tshDivision, error) {
	d := &tshDivision{off: map[int]int{}}
	for _, from := range slices.DeleteFunc(players, literal.isMissing) {
		name, position, opponents := from.field("name").text(), strconv.Itoa(len(d.Rows)+1), from.field("pairings").words()
		switch id := from.field("id").text(); {
		case len(d.Rows) == model.MaxDivisionPlayers:
			return nil, text.ErrDivisionTooBig
		case len(opponents) > model.MaxRounds:
			return nil, text.ErrTooManyRounds
		case name == notPlain || name == "" && id == "":
			return nil, fmt.Errorf("player %s has no plain name", position)
		case id != "" && id != position:
			return nil, fmt.Errorf("%s has the id %s but is player %s in the list, so the pairings cannot be followed",
				text.Quoted(name), text.Quoted(id), position)
		}
		l, etc := playerLine{row: grid.Row{Player: playerNamed(name)}, notes: n}, from.field("etc")
		l.readRatingAndOpponents(append([]string{cmp.Or(from.field("rating").text(), "0")}, opponents...))
		l.readScores(from.field("scores").words())
		for _, key := range []string{"board", "p12", "penalty", "team", "class", "lifeg", "off", "standby"} {
			if values := etc.field(key).words(); values != nil {
				l.readField(key, values)
			}
		}
		if id := etc.field("naspa").words(); id != nil && playerID.MatchString(id[0]) {
			l.row.Player.Membership = id[0]
		}
		d.add(&l)
	}
	return d, nil
}
