package exchange

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"wallchart/model"
)

var (
	groupedNumber = regexp.MustCompile(`^([-+]?[1-9])[,.' ](\d{3})([.,]\d+)?$`)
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
	text = groupedNumber.ReplaceAllString(text, "$1$2$3")
	if !plainNumber.MatchString(text) {
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return number, err == nil && math.Abs(number) <= math.MaxInt32
}

func parseWhole(text string) (int, bool) {
	number, ok := parseNumber(text)
	return int(number), ok && number == math.Trunc(number)
}

// isNothing reports whether a cell is empty, or holds what people put for empty.
func isNothing(text string) bool {
	switch strings.ToLower(text) {
	case "", "-", "--", "---", "–", "—", "n/a", "#n/a":
		return true
	}
	return false
}

func isUnrated(text string) bool {
	switch strings.ToLower(strings.Trim(text, "().")) {
	case "unrated", "not rated", "unr", "ur", "nr", "na", "new", "none", "nil", "null", "?":
		return true
	}
	return isNothing(text)
}

// parseRating returns 0 for an unrated player.
func parseRating(text string) (int, bool) {
	number, ok := parseNumber(strings.TrimSuffix(text, "*"))
	if !ok {
		return 0, isUnrated(text)
	}
	if number < 0 || number > model.MaxRating {
		return 0, false
	}
	return int(math.Round(number)), true
}
