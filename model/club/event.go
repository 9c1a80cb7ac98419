package club

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/rating"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// Event is what a club needs of one tournament. It never changes once made.
type Event struct {
	// File names the event in the club's folder.
	File string
	Name string
	// Date is the first day, or empty.
	Date model.Date

	results []Result
	// games has a hash of each played game, for recognising a copy of the event in any format.
	games []uint64
	// seed is random for each of Wallchart's own files, and the same in its copies.
	seed int64
	// original is false for an export, which holds less than the file it came from.
	original, unfinished bool
	privacy
}

// privacy is what an event asks of its club's season.
type privacy struct {
	outOfSeason, shortNames, holdsPrizes bool
	// places is how many are shown in public, or 0 for all.
	places int
}

// and returns what satisfies both.
func (p privacy) and(other privacy) privacy {
	places := min(cmp.Or(p.places, other.places), cmp.Or(other.places, p.places))
	return privacy{p.outOfSeason || other.outOfSeason, p.shortNames || other.shortNames, p.holdsPrizes || other.holdsPrizes, places}
}

// Result is how one person did in one event.
type Result struct {
	Event    *Event
	Division string
	// Place is the official one, out of Of players.
	Place, Of int
	// Games are those played. The Record is that of the main event, with byes.
	Games int
	model.Record
	// Old and New are the rating before and after, of that Kind. 0 is unrated.
	Kind     rating.Kind
	Old, New int

	// player has the ratings after the event. Its Rating is of ownKind.
	player  *model.Player
	ownKind rating.Kind
}

// NewEvent takes from a tournament what a club needs. original is true for a .wallchart file, and false for
// an export.
func NewEvent(file string, t *model.Tournament, original bool) *Event {
	e := &Event{File: file, Name: t.Name, Date: cmp.Or(t.Start, t.End), seed: t.Seed}
	e.original, e.privacy = original, privacy{!t.IsInSeason(), t.HasShortNames(), t.HoldsPrizes(), t.Settings.Privacy.Places}
	for _, d := range t.Divisions {
		e.addResults(d)
		e.addGames(d)
	}
	return e
}

func (e *Event) addResults(d *model.Division) {
	system, placings := rating.Of(d.Event()), map[model.PlayerID]standing.Placing{}
	for _, p := range standing.Placings(d, len(d.Rounds)) {
		placings[p.Player.ID] = p
	}
	records := map[model.PlayerID]model.Record{}
	for _, s := range standing.Of(d.MainEvent(model.ForEverything), len(d.Rounds)) {
		records[s.Player.ID] = s.Record
	}
	estimates := system.Estimates(d, len(d.Rounds))
	carried, kind, ownKind := system.Carry(d, estimates), system.Kind(d), rating.OwnKind(d.Event())
	for i, estimate := range estimates {
		placing := placings[estimate.Player.ID]
		if placing.Status != model.InTheRunning || estimate.Games == 0 && !d.HasPlayed(estimate.Player.ID) {
			continue
		}
		r := Result{
			Division: d.Name, Place: placing.Place, Of: len(estimates), Games: estimate.Games,
			Record: records[estimate.Player.ID], Kind: kind, Old: estimate.Old, New: estimate.New, player: &carried[i], ownKind: ownKind,
		}
		if d.Event().Settings.Unrated || system.EventOnly && r.Old != 0 {
			r.New = r.Old
		}
		e.results = append(e.results, r)
	}
}

// touNameLength is where a .TOU file cuts a name.
const touNameLength = 20

var gameSeed = maphash.MakeSeed()

// addGames hashes each played game on its round, its scores and the letters of its players' names. The names
// are cut short and their letters sorted, since an export may shorten or reorder a name.
func (e *Event) addGames(d *model.Division) {
	type key struct {
		round, high, low int
		winner, loser    string
	}
	letters := make(map[model.PlayerID]string, len(d.Players))
	for _, p := range d.Players {
		runes := []rune(p.Name)
		runes = []rune(strings.Join(words.Fold(string(runes[:min(len(runes), touNameLength)])), ""))
		slices.Sort(runes)
		letters[p.ID] = string(runes)
	}
	rounds := map[bool]int{} // a play-off's are counted from 1, as in its own file for ratings
	for _, round := range d.Rounds {
		rounds[round.IsPlayoff()]++
		for _, g := range round.Games {
			high, low := g.Seats[0], g.Seats[1]
			if cmp.Or(cmp.Compare(high.Score, low.Score), cmp.Compare(letters[high.Player], letters[low.Player])) < 0 {
				high, low = low, high
			}
			e.unfinished = e.unfinished || g.Outcome == model.Pending
			if g.Outcome == model.Played {
				game := key{rounds[round.IsPlayoff()], high.Score, low.Score, letters[high.Player], letters[low.Player]}
				e.games = append(e.games, maphash.Comparable(gameSeed, game))
			}
		}
	}
}
