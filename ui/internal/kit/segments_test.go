package kit_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"wallchart/ui/internal/kit"
)

func TestSegmentsFollowLettersAndArrows(t *testing.T) {
	var heard []int
	segments := kit.NewSegments([]string{"Club", "Schools", "Open"}, func(i int) { heard = append(heard, i) })
	b := newBench(t, segments)
	b.types("oz")
	for _, key := range []fyne.KeyName{fyne.KeyRight, fyne.KeyLeft} {
		segments.TypedKey(&fyne.KeyEvent{Name: key})
	}
	b.expect("choices", fmt.Sprint(heard), "[2 1]")
}
