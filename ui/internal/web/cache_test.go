package web

import (
	"io"
	"net/http"
	"testing"
	"time"

	"wallchart/model/hall"
	"wallchart/model/modeltest"
	"wallchart/model/store"
)

func TestALongPollIsAnsweredWhenAnotherProgramChangesIt(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	first := v.get(v.own("Ann"))
	v.want(v.ask(http.MethodGet, v.own("Ann"), "", "If-None-Match", first.Header.Get("ETag")), http.StatusNotModified)
	answered := make(chan reply)
	go func() {
		answered <- v.ask(http.MethodGet, v.own("Ann"), "", "If-None-Match", first.Header.Get("ETag"), "Prefer", "wait=25")
	}()
	v.want(v.send("Cat", 1, 400, 390), kept) // nothing to Ann
	time.Sleep(2 * heartbeat)
	other, err := store.Open(v.file.Path())
	modeltest.Must(t, err)
	modeltest.Must(t, other.SetClock(store.Clock{Length: time.Hour, Left: 12 * time.Minute}))
	modeltest.Must(t, other.Close())
	v.want(<-answered, 200, "The clock is held with 12 minutes left")
}

func TestAPageIsBuiltOnceAChange(t *testing.T) {
	v, builds := inRoundOne(t, hall.Review), 0
	visit := func() {
		_, err := v.server.cache.page(v.server.snapshot(), "page", "", func(io.Writer) error { builds++; return nil })
		modeltest.Must(t, err)
	}
	visit()
	v.want(v.send("Cat", 1, 400, 390), kept)
	visit()
	expect(t, builds, 1)
	v.take(v.inbox()[0][0].Confirmed())
	visit()
	expect(t, builds, 2)
}
