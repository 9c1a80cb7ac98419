// Package stream is the dialog for a broadcast: the streamed table, the game to put there, and the addresses.
package stream

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/reports/site"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// Stream opens the dialog.
type Stream struct {
	host.Host
	Hall func() *hall.State
	// Serving returns the address of the hall's pages, or nothing while they are off.
	Serving func() string
	// Serve offers to switch them on, for a reason, and goes on if they are.
	Serve func(why string, then func())
	// SaveFeed saves a tourney.js, and Print prints the sheets of a round.
	SaveFeed func()
	Print    func(round int, divisions []model.DivisionID)
}

const moveLabel = "Move to the streamed table"

// Offers returns the action on an open game, once the event has a streamed table.
func (s *Stream) Offers(game model.Fixture) []kit.Offer {
	if s.Hall().StreamedTable == 0 || !slices.Contains(director.Streamable(s.Event()), game) {
		return nil
	}
	return []kit.Offer{{Label: moveLabel + "…", Run: func() { s.show(game) }}}
}

// Show opens the dialog with no game chosen.
func (s *Stream) Show() { s.show(model.Fixture{}) }

type openDialog struct {
	*Stream
	dialog                 *kit.Dialog
	search                 *kit.Entry
	grid                   *kit.Grid
	slipsOut               *kit.Check
	title, effect          *kit.Text
	overlay, feed          *kit.Text
	addresses, switchedOff fyne.CanvasObject
	games                  []model.Fixture
}

func (s *Stream) table() int { return cmp.Or(s.Hall().StreamedTable, 1) }

func (s *Stream) show(chosen model.Fixture) {
	v := &openDialog{Stream: s, grid: kit.NewGrid(), effect: kit.Paragraph(""), title: kit.NewText("", kit.Style{Size: 16, Bold: true, Fit: kit.Shorten})}
	v.search = kit.NewSearchBox("Find a game by a name or its table", v.grid, func(string) {})
	v.search.OnChanged = func(string) { v.fill(model.Fixture{}) } // the box itself would select the first of several
	v.slipsOut = kit.NewCheck("Slips with the old numbers may be out: the desk then asks which game each is", true, nil)
	v.grid.OnSelect, v.grid.Empty = func(int) { v.showEffect() }, "No such game is waiting to be played."
	v.overlay, v.feed = kit.NewText("", kit.Style{Fit: kit.Shorten}), kit.NewText("", kit.Style{Fit: kit.Shorten})
	v.addresses = kit.Down(addressRow(s, "Overlay", v.overlay), addressRow(s, "Feed", v.feed))
	v.switchedOff = kit.Across(kit.Grow(kit.Hint("Streaming software gets its overlay and its feed from the hall's pages, which are off.")),
		kit.NewButton("Switch them on…", nil, func() { s.Serve("Streaming software reads the hall's pages.", v.refresh) }))
	v.dialog = kit.Show(s.Window(), kit.Spec{
		Title: "The stream", Width: 860, Height: 640, Dismiss: "Close", Focus: v.search,
		Content: kit.Down(kit.Across(kit.Grow(v.title), kit.NewButton("Change…", nil, v.editTable)), v.addresses, v.switchedOff,
			v.search, kit.Grow(v.grid), kit.AtLeast(0, 40, v.effect), v.slipsOut),
		Tools:   []fyne.CanvasObject{kit.NewButton("Save tourney.js…", nil, s.SaveFeed)},
		Actions: []kit.Action{{Label: moveLabel, Start: v.move}},
	})
	s.Watch(v.dialog, v.refresh)
	v.fill(chosen)
}

func addressRow(h host.Host, label string, address *kit.Text) fyne.CanvasObject {
	return kit.Across(kit.AtLeast(70, 0, parts.Label(label)), kit.Grow(address), kit.NewButton("Copy", nil, func() {
		fyne.CurrentApp().Clipboard().SetContent(address.Text)
		h.Say("Copied " + address.Text)
	}))
}

func (v *openDialog) refresh() {
	server := v.Serving()
	v.title.Set(fmt.Sprintf("The streamed table is table %d", v.table()))
	v.overlay.Set(fmt.Sprintf("%s/overlay/%d", server, v.table()))
	v.feed.Set(server + "/" + site.FeedFile)
	kit.SetVisible(v.addresses, server != "")
	kit.SetVisible(v.switchedOff, server == "")
	v.fill(parts.Selected(v.grid, v.games))
	v.dialog.Refit()
}

// fill lists the games that match, and selects the one chosen, or else the only one that was searched for.
func (v *openDialog) fill(chosen model.Fixture) {
	t, matches, places := v.Event(), desk.Matcher(v.search.Text), map[model.PlayerID]string{}
	for _, d := range t.Divisions {
		for _, p := range standing.Placings(d, d.LatestResults()) {
			places[p.Player.ID] = words.When(d.LatestResults() > 0, " ("+words.Ordinal(p.Place)+")")
		}
	}
	var rows []kit.Row
	v.games = nil
	for _, game := range director.Streamable(t) {
		d, g, _ := game.In(t)
		a, b := d.Player(g.Seats[0].Player), d.Player(g.Seats[1].Player)
		if matches(a) || matches(b) || v.search.Text == strconv.Itoa(g.Table) {
			here := g.Table == v.table()
			v.games, rows = append(v.games, game), append(rows, kit.Row{Cells: []kit.Cell{
				{Text: strconv.Itoa(g.Table), Bold: true}, {Text: words.Dotted(words.When(len(t.Divisions) > 1, d.Name), fmt.Sprint("Round ", game.Round))},
				{Text: a.Name + places[a.ID], Bold: here}, {Text: b.Name + places[b.ID], Bold: here}, {Text: words.When(here, "streamed"), Tone: kit.Accent},
			}})
		}
	}
	v.grid.Set([]kit.Column{kit.NumberColumn("Table"), {}, {Title: "Player", Grow: true}, {Title: "Opponent", Grow: true}, {}}, rows)
	if chosen == (model.Fixture{}) && len(v.games) == 1 && v.search.Text != "" {
		chosen = v.games[0]
	}
	v.grid.Select(slices.Index(v.games, chosen))
	v.showEffect()
}

var errNoGame = errors.New("choose a game, by its table or a name, or with the arrow keys")

func (v *openDialog) plan() (director.Move, error) {
	if v.grid.Selected() < 0 {
		return director.Move{}, errNoGame
	}
	return director.MoveToTable(v.Event(), parts.Selected(v.grid, v.games), v.table(), v.slipsOut.Checked)
}

func (v *openDialog) showEffect() {
	switch move, err := v.plan(); {
	case errors.Is(err, errNoGame):
		v.effect.SetToned("Choose a game to move there. It changes places with the game that is there now.", kit.Muted)
	case err != nil:
		v.effect.SetToned(kit.Sentence(err.Error()), kit.Caution)
	default:
		v.effect.SetToned(move.Effect, "")
	}
}

func (v *openDialog) move() *kit.Work {
	game, table := parts.Selected(v.grid, v.games), v.table()
	move, err := v.plan()
	return kit.Ended(err).Chain(func() *kit.Work { return v.Save(move.Change) }).Then(func() {
		v.Notify(host.Notice{
			Topic: "stream", Text: move.Effect + " Tell the players.",
			Offers: []kit.Offer{{Label: "OK"}, {Label: "Print the round again", Run: func() { v.printAgain(move.Games) }}},
			Expired: func() bool {
				_, g, err := game.In(v.Event())
				return err != nil || g.Table != table || g.Outcome != model.Pending
			},
		})
	})
}

func (v *openDialog) printAgain(games []model.Fixture) {
	divisions := map[int][]model.DivisionID{}
	for _, game := range games {
		divisions[game.Round] = append(divisions[game.Round], game.Division)
	}
	for round, ids := range divisions {
		v.Print(round, slices.Compact(ids))
	}
}

func (v *openDialog) editTable() {
	entry := kit.NewNumberEntry(v.table(), "")
	parts.Form{Title: "The streamed table", Saved: v.refresh, Change: func() (director.Change, error) {
		table, err := entry.Number("the table")
		return director.SetStreamedTable(table), err
	}}.Show(v, kit.NumberField("Table", entry, "The one that the camera is at."))
}
