package league

import (
	"reflect"
	"testing"

	"wallchart/pairing/internal/schedule"
)

func TestARepeatedCycleReversesTheStarts(t *testing.T) {
	once := Circle(4).Rounds(3)
	again := Circle(4).Rounds(1)[0]
	reverse(again)
	for backToBack, want := range map[bool][]schedule.Round{
		false: {once[0], once[1], once[2], again},
		true:  {once[0], again, once[1], once[2]},
	} {
		if got := Circle(4).repeated(4, backToBack); !reflect.DeepEqual(got, want) {
			t.Errorf("back to back %t: the rounds are %v, want %v", backToBack, got, want)
		}
	}
}
