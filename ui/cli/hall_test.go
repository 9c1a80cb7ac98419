package cli

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestServeTakesAResultThatBothPlayersSend(t *testing.T) {
	d := newCup(t, fourPlayers, "manual 1, koth 1")
	d.enter(resultsHeader + "1,Ann,,Ben,\n1,Cat,,Dan,\n")
	codes := d.table("codes", cup)
	d.wantEqual(codes, d.table("codes", cup))

	running, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	serve, ended := serveCommand(), make(chan error)
	serve.SetArgs([]string{cup, "--listen", "127.0.0.1:0", "--results", "agree"})
	serve.SetOut(out)
	go func() {
		err := serve.ExecuteContext(running)
		_ = out.Close()
		ended <- err
	}()
	address, err := bufio.NewReader(printed).ReadString('\n')
	d.check(err)
	for i, scores := range [][2]string{{"412", "389"}, {"389", "412"}} {
		answer, err := http.PostForm(strings.TrimSpace(address)+"/p/"+codes[i]["code"]+"/result", url.Values{"round": {"1"}, "mine": {scores[0]}, "theirs": {scores[1]}})
		d.check(err)
		d.check(answer.Body.Close())
		d.wantEqual(http.StatusOK, answer.StatusCode)
	}
	stop()
	d.check(<-ended)
	d.wantIn(d.csv("standings", cup), "A,1,Ann,1,0,23")
}

func TestOneCodeIsReplacedAndNoneIsPublished(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 2")
	before, after := d.table("codes", cup), d.table("codes", cup, "--replace", "ann")
	d.wantEqual(before[1:], after[1:])
	d.wantEqual(false, before[0]["code"] == after[0]["code"])
	d.refuses("no player or helper named", "codes", cup, "--replace", "Zed")

	d.enter(firstRound)
	d.run("publish", cup, "site")
	d.wantIn(d.contents("site/d1-standings.html"), "Cat")
	for name, text := range d.folder() {
		if strings.HasPrefix(name, "site") && strings.Contains(text, after[0]["code"]) {
			t.Errorf("%s has a code", name)
		}
	}
	d.wantIn(d.run("publish", cup, "site").out, "0 removed")
}

func TestTeamsAreListedByMatchPoints(t *testing.T) {
	d := newCup(t, "Name,Rating,Team\nAnn,1800,Hooks\nBen,1700,Hooks\nCat,1600,Racks\nDan,1500,Racks\n", "team-matches 1")
	d.run("pair", cup)
	d.enter(resultsHeader + "1,Ann,400,Cat,410\n1,Ben,300,Dan,350\n")
	d.wantEqual("division,rank,team,match_points,wins,spread\nA,1,Racks,1,2,60\nA,2,Hooks,0,0,-60\n", d.csv("teams", cup))
}

func TestALineUpBringsInAReserve(t *testing.T) {
	d := newCup(t, "Name,Rating,Team\nAnn,1800,Hooks\nBen,1700,Hooks\nEve,900,Hooks\nCat,1600,Racks\nDan,1500,Racks\n", "team-matches 1 boards=2")
	d.run("pair", cup)
	d.wantIn(d.run("lineup", cup, "hooks", "Eve", "Ann").out, "Hooks, round 1")
	d.wantEqual([]string{"1 Ann-Dan", "1 Ben", "1 Cat-Eve"}, meetings(d.table("games", cup)))
	d.refuses("Cat does not play for Hooks", "lineup", cup, "Hooks", "Cat")
}
