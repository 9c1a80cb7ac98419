package round

import (
	"fmt"
	"strings"

	"wallchart/model"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
)

// show brings the entry line's text up to date with its state.
func (e *entryLine) show() {
	if e.screen.Event() == nil {
		return // Focus is lost after the tournament has closed.
	}
	line := &e.line
	e.query.show(line.Query, e.focused && line.Step == desk.Finding)
	for i, box := range e.scores {
		box.show(line.Scores[i], e.focused && line.Step == desk.FirstScore+desk.Step(i))
	}
	ref, found := e.game()
	kit.SetVisible(e.slip, found || line.Step != desk.Finding)
	kit.SetVisible(e.idle, !e.slip.Visible())
	e.verdict.Set("")
	if found {
		e.showSlip(ref)
	}
	fill, edge, tone := kit.Surface, kit.Line, kit.Muted
	switch {
	case line.Step == desk.Asking:
		fill, edge, tone = kit.Alarm, kit.Caution, ""
	case line.Problem != "":
		edge, tone = kit.Danger, kit.Danger
	case e.focused:
		edge = kit.Accent
	}
	e.panel.SetTones(fill, edge)
	e.guide.SetToned(e.guidance(), tone)
	e.showRecent()
}

func (e *entryLine) showSlip(ref gameRef) {
	d, g := ref.division, ref.game
	slip, _ := e.line.Slip()
	tone := kit.Tone("")
	if ref.round != director.RoundAtDesk(d) {
		tone = kit.Caution
	}
	e.round.SetToned(fmt.Sprintf("Round %d", ref.round), tone)
	e.table.Set(fmt.Sprintf("Table %d · %s", g.Table, d.Name))
	for i, id := range slip.Players {
		seat, role := g.SeatOf(id), fmt.Sprintf("#%d", d.Player(id).Number)
		if g.Started(seat) {
			role += " · starts"
		}
		if g.Outcome == model.Played {
			role += fmt.Sprintf(" · saved as %d", g.Seats[seat].Score)
		}
		e.names[i].Set(d.Player(id).Name)
		e.roles[i].Set(role)
	}
	scores, typed := e.line.Typed()
	switch margin := scores[0] - scores[1]; {
	case !typed && g.Outcome != model.Pending:
		e.verdict.SetToned("Already has a result", kit.Caution)
	case !typed:
	case margin == 0:
		e.verdict.SetToned("A tie", kit.Accent)
	case margin > 0:
		e.verdict.SetToned(fmt.Sprintf("%s by %d", kit.Clip(e.names[0].Text), margin), kit.Accent)
	default:
		e.verdict.SetToned(fmt.Sprintf("%s by %d", kit.Clip(e.names[1].Text), -margin), kit.Accent)
	}
}

func (e *entryLine) guidance() string {
	line, otherRound := &e.line, ""
	if other := line.OtherRound(); other >= 0 {
		otherRound = fmt.Sprintf(" Down goes to round %d.", line.Matches[other].Round)
	}
	switch {
	case line.Step == desk.Asking && len(line.Held) > 0:
		return kit.Sentence(line.Problem) + " Press + to save it, or Esc to type it again." + otherRound + " Your later keys are kept: " + heldKeys(line.Held)
	case line.Step == desk.Asking:
		return kit.Sentence(line.Problem) + " Enter saves it, and Esc lets you type it again." + otherRound
	case line.Problem != "":
		return kit.Sentence(line.Problem)
	case line.Step != desk.Finding:
		return "Score, then Enter  ·  F forfeit  ·  N no-show  ·  S who started  ·  W high word  ·  X swap scores  ·  Esc"
	case len(line.Matches) == 2 && otherRound != "":
		return "Enter takes this game." + otherRound
	case len(line.Matches) > 1:
		return fmt.Sprintf("Match %d of %d. Enter takes it, and Down shows the next.", line.Chosen+1, len(line.Matches))
	case len(line.Matches) == 1:
		return "Enter takes this game."
	case line.Query != "":
		return "No game matches yet."
	}
	return "For any division: table, Enter, first score, Enter, second score, Enter."
}

// heldKeys shows the characters typed, with a space for each key that is not one.
func heldKeys(keys []desk.Key) string {
	return strings.Join(kit.Titles(keys, func(key desk.Key) string { return string(max(' ', rune(key))) }), "")
}

// showRecent lists the latest entries as they are now saved, so that an undo shows there too.
func (e *entryLine) showRecent() {
	var texts []string
	for _, slip := range e.entered {
		if d, g, err := slip.In(e.screen.Event()); err == nil && g.Outcome != model.Pending {
			texts = append(texts, fmt.Sprintf("R%d, table %d: %s", slip.Round, g.Table, g.Describe(d.NameOf)))
		}
	}
	if len(texts) == 0 {
		texts = []string{"Your last entries will show here."}
	}
	var shown [len(e.recent)]string
	copy(shown[:], texts)
	for i, text := range e.recent {
		text.Set(shown[i])
	}
}
