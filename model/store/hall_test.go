package store

import (
	"errors"
	"os"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"wallchart/model"
	"wallchart/model/hall"
)

func fillHall(t *model.Tournament, h *hall.State) error {
	h.Settings = hall.Settings{
		Results: hall.Agree, Notice: "Lunch'; DROP TABLE hall; --", Host: "192.168.1.5", Address: "http://192.168.1.5:8015",
		Publishing: hall.Publishing{To: "sftp://club@example.org/open", Trusted: "SHA256:x", KeyFile: "key", Address: "https://example.org/open/", ShortNames: true},
	}
	h.MakeCodes(t)
	h.Claims = []hall.Claim{{Round: 1, By: 4, Opponent: 3, Mine: 400, Theirs: -3, At: time.Unix(1900000000, 0), Refused: true}}
	_, err := h.AddHelper("Side door")
	return err
}

func TestTheHallIsSavedOutsideTheHistory(t *testing.T) {
	f := newFile(t, 4)
	other, steps := reopen(t, f), len(history(t, f))
	check(t, f.UpdateHall(fillHall))
	want := f.Hall()
	refused := errors.New("refused")
	if err := f.UpdateHall(func(_ *model.Tournament, h *hall.State) error { h.Codes = nil; return refused }); !errors.Is(err, refused) {
		t.Fatal(err)
	}
	_, err := other.Refresh()
	check(t, err)
	reopened := reopen(t, f)
	check(t, os.Remove(f.Path()))
	check(t, f.ContinueIn(sibling(f, "From memory"+Extension)))
	for _, got := range []*File{f, other, reopened, reopen(t, f)} {
		if d := cmp.Diff(want, got.Hall()); d != "" {
			t.Error(d)
		}
	}
	if len(want.Codes) != 5 || len(history(t, f)) != steps {
		t.Errorf("there are %d codes, or the history grew", len(want.Codes))
	}
}

func TestACodeStaysWithItsPerson(t *testing.T) {
	f := newFile(t, 4)
	check(t, f.UpdateHall(fillHall))
	const last = model.PlayerID(4)
	secret := f.Hall().Secrets()[last]
	edit := func(change func(*model.Division) error) {
		check(t, f.Update("Edit", func(t *model.Tournament) error { return change(t.Divisions[0]) }))
	}
	edit(func(d *model.Division) error { d.Player(last).Name = "Spelt Better"; return nil })
	edit(func(d *model.Division) error { return d.RemovePlayer(last) })
	_, err := f.Undo(Anyone)
	check(t, err)
	if h := reopen(t, f).Hall(); h.Secrets()[last] != secret || len(h.Claims) != 1 {
		t.Fatal("a player renamed, removed and brought back lost their code or claim")
	}
	edit(func(d *model.Division) error { return d.RemovePlayer(last) })
	edit(func(d *model.Division) error { _, err := d.AddPlayers(model.Player{Name: "New Comer"}); return err })
	h := reopen(t, f).Hall()
	if _, found := h.Find(string(secret)); found || h.Secrets()[last] == "" || len(h.Claims) != 0 {
		t.Errorf("the newcomer with the leaver's ID has code %q and claims %v", h.Secrets()[last], h.Claims)
	}
}
