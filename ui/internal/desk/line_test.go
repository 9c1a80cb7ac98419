package desk

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/modeltest"
	"wallchart/model/store"
	"wallchart/ui/internal/director/slips"
)

// twoDivisions has A at tables 1 and 2 for two open rounds, and B at table 3.
func twoDivisions(t *testing.T) *model.Tournament {
	event := model.New("Hall")
	for _, names := range [][]string{{"Ann Agram", "Ben Bingo", "Nguyễn Ánh", "Dan Dump"}, {"Eve Etaerio", "Fay Fish"}} {
		d, _ := event.AddDivision(event.UnusedDivisionName())
		var ids []model.PlayerID
		for _, name := range names {
			added, err := d.AddPlayers(model.Player{Name: name})
			modeltest.Must(t, err)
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

// outcome lists the games that have anything entered and then, after a question mark each, the inbox.
func outcome(f *store.File) string {
	var lines []string
	for _, d := range f.Tournament().Divisions {
		for i, r := range d.Rounds {
			for _, g := range r.Games {
				extras := g.Seats[0].Word + g.Seats[1].Word + strings.Repeat("*", int(g.Starts-model.FirstSeat))
				if g.Outcome != model.Pending || extras != "" {
					lines = append(lines, strings.TrimSpace(fmt.Sprintf("%d: %s %s", i+1, g.Describe(d.NameOf), extras)))
				}
			}
		}
	}
	for _, item := range slips.InboxOf(f.State()) {
		lines = append(lines, "? "+item[0].Says())
	}
	return strings.NewReplacer(" Agram", "", " Bingo", "", "Nguyễn ", "", " Dump", "", " Etaerio", "", " Fish", "").
		Replace(strings.Join(lines, "; "))
}

func TestWhatKeysSave(t *testing.T) {
	t.Setenv("WALLCHART_HOME", t.TempDir())
	for name, c := range map[string][2]string{
		"a table":                                          {"2⏎412⏎389⏎", "1: Ánh 412–389 Dan"},
		"another division":                                 {"3⏎412⏎389⏎", "1: Eve 412–389 Fay"},
		"a surname, their score first":                     {"bin⏎412⏎389⏎", "1: Ann 389–412 Ben"},
		"a name without its accents":                       {"anh nguyen⏎412⏎389⏎", "1: Ánh 412–389 Dan"},
		"a number in two divisions":                        {"#2⏎412⏎389⏎", "? 412–389"},
		"a number with its division":                       {"b#2⏎412⏎389⏎", "1: Eve 389–412 Fay"},
		"the keypad alone":                                 {"*2++⏎419.2⏎389⏎", "1: Eve 389–412 Fay"},
		"going back a field":                               {"1⏎421⏎⌫⌫⌫12⏎389⏎", "1: Ann 412–389 Ben"},
		"escape":                                           {"1⏎412⏎⎋3⏎400⏎300⏎", "1: Eve 400–300 Fay"},
		"Enter pressed twice":                              {"1⏎⏎41⏎⏎389⏎⏎", "? Ann 41–389 Ben"},
		"a second slip is a correction":                    {"1⏎400⏎300⏎1⏎410⏎300⏎", "1: Ann 400–300 Ben; ? Ann 410–300 Ben"},
		"a correction, confirmed":                          {"1⏎400⏎300⏎1⏎410⏎300⏎+", "1: Ann 410–300 Ben"},
		"a correction, corrected back":                     {"1⏎400⏎300⏎1⏎410⏎300⏎+1⏎400⏎300⏎+", "1: Ann 400–300 Ben"},
		"a whole slip twice":                               {"1⏎sw1qi 62⏎400⏎300⏎1⏎sw1qi 62⏎400⏎300⏎", "1: Ann 400–300 Ben QI*"},
		"a slip with its round":                            {"2/1⏎400⏎300⏎", "2: Ann 400–300 Ben"},
		"going on":                                         {"1⏎400⏎300⏎]1⏎401⏎301⏎", "1: Ann 400–300 Ben; 2: Ann 401–301 Ben"},
		"going on too late, and typing again":              {"1⏎400⏎300⏎1⏎401⏎301⏎]1⏎401⏎301⏎", "1: Ann 400–300 Ben; 2: Ann 401–301 Ben"},
		"going on and back":                                {"][1⏎400⏎300⏎", "1: Ann 400–300 Ben"},
		"an earlier game is still open":                    {"]1⏎400⏎300⏎", "? 400–300"},
		"an earlier game, chosen":                          {"]1↓↓⏎400⏎300⏎", "1: Ann 400–300 Ben"},
		"an odd score, confirmed":                          {"1⏎-20⏎889⏎=", "1: Ann -20–889 Ben"},
		"an odd score, typed again":                        {"1⏎41⏎389⏎1⏎412⏎389⏎", "1: Ann 412–389 Ben"},
		"an odd score, changed":                            {"1⏎41⏎389⏎⌫412⏎389⏎", "1: Ann 412–389 Ben"},
		"a change given up":                                {"1⏎41⏎389⏎⌫⎋", "? Ann 41–389 Ben"},
		"a stray Backspace loses nothing":                  {"1⏎41⏎389⏎⌫3⏎400⏎", "? Ann 41–389 Ben; ? Ann 3–400 Ben"},
		"a late + confirms nothing":                        {"1⏎85⏎400⏎ 2⏎w2 JINX 74⏎455⏎388⏎+", "1: Ánh 455–388 Dan JINX; ? Ann 85–400 Ben"},
		"+ for the next slip":                              {"1⏎85⏎400⏎#2+⏎410⏎300⏎", "1: Ann 300–410 Ben; ? Ann 85–400 Ben"},
		"a score out of range":                             {"1⏎4120⏎389⏎+3⏎400⏎300⏎", "1: Eve 400–300 Fay; ? Ann 4120–389 Ben"},
		"no such table":                                    {"122⏎410⏎320⏎ 3⏎410⏎320⏎", "1: Eve 410–320 Fay; ? 410–320"},
		"no such table, changed":                           {"122⏎410⏎320⏎⌫2⏎⏎⏎", "1: Ánh 410–320 Dan"},
		"a word after the scores":                          {"2⏎455⏎388w2 jinx 74⏎", "1: Ánh 455–388 Dan JINX"},
		"a word after the last Enter":                      {"2⏎455⏎388⏎w2 jinx 74⏎3⏎400⏎300⏎", "1: Ánh 455–388 Dan JINX; 1: Eve 400–300 Fay"},
		"a word after a doubt":                             {"2⏎85⏎388⏎w2 jinx 74⏎+", "1: Ánh 85–388 Dan JINX"},
		"another slip typed over it takes nothing from it": {"1⏎sw1 ox 66⏎41⏎388⏎⌫⌫3⏎455⏎388⏎", "1: Eve 455–388 Fay; ? Ann 41–388 Ben, OX 66 by Ann, Ben started"},
		"a forfeit typed over it":                          {"1⏎41⏎388⏎⌫⌫3⏎f1⏎", "1: forfeit: Eve loss -100, Fay win +100; ? Ann 41–388 Ben"},
		"a word for nobody":                                {"2⏎wjinx 74⏎455⏎388⏎", "? Ánh 455–388 Dan, “jinx 74”"},
		"a forfeit after a doubt":                          {"1⏎85⏎400⏎dan⏎f1⏎", "1: forfeit: Ánh win +100, Dan loss -100; ? Ann 85–400 Ben"},
		"the keypad's / struck before a score":             {"1⏎/389⏎", "? “forfeit 389”"},
		"a starter alone":                                  {"ben⏎s⏎", "1: Ann v Ben *"},
	} {
		t.Run(name, func(t *testing.T) {
			f, err := store.Create(filepath.Join(t.TempDir(), "Hall"+store.Extension), twoDivisions(t))
			modeltest.Must(t, err)
			line := Line{Hand: Hand{}, Moves: func() hall.Moves { return f.Hall().Moves }, Event: func() (*model.Tournament, model.DivisionID) { return f.Tournament(), 1 }}
			for _, r := range c[0] {
				key, named := map[rune]Key{'⏎': Enter, '⌫': Erase, '⎋': Escape, '↓': Next}[r]
				if !named {
					key = Key(r)
				}
				line.Press(key)
				if batch := (slips.Batch{Slips: line.Unsent}); len(batch.Slips) > 0 {
					modeltest.Must(t, batch.Take().Save(t.Context(), f, store.Desk))
					line.Answered(batch.Answers)
				}
			}
			modeltest.Equal(t, outcome(f), c[1])
		})
	}
}

func TestANameTypedInFullIsBeyondDoubt(t *testing.T) {
	for _, names := range [][2]string{{"Ann Leeson", "Ann Lee"}, {"Lee H Ann", "Lee L Ann"}} {
		event := twoDivisions(t)
		d := event.Divisions[0]
		d.Players[0].Name, d.Players[2].Name = names[0], names[1]
		if found := Find(event, names[1], Hand{}, nil); !found.Sure || found.Games[0].Players[0].ID != d.Players[2].ID {
			t.Errorf("%s finds %v", names[1], found)
		}
	}
}

func TestAGameStillOutIsNeverAssumed(t *testing.T) {
	event := twoDivisions(t)
	a, b := event.Divisions[0], event.Divisions[1]
	b.Rounds = append(b.Rounds, b.Rounds[0].Clone())
	for _, d := range event.Divisions {
		for i := range d.Rounds {
			d.Rounds[i].Block = model.Block{First: 1, Length: 2, Scheduled: true}
		}
	}
	hand := Hand{}
	hand.GoOn(a)
	modeltest.Equal(t, Find(event, "3", hand, nil).Sure, false)
	modeltest.Must(t, a.Round(2).Games[0].SetScores(400, 300))
	afterRestart := Hand{}
	modeltest.Equal(t, afterRestart.Round(a), 2)
	modeltest.Equal(t, Find(event, "2", afterRestart, nil).Sure, false)
}
