package kit_test

import (
	"fmt"
	"testing"

	"wallchart/ui/internal/kit"
)

func TestNumberFieldsNameWhatIsWrong(t *testing.T) {
	b := newBench(t)
	numbers, err := kit.NewEntry(" 200,250  300", "").Numbers("the caps")
	b.expect("numbers", fmt.Sprint(numbers, err), "[200 250 300] <nil>")
	_, err = kit.NewEntry("12a", "").Number("the rating")
	b.expect("error", fmt.Sprint(err), "the rating must be a whole number, not “12a”")
}
