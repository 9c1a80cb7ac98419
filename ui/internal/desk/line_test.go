package desk

import (
	"fmt"
	"slices"
	"testing"

	"wallchart/model"
	"wallchart/ui/internal/director/slips"
)

// hall has two divisions. A is at tables 1 and 2 for two open rounds, and B at table 3.
func hall(t *testing.T) *model.Tournament {
	event := model.New("Hall")
	for _, names := range [][]string{{"Ann Agram", "Ben Bingo", "Nguyễn Ánh", "Dan Dump"}, {"Eve Etaerio", "Fay Fish"}} {
		d, _ := event.AddDivision(event.UnusedDivisionName())
		var ids []model.PlayerID
		for _, name := range names {
			added, err := d.AddPlayers(model.Player{Name: name})
			if err != nil {
				t.Fatal(err)
			}
			ids = append(ids, added...)
		}
		for range len(names) / 2 {
			var r model.Round
			for pair := range slices.Chunk(ids, 2) {
				g := model.NewGame(pair[0], pair[1])
				g.Starts = model.FirstSeat
				r.Add(g)
			}
			d.Rounds = append(d.Rounds, r)
			d.Arrange(len(d.Rounds))
		}
	}
	return event
}

func TestWhatKeysSave(t *testing.T) {
	for name, c := range map[string]struct {
		keys string
		want []string
	}{
		"a table":                        {"2⏎412⏎389⏎", []string{"1: Nguyễn Ánh 412–389 Dan Dump"}},
		"another division":               {"3⏎412⏎389⏎", []string{"1: Eve Etaerio 412–389 Fay Fish"}},
		"the earliest open game":         {"1⏎400⏎300⏎1⏎401⏎301⏎⏎", []string{"1: Ann Agram 400–300 Ben Bingo", "2: Ann Agram 401–301 Ben Bingo"}},
		"a round's first result waits":   {"1⏎400⏎300⏎1⏎401⏎301⏎", []string{"1: Ann Agram 400–300 Ben Bingo"}},
		"the later round, by choice":     {"1+⏎400⏎300⏎", []string{"2: Ann Agram 400–300 Ben Bingo"}},
		"a surname, their score first":   {"bin⏎412⏎389⏎", []string{"1: Ann Agram 389–412 Ben Bingo"}},
		"a name without its accents":     {"anh nguyen⏎412⏎389⏎", []string{"1: Nguyễn Ánh 412–389 Dan Dump"}},
		"a number in the division shown": {"#2⏎412⏎389⏎", []string{"1: Ann Agram 389–412 Ben Bingo"}},
		"the keypad alone":               {"*2+⏎419.2⏎389⏎", []string{"1: Eve Etaerio 389–412 Fay Fish"}},
		"going back a field":             {"1⏎421⏎⌫⌫⌫12⏎389⏎", []string{"1: Ann Agram 412–389 Ben Bingo"}},
		"an odd score waits":             {"1⏎41⏎389⏎", nil},
		"an odd score, confirmed":        {"1⏎-20⏎889⏎⏎", []string{"1: Ann Agram -20–889 Ben Bingo"}},
		"a score out of range":           {"1⏎4120⏎412⏎389⏎", []string{"1: Ann Agram 412–389 Ben Bingo"}},
		"a replacement waits":            {"3⏎400⏎300⏎3⏎300⏎400⏎", []string{"1: Eve Etaerio 400–300 Fay Fish"}},
		"the next slip is not a yes":     {"1⏎41⏎389⏎2⏎400⏎300⏎", nil},
		"held keys follow a retyping":    {"1⏎41⏎389⏎3⏎400⏎300⏎⎋412⏎389⏎", []string{"1: Ann Agram 412–389 Ben Bingo", "1: Eve Etaerio 400–300 Fay Fish"}},
		"a held slip asks for itself":    {"1⏎41⏎389⏎3⏎40⏎300⏎⏎+", []string{"1: Ann Agram 41–389 Ben Bingo"}},
		"no such table":                  {"9⏎412⏎389⏎3⏎400⏎300⏎", []string{"1: Eve Etaerio 400–300 Fay Fish"}},
		"escape":                         {"1⏎412⏎⎋3⏎400⏎300⏎", []string{"1: Eve Etaerio 400–300 Fay Fish"}},
	} {
		t.Run(name, func(t *testing.T) {
			event := hall(t)
			var saved []string
			line := Line{Event: func() (*model.Tournament, model.DivisionID) { return event, 1 }}
			line.Save = func(slip slips.Slip, scores [2]int) error {
				d, g, err := slip.In(event)
				if err != nil {
					return err
				}
				err = g.SetScores(scores[g.SeatOf(slip.Players[0])], scores[g.SeatOf(slip.Players[1])])
				saved = append(saved, fmt.Sprintf("%d: %s", slip.Round, g.Describe(func(id model.PlayerID) string { return d.Player(id).Name })))
				return err
			}
			for _, r := range c.keys {
				key, named := map[rune]Key{'⏎': Enter, '⌫': Erase, '⎋': Escape}[r]
				if !named {
					key = Key(r)
				}
				line.Press(key)
			}
			if !slices.Equal(saved, c.want) {
				t.Errorf("saved %q, want %q", saved, c.want)
			}
		})
	}
}

func TestANameTypedInFullFindsItsOwnGameFirst(t *testing.T) {
	for _, names := range [][2]string{{"Ann Leeson", "Ann Lee"}, {"Lee H Ann", "Lee L Ann"}} {
		event := hall(t)
		d := event.Divisions[0]
		d.Players[0].Name, d.Players[2].Name = names[0], names[1]
		if found := Find(event, names[1], d.ID); len(found) == 0 || found[0].Players[0] != d.Players[2].ID {
			t.Errorf("%s finds %v", names[1], found)
		}
	}
}
