// Package rulings has the dialogs that record a ruling, and that list and lift those in force.
package rulings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// Dialogs shows them.
type Dialogs struct {
	host.Host
	Print func(paper.Job)
	// Changed is called once a ruling is made or lifted, with the division as it was.
	Changed func(before *model.Division)
}

// form asks for a ruling, and shows what it would do as it is filled in.
type form struct {
	d       *model.Division
	players []*model.Player
	// rounds are those in which the first player has an opponent.
	rounds []int
	// shown is whose score is in the first box.
	shown *model.Player
	// made is the ruling that the game has already, if the form is for one game.
	made                    model.GameRuling
	who, kind, game, change *kit.Select
	scores                  [2]*kit.Entry
	names                   [2]*kit.Text
	margin, spread, reason  *kit.Entry
	begun, reseat           *kit.Check
	effect                  *kit.Text
	rows                    []row
	dialog                  *kit.Dialog
}

// row is shown only for the rulings that it suits.
type row struct {
	fyne.CanvasObject
	suits func(model.RulingKind) bool
}

// OnPlayer asks for a ruling against a player.
func (s *Dialogs) OnPlayer(d *model.Division, p *model.Player) {
	f := &form{d: d, players: []*model.Player{p}}
	for n := 1; n <= len(d.Rounds); n++ {
		if g := d.Round(n).GameOf(p.ID); g != nil && g.Paired() {
			f.rounds = append(f.rounds, n)
		}
	}
	s.show(f, "Ruling on "+p.Name)
}

// OnGame asks for a ruling against either player of a game.
func (s *Dialogs) OnGame(d *model.Division, round int, g *model.Game) {
	f := &form{d: d, players: []*model.Player{d.Player(g.Seats[0].Player), d.Player(g.Seats[1].Player)}, rounds: []int{round}, made: g.Ruling}
	s.show(f, "Ruling, "+d.Place(round, g))
}

func (s *Dialogs) show(f *form, title string) {
	f.build()
	var effect string
	save := func() (change director.Change, err error) {
		change, effect, err = f.read()
		return change, err
	}
	saved := func() {
		s.Say(effect)
		s.Changed(f.d)
	}
	rows := make([]fyne.CanvasObject, len(f.rows))
	for i, r := range f.rows {
		rows[i] = r.CanvasObject
	}
	var others []kit.Action
	if len(f.d.Rulings()) > 0 {
		others = []kit.Action{kit.Then("Earlier rulings…", s.ShowLog)}
	}
	f.dialog = parts.Form{Title: title, Button: "Record the ruling", Width: 660, Change: save, Saved: saved, Others: others}.Show(s, rows...)
	f.fillScores()
}

func (f *form) build() {
	update, refill := func(int) { f.update() }, func(int) { f.fillScores() }
	names := kit.Titles(f.players, func(p *model.Player) string { return p.Name })
	f.who = kit.NewSelect(names, f.made.Against, refill)
	f.kind = kit.NewSelect(kit.Titles(model.RulingKinds(), func(kind model.RulingKind) string {
		return reports.RulingTitle(model.Ruling{Kind: kind}) + words.When(kind == model.Warned, ", or spread taken or given")
	}), max(0, slices.Index(model.RulingKinds(), f.made.Kind)), update)
	id := f.players[0].ID
	usual, _ := slices.BinarySearch(f.rounds, director.RoundOf(f.d, id)+1)
	f.game = kit.NewSelect(kit.Titles(f.rounds, func(n int) string {
		g := f.d.Round(n).GameOf(id)
		return words.Capital(f.d.Place(n, g)) + ", against " + f.d.NameOf(g.Opponent(id))
	}), max(0, usual-1), refill)
	f.change = kit.NewSelect([]string{"Take away", "Give"}, 0, update)
	f.margin, f.spread = kit.NewEntry(strconv.Itoa(f.d.Event().Settings.ForfeitMargin), ""), kit.NewEntry("", "None")
	f.reason, f.effect = kit.NewEntry(f.made.Reason, "Never shown on the wall or the web"), kit.Paragraph("")
	isInPlay := len(f.players) == 2 && f.rounds[0] == f.seatedIn()
	f.begun, f.reseat = kit.NewCheck("", isInPlay, func(bool) { f.update() }), kit.NewCheck("", true, func(bool) { f.update() })
	scores := kit.Down()
	for i := range f.scores {
		f.scores[i], f.names[i] = kit.NewEntry("", ""), kit.NewText("", kit.Style{Fit: kit.Shorten})
		scores.Add(kit.Across(kit.AtLeast(90, 0, f.scores[i]), kit.Grow(f.names[i])))
	}
	// Enter moves on from each number, as it does on the entry line, and saves only from the reason.
	for entry, next := range map[*kit.Entry]*kit.Entry{f.scores[0]: f.scores[1], f.scores[1]: f.reason, f.margin: f.reason, f.spread: f.reason} {
		entry.OnChanged = func(string) { f.update() }
		entry.OnKey = func(key *fyne.KeyEvent) bool {
			if kit.IsEnter(key) {
				f.dialog.Focus(next)
			}
			return kit.IsEnter(key)
		}
	}
	always := func(model.RulingKind) bool { return true }
	is := func(wanted model.RulingKind) func(model.RulingKind) bool {
		return func(kind model.RulingKind) bool { return kind == wanted }
	}
	f.rows = []row{
		{kit.Field("Ruling", f.kind), always},
		{kit.Field("Game", f.game), func(kind model.RulingKind) bool { return kind.OnGame() && len(f.players) == 1 && len(f.rounds) > 0 }},
		{kit.Field("Scores as played", scores), model.RulingKind.NeedsScores},
		{kit.NumberField("Lost by", f.margin, "The usual margin, or more."), is(model.Forfeited)},
		{kit.Field("Spread", kit.Across(kit.AtLeast(140, 0, f.change), kit.AtLeast(90, 0, f.spread))), is(model.Warned)},
		{kit.Field("", f.begun), func(kind model.RulingKind) bool { return kind == model.Disqualified && f.seatedIn() != 0 }},
		{kit.Field("", f.reseat), func(kind model.RulingKind) bool { return kind == model.Disqualified && f.reseatings() != nil }},
		{kit.Field("Reason", f.reason), always},
		{kit.Field("What it does", kit.AtLeast(0, 60, f.effect)), always},
	}
	if len(f.players) > 1 {
		f.rows = slices.Insert(f.rows, 0, row{kit.Field("Against", f.who), always})
	}
}

func (f *form) player() *model.Player { return f.players[f.who.SelectedIndex()] }
func (f *form) seatedIn() int         { return director.SeatedIn(f.d, f.player().ID) }

func (f *form) round(kind model.RulingKind) int {
	switch {
	case kind == model.Disqualified && f.begun.Checked && f.seatedIn() != 0:
		return f.seatedIn()
	case len(f.rounds) > 0 && (kind.OnGame() || kind == model.Warned && len(f.players) > 1):
		return f.rounds[f.game.SelectedIndex()]
	}
	return director.UsualRound(f.d, f.player().ID, kind)
}

func (f *form) reseatings() []director.Reseating {
	return director.Reseatings(f.d, f.player().ID, f.round(model.Disqualified))
}

// fillScores shows the game's scores as played, if it has them, with those of the player ruled against first.
func (f *form) fillScores() {
	id := f.player().ID
	if g := director.GameOf(f.d, f.round(model.LostOnTime), id); g != nil && g.Paired() && f.dialog != nil {
		played, typed := g.AsPlayed(), [2]string{f.scores[0].Text, f.scores[1].Text}
		if f.shown != f.player() {
			slices.Reverse(typed[:])
		}
		f.shown = f.player()
		for i, seat := range [2]int{g.SeatOf(id), 1 - g.SeatOf(id)} {
			f.names[i].Set(f.d.NameOf(g.Seats[seat].Player))
			f.scores[i].Replace(words.When(played.Outcome == model.Played, strconv.Itoa(played.Seats[seat].Score)))
			if len(f.players) > 1 && typed != [2]string{} { // what was typed stays with its player
				f.scores[i].Replace(typed[i])
			}
		}
	}
	f.update()
}

func (f *form) update() {
	if f.dialog == nil {
		return
	}
	for _, r := range f.rows {
		kit.SetVisible(r.CanvasObject, r.suits(model.RulingKinds()[f.kind.SelectedIndex()]))
	}
	f.begun.SetText(fmt.Sprintf("Their game in round %d had begun", f.seatedIn()))
	f.reseat.SetText(words.List(kit.Titles(f.reseatings(), director.Reseating.String), "and"))
	if _, effect, err := f.read(); err != nil {
		f.effect.SetToned(kit.Sentence(err.Error()), kit.Muted)
	} else {
		f.effect.SetToned(effect, kit.Accent)
	}
	f.dialog.Report(nil)
	f.dialog.Refit()
}

// read returns the ruling as a change, and what it would do.
func (f *form) read() (change director.Change, effect string, err error) {
	kind := model.RulingKinds()[f.kind.SelectedIndex()]
	r := model.Ruling{Kind: kind, Player: f.player().ID, Round: f.round(kind), Played: kind.NeedsScores(), Reason: f.reason.Text}
	var games []director.Reseating
	switch {
	case kind.OnGame() && len(f.rounds) == 0:
		err = fmt.Errorf("%s has no game to rule on", f.player().Name)
	case kind.NeedsScores():
		for i, entry := range f.scores {
			if r.Scores[i], err = strconv.Atoi(strings.TrimSpace(entry.Text)); err != nil {
				return change, "", errors.New("type both scores as they were played, before any penalty")
			}
		}
	case kind == model.Forfeited:
		r.Spread, err = f.margin.Number("the margin")
		r.Spread = -r.Spread
	case kind == model.Warned:
		r.Spread, err = f.spread.Number("the spread")
		if r.Spread = max(r.Spread, -r.Spread); f.change.SelectedIndex() == 0 {
			r.Spread = -r.Spread
		}
	case f.reseat.Checked:
		games = f.reseatings()
	}
	effect, failed := director.Preview(f.d, r, games...)
	return director.Reseated(f.d, f.player(), games, director.Rule(f.d, r)), effect, cmp.Or(err, failed)
}
