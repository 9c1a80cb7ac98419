package web

import (
	"encoding/json"
	"fmt"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
)

// deskView is what the template "desk" takes.
type deskView struct {
	Path, Helper, State string
	// Typed is the query or a prompt's answer, shown while Typing.
	Typed         string
	Typing        bool
	Game          string
	Sides         []deskSide
	Problem, Hint string
	Saved, ToCome []string
}

type deskSide struct {
	Name, Score string
	Here        bool
}

func placeOfGame(d *model.Division, slip slips.Slip, g *model.Game) string {
	place := words.Capital(director.Place(slip.Round, g))
	if len(d.Event().Divisions) > 1 {
		place += " (" + d.Name + ")"
	}
	return place
}

func (d *secondDesk) view(path string) deskView {
	t := d.event()
	v := deskView{Path: path, Helper: string(d.author), Typed: d.Query, Problem: d.Problem, Saved: d.Saved}
	v.Typing = d.Step == desk.Finding
	v.Hint = "Type a table, #player or the start of a name, then Enter."
	if slip, ok := d.Line.Slip(); ok {
		d.Slip = slip
		if division, g, err := slip.In(t); err == nil {
			d.Starts = g.Starts
			d.showGame(&v, division, g)
		} else {
			v.Problem, v.Hint = words.Capital(err.Error())+".", "Press Esc to start again."
		}
	}
	for _, division := range t.Divisions {
		if r := division.Round(division.CurrentRound()); r != nil && r.Count(model.Pending) > 0 {
			v.ToCome = append(v.ToCome, fmt.Sprintf("%s, round %d: %s to come",
				words.Division(division.Name), division.CurrentRound(), words.Count(r.Count(model.Pending), "game")))
		}
	}
	state, _ := json.Marshal(d.deskState) // it holds only numbers and text
	v.State = string(state)
	return v
}

func (d *secondDesk) showGame(v *deskView, division *model.Division, g *model.Game) {
	v.Game = placeOfGame(division, d.Slip, g)
	var names [2]string
	for i, id := range d.Slip.Players {
		seat := g.Seats[g.SeatOf(id)]
		names[i] = division.Player(id).Name
		side := deskSide{names[i], d.Scores[i], d.Prompt == nil && int(d.Step-desk.FirstScore) == i}
		if g.Started(g.SeatOf(id)) {
			side.Name += " · starts"
		}
		if seat.Word != "" {
			side.Name += fmt.Sprintf(" · %s %d", seat.Word, seat.WordScore)
		}
		v.Sides = append(v.Sides, side)
	}
	scores, both := d.Typed()
	switch margin := scores[0] - scores[1]; {
	case d.Prompt != nil:
		v.Typed, v.Typing = d.Answer, true
		v.Hint = fmt.Sprintf("Who forfeits? Type 1 for %s, 2 for %s or 3 for both, then Enter.", names[0], names[1])
		if *d.Prompt == desk.HighWord {
			v.Hint = fmt.Sprintf("Type 1 for %s or 2 for %s, the word and its score, such as “1 QUIZ 98”, then Enter.",
				names[0], names[1])
		}
	case g.Outcome != model.Pending:
		entered := g.Describe(division.NameOf)
		v.Hint = "Already entered: " + entered + ". Only the director can correct it. Esc goes back."
	case d.Step == desk.Finding && len(d.Matches) > 1:
		v.Hint = fmt.Sprintf("Match %d of %d. Enter takes it, and Down shows the next.",
			d.Chosen+1, len(d.Matches))
	case d.Step == desk.Finding:
		v.Hint = "Enter takes this game."
	case d.Step == desk.Asking && len(d.Held) > 0:
		v.Hint = "The keys you typed since are kept. + saves, and Esc lets you type the scores again."
	case d.Step == desk.Asking:
		v.Hint = "Enter saves, and Esc lets you type the scores again."
	case !both:
		v.Hint = "Type each score, then Enter. F forfeit · S switch who started · W high word · Esc start again"
	case margin > 0:
		v.Hint = fmt.Sprintf("%s wins by %d.", names[0], margin)
	case margin < 0:
		v.Hint = fmt.Sprintf("%s wins by %d.", names[1], -margin)
	default:
		v.Hint = "A tie."
	}
}
