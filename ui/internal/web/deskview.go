package web

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
)

// deskPage is what the template "desk" takes.
type deskPage struct {
	View                     deskView
	Path, Helper, StorageKey string
	// NextID is for the next slip of a page without scripts, and Last is the one that it has just sent.
	NextID hall.SlipID
	Last   deskSlip
}

// storageKey is where a browser keeps a helper's slips. It outlasts a new code, and differs between events.
func storageKey(t *model.Tournament, code hall.Code) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, t.Seed, code.Name)))
}

// deskView is how things stand for a second desk. The page has it, and the script asks for it again.
type deskView struct {
	Hands []deskHand `json:"hands"`
	// Games are those that keys can name: the rounds in hand, the open games before them, and the rounds after.
	Games []deskGame `json:"games"`
	// Spent says that a round in hand is all in, and GoOn has the fields of the hand that follows.
	Spent     string         `json:"spent"`
	GoOn      map[string]int `json:"goOn"`
	GoOnLabel string         `json:"goOnLabel"`
	StillOpen string         `json:"stillOpen"`
	// Waiting are the helper's slips in the inbox.
	Waiting     []deskSlip `json:"waiting"`
	UsualScores [2]int     `json:"usualScores"`
	// DropsIn is set if every game goes by its own number, and not by a table.
	DropsIn bool `json:"dropsIn"`
}

type deskHand struct {
	Field string `json:"field"`
	// Division is empty if there is only one.
	Division string `json:"division"`
	Round    int    `json:"round"`
	Rounds   []int  `json:"rounds"`
}

type deskGame struct {
	// Hand is empty in a drop-in evening, which has no round in hand.
	Hand     string `json:"hand"`
	Division string `json:"division"`
	Round    int    `json:"round"`
	Table    int    `json:"table"`
	Former   []int  `json:"former,omitempty"`
	Place    string `json:"place"`
	// Result is empty while the game is open.
	Result  string        `json:"result"`
	Players [2]deskPlayer `json:"players"`
}

type deskPlayer struct {
	Name     string `json:"name"`
	Number   int    `json:"number"`
	Handicap int    `json:"handicap"`
	// Words are those of the name, without case or accents.
	Words []string `json:"words"`
	// Game is the form's value for the game with this player first.
	Game string `json:"game"`
}

// deskFound is the games that some keys may mean.
type deskFound struct {
	Choices []deskChoice `json:"choices"`
	Sure    bool         `json:"sure"`
}

// deskChoice is a game, with the seat of the player whose score comes first.
type deskChoice struct {
	Game deskGame `json:"game"`
	Seat int      `json:"seat"`
}

func deskFoundOf(t *model.Tournament, found desk.Found) deskFound {
	const most = 50
	f := deskFound{Choices: []deskChoice{}, Sure: found.Sure}
	for _, game := range found.Games[:min(most, len(found.Games))] {
		if d, g, err := game.In(t); err == nil {
			f.Choices = append(f.Choices, deskChoice{deskGameOf(d, d.Player, game.Round, g), g.SeatOf(game.Players[0].ID)})
		}
	}
	return f
}

// deskSlip is a slip with what became of it.
type deskSlip struct {
	ID      hall.SlipID   `json:"id"`
	Verdict slips.Verdict `json:"verdict"`
	Heading string        `json:"heading"`
	Text    string        `json:"text"`
	Why     string        `json:"why"`
	// Confirm labels the button that saves the slip as it is. It is empty if the helper may not.
	Confirm string `json:"confirm"`
	// Fields are the form that sends it again.
	Fields map[string]string `json:"fields"`
	// Choice is nil if it has no game.
	Choice *deskChoice `json:"choice"`
}

func deskViewOf(t *model.Tournament, h *hall.State, code hall.Code, hand desk.Hand) deskView {
	v := deskView{StillOpen: director.WaitingFor(t), DropsIn: t.DropsIn()}
	v.UsualScores[0], v.UsualScores[1] = t.Settings.UsualScores()
	for _, d := range t.Divisions {
		if len(d.Rounds) > 0 {
			v.addDivision(d, hand, h.Moves)
		}
	}
	for _, item := range slips.InboxOf(t, h) {
		if item[0].Slip.Author == code.Name {
			v.Waiting = append(v.Waiting, deskSlipOf(slips.Answer{Review: item[0], Verdict: slips.SetAside}))
		}
	}
	return v
}

func (v *deskView) addDivision(d *model.Division, hand desk.Hand, moves hall.Moves) {
	name, n, next := words.When(len(d.Event().Divisions) > 1, d.Name), hand.Round(d), hand.Next(d)
	field := deskHand{Field: handField(d), Division: name, Round: n}
	players := d.PlayersByID()
	for round, g := range d.Games() {
		if g.Paired() && (d.DropsIn() || round == n || round == next || round < max(n, next) && g.Outcome == model.Pending) {
			game := deskGameOf(d, func(id model.PlayerID) *model.Player { return players[id] }, round, g)
			game.Former = moves.Former(d.ID, round, g.Table)
			v.Games = append(v.Games, game)
		}
	}
	if d.DropsIn() {
		return
	}
	for round := 1; round <= len(d.Rounds); round++ {
		field.Rounds = append(field.Rounds, round)
	}
	v.Hands = append(v.Hands, field)
	if spent := hand.Spent(d); next > 0 && v.Spent == "" && (spent || v.GoOn == nil) {
		after := maps.Clone(hand)
		after.GoOn(d)
		v.GoOn, v.GoOnLabel = map[string]int{}, fmt.Sprint("Go on to round ", next)
		for _, other := range d.Event().Divisions {
			v.GoOn[handField(other)] = after.Round(other)
		}
		v.Spent = words.When(spent, words.Join(": ", name, fmt.Sprintf("Round %d is all in.", n)))
	}
}

func deskGameOf(d *model.Division, player func(model.PlayerID) *model.Player, round int, g *model.Game) deskGame {
	game := deskGame{
		Hand: words.When(!d.DropsIn(), handField(d)), Division: words.When(len(d.Event().Divisions) > 1, d.Name),
		Round: round, Table: g.Table, Place: words.Capital(d.Place(round, g)),
	}
	if g.Outcome != model.Pending {
		game.Result = g.Describe(func(id model.PlayerID) string { return player(id).Name })
	}
	for seat := range g.Seats {
		p, opponent := player(g.Seats[seat].Player), player(g.Seats[1-seat].Player)
		fixture := model.Fixture{Division: d.ID, Round: round, Players: [2]model.Identity{p.Identity(), opponent.Identity()}}
		game.Players[seat] = deskPlayer{p.Name, p.Number, g.HandicapOf(seat), words.Fold(p.Name), gameField(fixture)}
	}
	return game
}

func gameField(game model.Fixture) string {
	text, _ := json.Marshal(game) // it holds only numbers and text
	return string(text)
}

var verdictHeadings = map[slips.Verdict]string{
	slips.Saved: "✓ Saved", slips.AlreadySaved: "✓ Already entered",
	slips.SetAside: "Not saved, in the inbox", slips.Refused: "Discarded by the director",
}

func deskSlipOf(a slips.Answer) deskSlip {
	s := deskSlip{ID: a.Slip.ID, Verdict: a.Verdict, Heading: verdictHeadings[a.Verdict], Text: a.Place() + ": " + a.Says()}
	if game, d := a.Slip.Game, a.Division; d != nil {
		s.Choice = &deskChoice{deskGameOf(d, d.Player, game.Round, &a.Was), a.Was.SeatOf(game.Players[0].ID)}
	}
	if a.Verdict != slips.SetAside {
		return s
	}
	s.Why = a.Why()
	if a.Has(model.Replaces) {
		s.Heading = "A correction, sent to the director"
	} else if !a.Has(model.Unusable) && a.Slip.Outcome == model.Played {
		s.Confirm = fmt.Sprintf("Save %d–%d", a.Slip.Scores[0], a.Slip.Scores[1])
	}
	s.Fields = map[string]string{"amends": string(a.Slip.ID), "keys": a.Slip.Keys, "game": noGame}
	if a.Division != nil {
		s.Fields["game"] = gameField(a.Slip.Game)
	}
	form := desk.FormOf(a.Slip.Entry)
	for i, n := range []string{"1", "2"} {
		s.Fields["score"+n], s.Fields["word"+n] = form.Scores[i], form.Words[i]
		if form.Forfeits[i] {
			s.Fields["forfeit"+n] = "on"
		}
		if form.Starts == model.FirstSeat+model.Starter(i) {
			s.Fields["starts"] = n
		}
	}
	return s
}
