package pairing

import (
	"strconv"

	"wallchart/model/words"
)

// roundList returns "round 2" or "rounds 2 and 5".
func roundList(rounds []int) string {
	numbers := make([]string, len(rounds))
	for i, n := range rounds {
		numbers[i] = strconv.Itoa(n)
	}
	if len(rounds) == 1 {
		return "round " + numbers[0]
	}
	return "rounds " + words.ShortList(numbers)
}

func sentences(parts ...string) string { return words.Join(" ", parts...) }

// span returns "round 4" or "rounds 4 to 6", as a reason read aloud has it.
func span(first, last int) string {
	if first == last {
		return "round " + strconv.Itoa(first)
	}
	return "rounds " + strconv.Itoa(first) + " to " + strconv.Itoa(last)
}
