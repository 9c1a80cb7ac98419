package text

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"wallchart/model"
)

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
