package listings_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/listings"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/modeltest"
)

func csvOf(t *testing.T, l listings.Listing, bom bool) string {
	t.Helper()
	var out strings.Builder
	modeltest.Must(t, l.WriteCSV(&out, bom))
	return out.String()
}

func smallEvent(t *testing.T) []*model.Division {
	t.Helper()
	event, d := filetest.EventOf(t, "Nguyễn Thị Ánh", "=Ben", "王小明")
	d.Players[0].Rating = 1850
	filetest.Play(t, event, "1,Nguyễn Thị Ánh,420,=Ben,300\n1,王小明,50,,\n2,Nguyễn Thị Ánh,400,王小明,400\n")
	return event.Divisions
}

func TestListingsInCSV(t *testing.T) {
	divisions := smallEvent(t)
	modeltest.Equal(t, csvOf(t, listings.Players(divisions), true), "\ufeffdivision,number,name,rating,team\nA,1,Nguyễn Thị Ánh,1850,\nA,2,'=Ben,,\nA,3,王小明,,\n")
	modeltest.Equal(t, csvOf(t, listings.Games(divisions, 1, 1), false),
		"division,round,table,player1,score1,player2,score2,starts,outcome\nA,1,1,Nguyễn Thị Ánh,420,'=Ben,300,,played\nA,1,,王小明,50,,,,bye\n")
	modeltest.Equal(t, csvOf(t, listings.Standings(divisions, 0), false),
		"division,rank,name,wins,losses,spread\nA,1,Nguyễn Thị Ánh,1.5,0.5,120\nA,2,王小明,1.5,0.5,50\nA,3,'=Ben,0,1,-120\n")
	first := listings.Standings(divisions, 1).Records()
	modeltest.Equal(t, first[1][slices.Index(first[0], "wins")], "1")
	roster, err := rosterfile.Parse(csvOf(t, listings.Players(divisions), true))
	modeltest.Must(t, err)
	entries, _ := roster.Entries()
	var back []string
	for _, e := range entries {
		back = append(back, fmt.Sprint(e.Player.Name, "=", e.Player.Rating))
	}
	modeltest.Equal(t, back, []string{"Nguyễn Thị Ánh=1850", "=Ben=0", "王小明=0"})
}

func TestStandingsByGroup(t *testing.T) {
	event, d := filetest.EventOf(t, "Ann", "Ben", "Cat", "Dan")
	filetest.Play(t, event, "1,Ann,400,Ben,390\n1,Cat,500,Dan,300\n")
	d.Round(1).Groups = [][]model.PlayerID{{1, 2}, {3, 4}}
	modeltest.Equal(t, csvOf(t, listings.Standings(event.Divisions, 0), false), `division,rank,name,wins,losses,spread,group,overall_rank
A,1,Ann,1,0,10,1,2
A,2,Ben,0,1,-10,1,3
A,3,Cat,1,0,200,2,1
A,4,Dan,0,1,-200,2,4
`)
}

func TestListingInJSON(t *testing.T) {
	var out strings.Builder
	modeltest.Must(t, listings.Players(smallEvent(t)).WriteJSON(&out))
	var rows []map[string]any
	modeltest.Must(t, json.Unmarshal([]byte(out.String()), &rows))
	modeltest.Equal(t, rows[1], map[string]any{"division": "A", "number": 2.0, "name": "=Ben", "rating": nil, "team": nil})
	out.Reset()
	modeltest.Must(t, listings.Games(nil, 1, 0).WriteJSON(&out))
	modeltest.Equal(t, out.String(), "[]\n")
}

func TestListingInText(t *testing.T) {
	var out strings.Builder
	modeltest.Must(t, listings.Standings(smallEvent(t), 0).WriteText(&out))
	modeltest.Equal(t, out.String(), `division  rank  name            wins  losses  spread
A            1  Nguyễn Thị Ánh   1.5     0.5     120
A            2  王小明           1.5     0.5      50
A            3  =Ben               0       1    -120
`)
}
