package exchange

import (
	"encoding/json"
	"strings"
	"testing"

	"wallchart/model"
)

func csvOf(t *testing.T, l Listing, bom bool) string {
	t.Helper()
	var out strings.Builder
	must(t, l.WriteCSV(&out, bom))
	return out.String()
}

func smallEvent(t *testing.T) []*model.Division {
	t.Helper()
	event, d := eventOf(t, "Nguyễn Thị Ánh", "=Ben", "王小明")
	d.Players[0].Rating = 1850
	play(t, event, "1,Nguyễn Thị Ánh,420,=Ben,300\n1,王小明,50,,\n2,Nguyễn Thị Ánh,400,王小明,400\n")
	return event.Divisions
}

func TestListingsInCSV(t *testing.T) {
	divisions := smallEvent(t)
	equal(t, csvOf(t, Players(divisions), true), "\ufeffdivision,number,name,rating,team\nA,1,Nguyễn Thị Ánh,1850,\nA,2,'=Ben,,\nA,3,王小明,,\n")
	equal(t, csvOf(t, Games(divisions, 1, 1), false),
		"division,round,table,player1,score1,player2,score2,starts,outcome\nA,1,1,Nguyễn Thị Ánh,420,'=Ben,300,,played\nA,1,,王小明,50,,,,bye\n")
	equal(t, csvOf(t, Standings(divisions, 0), false),
		"division,rank,name,wins,losses,spread\nA,1,Nguyễn Thị Ánh,1.5,0.5,120\nA,2,王小明,1.5,0.5,50\nA,3,'=Ben,0,1,-120\n")
	equal(t, listed(t, Standings(divisions, 1))[0]["wins"], "1")
	entries, _ := entriesOf(t, csvOf(t, Players(divisions), true))
	equal(t, tellEntries(entries), "Nguyễn Thị Ánh=1850; =Ben=0; 王小明=0")
}

func TestStandingsByGroup(t *testing.T) {
	event, d := eventOf(t, "Ann", "Ben", "Cat", "Dan")
	play(t, event, "1,Ann,400,Ben,390\n1,Cat,500,Dan,300\n")
	d.Round(1).Groups = [][]model.PlayerID{{1, 2}, {3, 4}}
	equal(t, csvOf(t, Standings(event.Divisions, 0), false), `division,rank,name,wins,losses,spread,group,overall_rank
A,1,Ann,1,0,10,1,2
A,2,Ben,0,1,-10,1,3
A,3,Cat,1,0,200,2,1
A,4,Dan,0,1,-200,2,4
`)
}

func TestListingInJSON(t *testing.T) {
	var out strings.Builder
	must(t, Players(smallEvent(t)).WriteJSON(&out))
	var rows []map[string]any
	must(t, json.Unmarshal([]byte(out.String()), &rows))
	equal(t, rows[1], map[string]any{"division": "A", "number": 2.0, "name": "=Ben", "rating": nil, "team": nil})
	out.Reset()
	must(t, Games(nil, 1, 0).WriteJSON(&out))
	equal(t, out.String(), "[]\n")
}

func TestListingInText(t *testing.T) {
	var out strings.Builder
	must(t, Standings(smallEvent(t), 0).WriteText(&out))
	equal(t, out.String(), `division  rank  name            wins  losses  spread
A            1  Nguyễn Thị Ánh   1.5     0.5     120
A            2  王小明           1.5     0.5      50
A            3  =Ben               0       1    -120
`)
}
