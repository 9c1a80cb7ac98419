package web

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"wallchart/model/hall"
)

func TestWrongCodesAreSlowedAndNothingElseIs(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	for range freeGuesses {
		v.want(v.get("/p/BBBBBBBBBBBB"), 404, "not known")
	}
	slowed := make(chan reply, 5)
	for range cap(slowed) {
		go func() { slowed <- v.get("/p/CCCCCCCCCCCC") }()
	}
	eventually(t, func() string { return "no wrong code is held up" }, func() bool { return v.server.visitors.waiting.Load() > 0 })
	v.want(v.get(v.own("Ann")), 200)
	neighbour := v.server.visitors.record(httptest.NewRequest(http.MethodGet, "/", nil), time.Now())
	expect(t, neighbour.guesses.Tokens(), freeGuesses)
	for range cap(slowed) {
		v.want(<-slowed, 404)
	}
	expect(t, v.server.Status().Phones, 1) // the neighbour, and not this computer
	expect(t, v.server.visitors.count(time.Now().Add(2*connectedFor)), 0)
}
