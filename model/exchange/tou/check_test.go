package tou_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wallchart/model/exchange"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/tou"
	"wallchart/model/modeltest"
)

func TestCheckTOUNames(t *testing.T) {
	for _, test := range []struct {
		names    []string
		want     string
		blocking bool
	}{
		{[]string{"Nguyễn Thị Ánh"}, "is written as “Nguyen Thi Anh”", false},
		{[]string{"Søren Đặng-Weiß"}, "“Soren Dang-Weiss”", false},
		{[]string{"Wilhelmina Featherstonehaugh"}, "is shortened to “Wilhelmina Featherst”", false},
		{[]string{"Ann Byers"}, "takes for a bye", false},
		{[]string{"Toby Evans"}, "takes for a bye", false},
		{[]string{"Tan, Mei"}, "“Mei Tan”", false},
		{[]string{"*Ann"}, "“Ann”", false},
		{[]string{"王小明"}, "no letters from A to Z", true},
		{[]string{"Ann Lee", "Ann Lee 2"}, "rated as one player", true},
		{[]string{"Wilhelmina Featherstone", "Wilhelmina Featherstar"}, "rated as one player", true},
	} {
		event, d := filetest.EventOf(t, test.names...)
		last := &d.Players[len(d.Players)-1]
		mine := func(p tou.Problem) bool { return p.Player == last.ID }
		if problems := tou.Check(event, event.Divisions); !slices.ContainsFunc(problems, func(p tou.Problem) bool {
			return mine(p) && strings.Contains(p.Text, test.want) && p.Blocking == test.blocking
		}) {
			t.Errorf("%v: got %v, want %q", test.names, problems, test.want)
		}
		_, err := exchange.WriteEvent(filepath.Join(t.TempDir(), "event.tou"), event, event.Divisions, filetest.Today)
		modeltest.Equal(t, err != nil, test.blocking)
		last.RatingsName = "Joy Obi"
		modeltest.Equal(t, slices.ContainsFunc(tou.Check(event, event.Divisions), mine), false)
	}
}

func TestCheckTOUGames(t *testing.T) {
	event, d := filetest.EventOf(t, "Ann", "Ben", "Cat", "Dan")
	filetest.Play(t, event, "1,Ann,400,Ben,300\n1,Cat,400,Dan,400\n")
	modeltest.Equal(t, tou.Check(event, event.Divisions), nil)
	filetest.Play(t, event, "2,Ann,1000,Cat,300\n2,Ben,350,Dan,350\n3,Ann,400,Dan,300\n3,Ben,,Cat,\n4,Ann,,Ben,\n4,Cat,,Dan,\n")
	filetest.AddDivision(t, event, "B", "Ann")
	event.Start = ""
	path := filepath.Join(t.TempDir(), "event.tou")
	warnings, err := exchange.WriteEvent(path, event, event.Divisions, filetest.Today)
	modeltest.Must(t, err)
	for _, want := range []string{"1,000 or more", "tie for a bye", "the result is missing", "after round 3", "no date", "divisions A and B", "B has no results"} {
		filetest.Warned(t, warnings, want)
	}
	lines := strings.Split(filetest.Contents(t, path), "\r\n")
	modeltest.Equal(t, lines[0], "*M14.03.2027 Spring Open")
	for _, row := range lines[3 : 3+len(d.Players)] {
		modeltest.Equal(t, len(row), 20+3*9)
	}
}
