package public

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/words"
)

// A Mark says which event some pages are of, and what they withhold. It is published beside them.
type Mark struct {
	Name, Place, Day string
	// File is the same for a tournament and its copies.
	File string
	// Events has the ID of each evening on a club's site. Guarded has a digest of the day of each event in its folder
	// that withholds anything, and exports the same for each evening from another program's file, by ID.
	Events, Guarded []string `json:",omitempty"`
	exports         map[string]string
	// Files counts a club's events, public or not.
	Files int `json:",omitempty"`
	// Games has the scores of the first few games, and Rounds counts those with results.
	Games  [][2]int
	Rounds int

	ShortNames, HideSchools, HoldPrizes bool
	Places                              int
	Choices                             model.Choices
	// Veiled are the players whom the director has hidden or given a public name. veils has everyone.
	Veiled, veils veils
}

// clubMark is the File of a club's site.
const clubMark = "club"

// veils are by a player's ID, or on a club's site by a Member's.
type veils map[string]veil

// A veil is how much of a player's name is withheld, and how often that has been chosen.
type veil struct {
	Depth, Choices int
	// owner is the same for all of one person's.
	owner string
}

// The depths of a veil.
const (
	ownName = iota
	otherName
	noName
)

func depthOf(hidden, renamed bool) int {
	switch {
	case hidden:
		return noName
	case renamed:
		return otherName
	}
	return ownName
}

// MarkOf returns the mark of an event, without its name and place.
func MarkOf(t *model.Tournament) Mark {
	privacy := t.Settings.Privacy
	m := Mark{
		Day:        string(t.Start),
		File:       fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, "published ", t.Seed))),
		ShortNames: t.HasShortNames(), HideSchools: privacy.HideSchools, HoldPrizes: t.HoldsPrizes(), Places: privacy.Places,
		Choices: privacy.Choices, Veiled: veils{}, veils: veils{},
	}
	for p := range t.Everyone {
		m.addPlayer(p)
	}
	for _, d := range t.Divisions {
		m.addGames(d)
	}
	return m
}

// markOfClub lacks the members. Its Choices add up those of every file.
func markOfClub(c *Club, from *club.Club, asked model.Privacy) Mark {
	m := Mark{
		Name: c.Name, File: clubMark, HideSchools: asked.HideSchools, Places: asked.Places,
		Veiled: veils{}, veils: veils{}, exports: map[string]string{},
	}
	for _, e := range c.Evenings {
		if m.Events = append(m.Events, e.ID); e.exported {
			m.exports[e.ID] = digest(string(e.Date))
		}
	}
	for _, e := range slices.Concat(from.Events, from.Unplayed) {
		if e.Withholds() {
			m.Guarded = append(m.Guarded, digest(string(e.Date)))
		}
		chosen := e.Tournament.Settings.Privacy.Choices
		m.Choices.Names, m.Choices.Schools, m.Choices.Places = m.Choices.Names+chosen.Names, m.Choices.Schools+chosen.Schools, m.Choices.Places+chosen.Places
		for _, d := range e.Tournament.Divisions {
			for i := range d.Players {
				m.Choices.Names += d.Players[i].NameChoices
			}
		}
	}
	m.Files = len(from.Events) + len(from.Unplayed)
	return m
}

func (m *Mark) addPlayer(p *model.Player) {
	id := strconv.Itoa(int(p.ID))
	v := veil{depthOf(p.Hidden, p.PublicName != ""), p.NameChoices, id}
	if m.veils[id] = v; v.Depth != ownName {
		m.Veiled[id] = v
	}
}

// addMember marks a veil at both ends of a member's events, so that it is noticed even if the file that asked
// for it has gone.
func (m *Mark) addMember(ids []string, p *person) {
	v := veil{depthOf(p.Hidden, p.public != p.name), m.Choices.Names, ids[0]}
	for i, id := range ids {
		if m.veils[id] = v; v.Depth != ownName && (i == 0 || i == len(ids)-1) {
			m.Veiled[id] = v
		}
	}
}

func (m *Mark) addGames(d *model.Division) {
	const most = 8
	m.Rounds = max(m.Rounds, d.LatestResults())
	for n := 1; n <= min(2, len(d.Rounds)); n++ {
		for i := 0; i < len(d.Round(n).Games) && len(m.Games) < most; i++ {
			if g := &d.Round(n).Games[i]; g.Outcome == model.Played {
				m.Games = append(m.Games, [2]int{g.Seats[0].Score, g.Seats[1].Score})
			}
		}
	}
}

// keepsGamesOf allows for corrections.
func (m Mark) keepsGamesOf(earlier Mark) bool {
	return len(earlier.Games) == 0 || slices.ContainsFunc(earlier.Games, func(g [2]int) bool { return slices.Contains(m.Games, g) })
}

// IsEventOf reports whether pages marked m may replace earlier ones. A copy of the file that has been given
// other games, and another name or date, is another event. A club is known by its evenings.
func (m Mark) IsEventOf(earlier Mark) bool {
	if m.File == clubMark {
		return slices.ContainsFunc(earlier.Events, func(id string) bool { return slices.Contains(m.Events, id) })
	}
	return m.File == earlier.File && (m.Name == earlier.Name && m.Place == earlier.Place || m.keepsGamesOf(earlier))
}

// Unasked lists what pages marked m would show that earlier ones did not, and that the director has not chosen since.
func (m Mark) Unasked(earlier Mark) []string {
	named, now, then := map[string]bool{}, m.Choices, earlier.Choices
	sameFiles := m.Files == earlier.Files && slices.Equal(m.Events, earlier.Events)
	if !sameFiles { // so their choices cannot be compared
		now = model.Choices{}
	}
	for id, was := range earlier.Veiled {
		if is, entered := m.veils[id]; entered && is.Depth < was.Depth && (is.Choices <= was.Choices || !sameFiles) {
			named[is.owner] = true
		}
	}
	unguarded := false
	for id, day := range m.exports {
		unguarded = unguarded || !slices.Contains(earlier.Events, id) && slices.Contains(earlier.Guarded, day) && !slices.Contains(m.Guarded, day)
	}
	morePlaces := earlier.Places > 0 && (m.Places == 0 || m.Places > earlier.Places)
	return slices.DeleteFunc([]string{
		words.When(earlier.ShortNames && !m.ShortNames && now.Names <= then.Names, "whole names"),
		words.When(len(named) > 0, "the name of "+words.Count(len(named), "player")+" whom you had hidden or renamed"),
		words.When(earlier.HideSchools && !m.HideSchools && now.Schools <= then.Schools, "schools"),
		words.When(morePlaces && now.Places <= then.Places, "lower places"),
		words.When(earlier.HoldPrizes && !m.HoldPrizes && now.Prizes <= then.Prizes, "the winners"),
		words.When(unguarded, "all of an event from its export, since the file that kept some of it private is missing"),
		// This may be a rehearsal that was undone, or next week's copy of the file.
		words.When(earlier.Rounds > 1 && !m.keepsGamesOf(earlier), "none of the results that are there"),
	}, func(what string) bool { return what == "" })
}
