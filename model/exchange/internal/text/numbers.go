package text

import (
	"cmp"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"wallchart/model"
)

var (
	// GroupedNumber matches four digits with a mark after the thousands.
	GroupedNumber = regexp.MustCompile(`^([-+]?[1-9])[,.' ](\d{3})([.,]\d+)?$`)
	plainNumber   = regexp.MustCompile(`^[-+]?\d{1,9}([.,]\d*)?([eE]\+?0?\d)?$`)
	numberMarks   = strings.NewReplacer("−", "-", "–", "-", "’", "'")
)

// parseNumber reads a number as a spreadsheet may show it. Nothing read here has
// three decimals, so 1.850 and 1,850 are both 1850.
func parseNumber(text string) (float64, bool) {
	if whole, err := strconv.ParseInt(text, 10, 32); err == nil {
		return float64(whole), true
	}
	text = strings.TrimPrefix(numberMarks.Replace(norm.NFKC.String(text)), "'")
	text = GroupedNumber.ReplaceAllString(text, "$1$2$3")
	if !plainNumber.MatchString(text) {
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return number, err == nil && math.Abs(number) <= math.MaxInt32
}

// ParseWhole reads a whole number as a spreadsheet may write it.
func ParseWhole(text string) (int, bool) {
	number, ok := parseNumber(text)
	return int(number), ok && number == math.Trunc(number)
}

// IsNothing reports whether a cell is empty, or holds what people put for empty.
func IsNothing(text string) bool {
	switch strings.ToLower(text) {
	case "", "-", "--", "---", "–", "—", "n/a", "#n/a":
		return true
	}
	return false
}

// IsUnrated reports whether a cell says that there is no rating.
func IsUnrated(text string) bool {
	switch strings.ToLower(strings.Trim(text, "().")) {
	case "unrated", "not rated", "unr", "ur", "nr", "na", "new", "none", "nil", "null", "?":
		return true
	}
	return IsNothing(text)
}

// ParseRating returns 0 for an unrated player.
func ParseRating(text string) (int, bool) {
	number, ok := parseNumber(strings.TrimSuffix(text, "*"))
	if !ok {
		return 0, IsUnrated(text)
	}
	if number < 0 || number > model.MaxRating {
		return 0, false
	}
	return int(math.Round(number)), true
}

// IsSignedDigits reports whether a word has digits, and nothing else but signs.
func IsSignedDigits(word string) bool {
	return strings.Trim(word, "+-0123456789") == "" && strings.Trim(word, "+-") != ""
}

// TrailingNumbers counts the numbers that end a line.
func TrailingNumbers(text string) int {
	count := 0
	for _, word := range slices.Backward(strings.Fields(text)) {
		if !IsSignedDigits(word) {
			break
		}
		count++
	}
	return count
}

// MaxMargin is the widest margin that two scores can make.
const MaxMargin = model.MaxScore - model.MinScore

// MaxImportedTable is well above any hall's tables, and within the model's limit.
const MaxImportedTable = 99999

// Commonest returns the value counted most, the lowest of equals, or 0 for none.
func Commonest(counts map[int]int) int {
	if len(counts) == 0 {
		return 0
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b int) int { return cmp.Compare(counts[a], counts[b]) })
}
