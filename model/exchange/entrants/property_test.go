package entrants_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/modeltest"
)

// entered is where a player should be, and their rating.
type entered struct {
	division string
	rating   int
}

// randomRoster returns a file, and what it says of each player in it. The division is empty if it has no such column.
func randomRoster(random *rand.Rand) (string, map[string]entered) {
	withDivisions := random.IntN(4) > 0
	lines := []string{"Name," + []string{"Rating", "Rating", "WESPA rating"}[random.IntN(3)] + ",Division"}
	listed := map[string]entered{}
	for _, i := range random.Perm(12)[:1+random.IntN(12)] {
		name, e := fmt.Sprintf("Player %c Tile", 'a'+i), entered{rating: 500 + random.IntN(1500)}
		if withDivisions {
			e.division = string(rune('A' + random.IntN(3)))
		}
		listed[strings.ToLower(name)] = e
		if random.IntN(3) == 0 {
			name = strings.ToUpper(name)
		}
		lines = append(lines, fmt.Sprintf(`%s,"%d",%s`, name, e.rating, e.division))
	}
	return strings.Join(lines, "\n"), listed
}

func TestAnyRunOfImportsEndsAsTheLastFileSays(t *testing.T) {
	for seed := range uint64(300) {
		random, event := rand.New(rand.NewPCG(seed, 21)), model.New("Cup")
		homes, ids := map[string]string{}, map[string]model.PlayerID{}
		for range 5 {
			roster, listed := randomRoster(random)
			_, err := merge(t, event, roster)
			modeltest.Must(t, err)
			modeltest.Must(t, event.Validate())
			for name, e := range listed {
				if e.division != "" {
					homes[name] = e.division
				} else if homes[name] == "" {
					homes[name] = event.Divisions[0].Name
				}
			}
			found, idsBefore := map[string]string{}, maps.Clone(ids)
			for _, d := range event.Divisions {
				for _, p := range d.Players {
					name := strings.ToLower(p.Name)
					found[name], ids[name] = found[name]+d.Name, p.ID
					if e, ok := listed[name]; ok && p.Rating != e.rating && p.WESPARating != e.rating || idsBefore[name] != 0 && idsBefore[name] != p.ID {
						t.Fatalf("seed %d: %+v, after\n%s", seed, p, roster)
					}
				}
			}
			modeltest.Equal(t, found, homes)
			before := event.Clone()
			again, err := merge(t, event, roster)
			modeltest.Must(t, err)
			modeltest.Equal(t, again, entrants.Merged{Unchanged: len(listed)})
			for i, d := range event.Divisions {
				modeltest.Equal(t, d.Players, before.Divisions[i].Players)
			}
			if t.Failed() {
				t.Fatalf("seed %d, after\n%s", seed, roster)
			}
		}
	}
}
