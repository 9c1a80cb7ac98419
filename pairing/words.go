package pairing

import (
	"slices"
	"strconv"
	"strings"
)

// mostListed is how many things a message names before it counts the rest.
const mostListed = 8

// list joins items as in "A, B and C".
func list(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// shortList joins the first few items, and counts the rest.
func shortList(items []string) string {
	if len(items) > mostListed {
		items = append(items[:mostListed:mostListed], strconv.Itoa(len(items)-mostListed)+" more")
	}
	return list(items, "and")
}

// count returns "1 round" or "2 rounds".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// roundList returns "round 2" or "rounds 2 and 5".
func roundList(rounds []int) string {
	numbers := make([]string, len(rounds))
	for i, n := range rounds {
		numbers[i] = strconv.Itoa(n)
	}
	if len(rounds) == 1 {
		return "round " + numbers[0]
	}
	return "rounds " + shortList(numbers)
}

func ordinal(n int) string {
	suffix := "th"
	if n%10 >= 1 && n%10 <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[n%10-1]
	}
	return strconv.Itoa(n) + suffix
}

// sentences joins those that are not empty.
func sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " ")
}

// span returns "round 4" or "rounds 4 to 6".
func span(first, last int) string {
	if first == last {
		return "round " + strconv.Itoa(first)
	}
	return "rounds " + strconv.Itoa(first) + " to " + strconv.Itoa(last)
}
