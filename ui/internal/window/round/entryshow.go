package round

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/widget"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
)

// show brings the entry line's text up to date with its state.
func (e *entryLine) show() {
	if e.screen.closed {
		return // Focus is lost after the tournament has closed.
	}
	line := &e.line
	typing := func(step desk.Step) bool { return e.focused && line.Step == step && line.Prompt == desk.NoPrompt }
	e.query.show(line.Keys, typing(desk.Finding), line.Kept[desk.Finding])
	for i, box := range e.scores {
		step := desk.FirstScore + desk.Step(i)
		box.show(line.Scores[i], typing(step), line.Kept[step])
	}
	ref, found := e.game()
	e.showHand(ref, found)
	e.showSlip(ref, found)
	text, tone := e.guidance()
	fill, edge := kit.Surface, kit.Line
	switch {
	case tone == kit.Danger:
		edge = kit.Danger
	case line.Question != nil:
		fill, edge = kit.Alarm, kit.Caution
	case e.focused:
		edge = kit.Accent
	}
	e.panel.SetTones(fill, edge)
	e.guide.SetToned(text, tone)
	e.showRecent()
}

// showHand shows the round that the slip will go to, and offers the next.
func (e *entryLine) showHand(ref gameRef, found bool) {
	d, hand := e.screen.Division(), e.line.Hand
	if d == nil {
		return
	}
	if found && ref.division.DropsIn() || !found && d.DropsIn() {
		e.showEvening(d, ref, found)
		return
	}
	n, tone, place := hand.Round(d), kit.Tone(""), words.Dotted("in hand", words.When(len(d.Event().Divisions) > 1, d.Name))
	if found {
		n, place = ref.round, fmt.Sprintf("Table %d · %s", ref.game.Table, ref.division.Name)
		if n != hand.Round(ref.division) {
			tone = kit.Caution
		}
	}
	e.round.SetToned(words.Join(" ", "Round", words.UnlessZero(n)), tone)
	e.table.Set(place)

	hint, hintTone := "Type a table number, a name, or # and a player number", kit.Muted
	if hand.Spent(d) {
		hint, hintTone = fmt.Sprintf("Round %d is all in. A slip typed now corrects it.", n), kit.Caution
	} else if listed := e.screen.Round(d); listed != n && !found {
		hint, hintTone = fmt.Sprintf("Slips go to round %d. The list below is of round %d.", n, listed), kit.Caution
	}
	e.hint.SetToned(hint, hintTone)
	e.offer(words.When(hand.Next(d) > 0, fmt.Sprintf("Go on to round %d  ]", hand.Next(d))), hand.Spent(d))
}

// showEvening shows the number of the slip's game, and offers to pair.
func (e *entryLine) showEvening(d *model.Division, ref gameRef, found bool) {
	title, state, tone := "Result", "", kit.Tone("")
	if found {
		title, state = fmt.Sprint("Game ", ref.game.Table), words.When(len(d.Event().Divisions) > 1, ref.division.Name)
		if ref.game.Outcome != model.Pending {
			state, tone = words.Dotted(state, "finished"), kit.Caution
		}
	}
	e.round.SetToned(title, tone)
	e.table.Set(state)
	pair := words.When(d.DropsIn(), PairLabel(d))
	e.hint.SetToned(words.When(pair == "", "Type a game's number, or a name"), kit.Muted)
	e.offer(words.When(pair != "", pair+"  ·  Space"), !director.OnlyRematch(d))
}

// offer labels the line's button, or with nothing hides it.
func (e *entryLine) offer(label string, important bool) {
	if label != e.goOn.Text {
		e.goOn.SetText(label)
		kit.SetVisible(e.goOn, label != "")
		e.idle.Refresh()
	}
	if important != (e.goOn.Importance == widget.HighImportance) {
		e.goOn.SetImportant(important)
		e.goOn.Refresh()
	}
}

func (e *entryLine) showSlip(ref gameRef, found bool) {
	line := &e.line
	kit.SetVisible(e.slip, !line.Idle())
	kit.SetVisible(e.idle, line.Idle())
	game, _ := line.Game()
	entry := line.Entry()
	var handicaps [2]int
	for i, who := range game.Players {
		name, role, starts := "", "", int(line.Starts) == i+1
		if found {
			p, seat := ref.division.Player(who.ID), ref.game.SeatOf(who.ID)
			name, starts = p.Name, starts || line.Starts == model.Unsettled && ref.game.Started(seat)
			saved := words.When(ref.game.Outcome == model.Played, fmt.Sprint("saved as ", ref.game.Seats[seat].Score))
			handicaps[i] = ref.game.HandicapOf(seat)
			role = words.Dotted(words.When(!ref.division.DropsIn(), fmt.Sprint("#", p.Number)), saved,
				words.When(handicaps[i] > 0, fmt.Sprintf("+%d is added", handicaps[i])))
		}
		e.names[i].Set(name)
		e.roles[i].Set(words.Dotted(role, words.When(starts, "starts"), words.When(line.Forfeits[i], "forfeits"),
			entry.Words[i].Summary()))
	}
	switch margin := entry.Scores[0] + handicaps[0] - entry.Scores[1] - handicaps[1]; {
	case !found:
		e.verdict.Set("")
	case entry.Outcome != model.Played:
		e.verdict.SetToned(words.When(ref.game.Outcome != model.Pending, "Already entered"), kit.Caution)
	case margin == 0:
		e.verdict.SetToned("A tie", kit.Accent)
	case margin > 0:
		e.verdict.SetToned(fmt.Sprintf("%s by %d", kit.Clip(e.names[0].Text), margin), kit.Accent)
	default:
		e.verdict.SetToned(fmt.Sprintf("%s by %d", kit.Clip(e.names[1].Text), -margin), kit.Accent)
	}
}

func (e *entryLine) guidance() (string, kit.Tone) {
	line := &e.line
	switch {
	case line.Question != nil:
		return questionText(*line.Question), ""
	case e.failure != nil && line.Idle():
		typed := slices.DeleteFunc(slices.Clone(line.Unsent), func(slip hall.Slip) bool { return slip.Amends != "" })
		return fmt.Sprintf("Not saved yet: %s. Go on typing, and keep Wallchart open: each is saved as soon as the file allows. %s",
			words.Count(max(1, len(typed)), "slip"), kit.Sentence(e.failure.Error())), kit.Danger
	case line.Prompt == desk.WhoForfeits:
		return "Who forfeits? 1, 2, or 3 for both, then Enter:  " + line.Answer + "|", ""
	case line.Prompt == desk.WhatWord:
		return "1 or 2 for the player, then words or a number of bingos, such as 2 RETAINS 74, then Enter:  " + line.Answer + "|", ""
	case line.AddsWord():
		return "Words for the slip just typed, such as w2 RETAINS 74, then Enter:  " + line.Keys + "|", ""
	case line.Idle() && e.screen.Division().DropsIn():
		return "Game, Enter, first score, Enter, second score, Enter.", kit.Muted
	case line.Idle():
		return "For any division: table, Enter, first score, Enter, second score, Enter.", kit.Muted
	case line.Chosen == 0 && line.Step != desk.Finding:
		return "“" + line.Keys + "” does not name one game, so this slip will wait in the inbox. Backspace goes back.", kit.Danger
	case line.Kept[line.Step]:
		return "Type over it, or press Enter to keep it. Esc leaves the slip in the inbox.", ""
	case line.Step == desk.Finding:
		return e.findingText()
	case line.Scores[0] == "" && line.Form != desk.Form{}:
		return "Type the scores, or press Enter to save this without them.", ""
	case e.screen.Division().DropsIn():
		return "Score, then Enter  ·  W bingos  ·  S who started  ·  X swap  ·  Esc", kit.Muted
	}
	return "Score, then Enter  ·  F forfeit  ·  N no-show  ·  S who started  ·  W words  ·  X swap scores  ·  Esc", kit.Muted
}

func questionText(r slips.Review) string {
	keys := "+ saves it, and Backspace changes it."
	if r.Has(model.Unusable) {
		keys = "Backspace changes it."
	}
	return fmt.Sprintf("%s: %s. %s  %s  Or go on, and it waits in the inbox.", r.Place(), r.Says(), r.Why(), keys)
}

func (e *entryLine) findingText() (string, kit.Tone) {
	const most = 3
	games := e.line.Found.Games
	switch {
	case len(games) == 0:
		return "No game matches yet.", kit.Muted
	case e.line.Chosen > 0 && len(games) == 1:
		return "Enter takes this game.", kit.Muted
	case e.line.Chosen > 0:
		return fmt.Sprintf("Game %d of %d. Enter takes it, and Down shows the next.", e.line.Chosen, len(games)), kit.Muted
	}
	var listed []string
	moved := false
	for _, game := range games[:min(most, len(games))] {
		if d, g, err := game.In(e.screen.Event()); err == nil {
			moved = moved || e.screen.Moves().Former(d.ID, game.Round, g.Table) != nil
			listed = append(listed, fmt.Sprintf("%s (%s)", d.NameOf(game.Players[0].ID), briefPlace(d, game.Round, g)))
		}
	}
	more := words.When(len(games) > most, fmt.Sprintf("%d more", len(games)-most))
	return words.When(moved, "Tables were changed, so go by the names. ") + "Press Down to choose: " + words.Join(", ", append(listed, more)...) + ".", kit.Caution
}

// showRecent lists the latest entries as they are now saved, so that an undo shows there too.
func (e *entryLine) showRecent() {
	shown := 0
	put := func(text string, tone kit.Tone) {
		if shown < len(e.recent) {
			e.recent[shown].SetToned(text, tone)
			shown++
		}
	}
	for _, slip := range e.entered {
		if r, waits := e.screen.Inbox().Find(slip.ID); waits {
			put("Inbox: "+r.Says()+" · "+r.Place(), kit.Caution)
		} else if d, g, err := slip.Game.In(e.screen.Event()); err == nil && g.Outcome != model.Pending {
			put(words.Capital(briefPlace(d, slip.Game.Round, g))+": "+g.Describe(d.NameOf), kit.Muted)
		}
	}
	if shown == 0 {
		put("Your last entries will show here.", kit.Muted)
	}
	for shown < len(e.recent) {
		put("", kit.Muted)
	}
}

func briefPlace(d *model.Division, round int, g *model.Game) string {
	return strings.Replace(d.Place(round, g), "round ", "R", 1)
}
