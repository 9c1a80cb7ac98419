package director_test

import (
	"fmt"
	"testing"

	"wallchart/model/modeltest"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/directortest"
)

func TestTheSuggestedSplitPlacesEveryoneOnceWithPlansAsLongAsBefore(t *testing.T) {
	for size := 4; size <= 21; size++ {
		for _, byRating := range []bool{false, true} {
			for parts := 2; ; parts++ {
				h := directortest.New(t, "swiss 3", size)
				if parts > director.MostParts(h.Div("A")) {
					break
				}
				h.Do(director.Split(h.Div("A"), director.EvenCut(h.Div("A"), parts, byRating)))
				seed, odd := 0, 0
				for _, d := range h.Event.Divisions {
					for _, p := range d.Seeded() {
						seed++
						modeltest.Equal(h, p.Name, fmt.Sprint("A", seed))
					}
					odd += len(d.Players) % 2
					modeltest.Equal(h, d.Plan.Rounds(), 3)
				}
				modeltest.Equal(h, [3]int{len(h.Event.Divisions), seed, odd}, [3]int{parts, size, size % 2})
			}
		}
	}
}

func TestASplitThatEmptiesADivisionIsRefused(t *testing.T) {
	h := directortest.New(t, "swiss 3", 6)
	for _, cut := range []director.Cut{{Values: []int{6}}, {ByRating: true, Values: []int{2500}}} {
		h.WantIn(h.Try(director.Split(h.Div("A"), cut)), "no players")
	}
}
