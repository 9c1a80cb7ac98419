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
	// Tournament is only to be read.
	Tournament *model.Tournament

	results []Result
	// entries has each player's result among their Person's, once the event is in a club.
	entries map[model.PlayerID]*Result
	// games has a hash of each played game, for recognising a copy of the event in any format.
	games []uint64
	// original is false for an export, which holds less than the file it came from.
	original, unfinished bool
	privacy
}

// privacy is what an event asks of its club's season.
type privacy struct {
	outOfSeason, shortNames, holdsPrizes bool
	// shown has only its limits on schools and places.
	shown model.Privacy
}

// and returns what satisfies both.
func (p privacy) and(other privacy) privacy {
	return privacy{p.outOfSeason || other.outOfSeason, p.shortNames || other.shortNames, p.holdsPrizes || other.holdsPrizes, p.shown.And(other.shown)}
}

// Result is how one person did in one event.
type Result struct {
	Event  *Event
	Person *Person
	// Player is their ID in that event.
	Player   model.PlayerID
	Division string
	// Place is the official one, out of Of players.
	Place, Of int
	// Games are those played. The Record is that of the main event, with byes.
	Games int
	model.Record
	Figures
	// Old and New are the rating before and after, of that Kind. 0 is unrated.
	Kind     rating.Kind
	Old, New int

	// player has the ratings after the event. Its Rating is of ownKind.
	player  *model.Player
	ownKind rating.Kind
	// derived is set if they were entered with no rating, or with the one that the club then gave them.
	derived bool
	// alone is what New would be if the club had no other event.
	alone int
}

// NewEvent takes from a tournament what a club needs. original is true for a .wallchart file, and false for
// an export.
func NewEvent(file string, t *model.Tournament, original bool) *Event {
	e := &Event{File: file, Name: t.Name, Date: cmp.Or(t.Start, t.End), Tournament: t}
	e.original, e.privacy = original, privacy{!t.IsInSeason(), t.HasShortNames(), t.HoldsPrizes(), model.Privacy{}.And(t.Settings.Privacy)}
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
	figures, estimates := figuresOf(d), system.Estimates(d, len(d.Rounds))
	carried, kind, ownKind := system.Carry(d, estimates), system.Kind(d), rating.OwnKind(d.Event())
	e.results = slices.Grow(e.results, len(estimates))
	for i, estimate := range estimates {
		p, placing := estimate.Player, placings[estimate.Player.ID]
		if placing.Status != model.InTheRunning || estimate.Games == 0 && !d.HasPlayed(p.ID) {
			continue
		}
		r := Result{
			Player: p.ID, Division: d.Name, Place: placing.Place, Of: len(estimates), Games: estimate.Games,
			Record: records[p.ID], Figures: figures[p.ID], Kind: kind, ownKind: ownKind, derived: p.Rating == 0 || p.Rating == p.ClubRating,
		}
		if kind != ownKind {
			r.derived = p.WESPARating == 0
		}
		r.rate(d.Event(), estimate, &carried[i])
		r.alone = r.New
		e.results = append(e.results, r)
	}
}

func (r *Result) rate(t *model.Tournament, estimate rating.Estimate, carried *model.Player) {
	r.Old, r.New, r.player = estimate.Old, estimate.New, carried
	if t.Settings.Unrated || rating.Of(t).EventOnly && r.Old != 0 {
		r.New = r.Old
	}
}

// Person returns who a player of the event is, or nil if they have no result in it.
func (e *Event) Person(id model.PlayerID) *Person {
	if r := e.entries[id]; r != nil {
		return r.Person
	}
	return nil
}

// Has reports whether a person has a result in the event.
func (e *Event) Has(p *Person) bool {
	return slices.ContainsFunc(p.Results, func(r Result) bool { return r.Event == e })
}

// Seed is the same for one of Wallchart's own files and its copies, and 0 for another program's.
func (e *Event) Seed() int64 {
	if e.original {
		return e.Tournament.Seed
	}
	return 0
}

// IsPublic reports whether the event belongs on the club's site: it counts in the season, and its winners are no secret.
func (e *Event) IsPublic() bool { return !e.outOfSeason && !e.holdsPrizes }

// Limits returns what the event and its copies withhold of schools and places.
func (e *Event) Limits() model.Privacy { return e.shown }

// Withholds reports whether the event keeps anything from the public.
func (e *Event) Withholds() bool {
	return e.privacy != privacy{} || slices.ContainsFunc(e.results, func(r Result) bool { return r.player.Hidden || r.player.PublicName != "" })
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
