package text

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"wallchart/model"
	"wallchart/model/words"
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

// ParseRating reads a rating, which is 0 for an unrated player.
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

// MaxImportedTable is the highest table number taken from a file.
const MaxImportedTable = 99999

// LowestLikelyRating is above the numbers that count rows or tell namesakes apart.
const LowestLikelyRating = 100

// IsLikelyRating reports whether a cell holds a number in the range of real ratings and scores.
func IsLikelyRating(cell string) bool {
	rating, ok := ParseRating(cell)
	return ok && rating >= LowestLikelyRating
}

// RoundList words rising round numbers, as in "round 3" or "rounds 1, 4–6".
func RoundList(rounds []int) string {
	var runs []string
	for i := 0; i < len(rounds); i++ {
		first := rounds[i]
		for i+1 < len(rounds) && rounds[i+1] == rounds[i]+1 {
			i++
		}
		run := strconv.Itoa(first)
		if rounds[i] > first {
			run += "–" + strconv.Itoa(rounds[i])
		}
		runs = append(runs, run)
	}
	return words.Plural(len(rounds), "round") + " " + strings.Join(runs, ", ")
}

const (
	dayPattern     = `(?P<day>\d{1,2})(?:st|nd|rd|th)?`
	lastDayPattern = `(?:\s*(?:[-–/&]|to)\s*(?P<last>\d{1,2})(?:st|nd|rd|th)?)?`
	monthPattern   = `(?P<month>jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*`
	yearPattern    = `(?P<year>\d{4})`
)

// datePatterns leave out 01/02/2024, which is two different days.
var datePatterns = []*regexp.Regexp{
	regexp.MustCompile(`^` + dayPattern + lastDayPattern + `\.(?P<month>\d{1,2})\.(?P<year>\d{4}|\d\d\b)`),
	regexp.MustCompile(`^` + yearPattern + `[-./](?P<month>\d{1,2})[-./]` + dayPattern),
	regexp.MustCompile(`(?i)^` + dayPattern + lastDayPattern + `[-. ]*` + monthPattern + `[-., ]*` + yearPattern),
	regexp.MustCompile(`(?i)^` + monthPattern + `[. ]*` + dayPattern + lastDayPattern + `[, ]+` + yearPattern),
}

// LeadingDates reads the day or run of days that text begins with, and returns
// the rest. The first day is empty if there is none.
func LeadingDates(text string) (first, last model.Date, rest string) {
	for _, pattern := range datePatterns {
		match := pattern.FindStringSubmatch(text)
		if match == nil {
			continue
		}
		part := func(name string) string {
			if i := pattern.SubexpIndex(name); i >= 0 {
				return match[i]
			}
			return ""
		}
		first = makeDate(part("year"), part("month"), part("day"))
		last = makeDate(part("year"), part("month"), part("last"))
		if first == "" || last < first {
			last = ""
		}
		return first, last, strings.TrimSpace(text[len(match[0]):])
	}
	return "", "", text
}

func makeDate(year, month, day string) model.Date {
	yearLayout, monthLayout := "2006", "1"
	if len(year) == 2 {
		yearLayout = "06"
	}
	if _, err := strconv.Atoi(month); err != nil {
		monthLayout = "Jan"
	}
	date, err := time.Parse(yearLayout+" "+monthLayout+" 2", year+" "+month+" "+day)
	if err != nil || date.Year() < 1900 {
		return ""
	}
	return model.Date(date.Format(time.DateOnly))
}

var (
	unbrokenDay = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)$`)
	eitherWay   = regexp.MustCompile(`^(\d\d?)[-/](\d\d?)[-/](\d{4})\b`)
	// serialDay is how a workbook holds a date: as the days since the end of 1899.
	serialDay = regexp.MustCompile(`^([3-5]\d{4})(?:\.\d+)?$`)
)

// ParseDay reads a cell that holds one day. The result is empty if it does not, or if it could be either of two.
func ParseDay(cell string) model.Date {
	// A rating list has ten thousand of this form, which needs no search.
	if day, err := time.Parse("20060102", cell); err == nil && day.Year() >= 1900 {
		return model.Date(day.Format(time.DateOnly))
	}
	if match := serialDay.FindStringSubmatch(cell); match != nil {
		days, _ := strconv.Atoi(match[1])
		return model.Date(time.Date(1899, 12, 30+days, 0, 0, 0, 0, time.UTC).Format(time.DateOnly))
	}
	if match := eitherWay.FindStringSubmatch(cell); match != nil {
		dayFirst, monthFirst := makeDate(match[3], match[2], match[1]), makeDate(match[3], match[1], match[2])
		if dayFirst != "" && monthFirst != "" && dayFirst != monthFirst {
			return ""
		}
		return cmp.Or(dayFirst, monthFirst)
	}
	day, _, _ := LeadingDates(unbrokenDay.ReplaceAllString(cell, "$1-$2-$3"))
	return day
}

var (
	slashedDay = regexp.MustCompile(`^(\d\d?)[-/](\d\d?)[-/](\d{4}|\d\d)\b`)
	timeOfDay  = regexp.MustCompile(`(?i)(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?(?:([ap])\.?m)?`)
)

// SortableMoment reads a day with any time of day, and returns text that sorts in order of time, or "".
// dayFirst says how to read 01/02/2027.
func SortableMoment(cell string, dayFirst bool) string {
	day, seconds := ParseDay(cell), 0
	if match := slashedDay.FindStringSubmatch(cell); match != nil && dayFirst {
		day = makeDate(match[3], match[2], match[1])
	} else if match != nil {
		day = makeDate(match[3], match[1], match[2])
	}
	if match := timeOfDay.FindStringSubmatch(cell); match != nil {
		for i, part := range match[1:4] {
			n, _ := strconv.Atoi(part)
			if half := strings.ToLower(match[4]); i == 0 && half != "" {
				n = n%12 + 12*strings.Count(half, "p")
			}
			seconds = 60*seconds + n
		}
	} else if days, err := strconv.ParseFloat(cell, 64); err == nil {
		seconds = int(math.Round(math.Mod(days, 1) * 24 * 60 * 60))
	}
	return words.When(day != "", fmt.Sprintf("%s %06d", day, seconds))
}
