// Package words writes counts, lists and numbers in English, and tidies, sorts and compares names.
package words

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
)

// Plural returns "round" for one and "rounds" for any other number, for a noun whose plural adds an s.
func Plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}

// Count returns "1 round" or "2 rounds".
func Count(n int, noun string) string { return strconv.Itoa(n) + " " + Plural(n, noun) }

// Ordinal returns "1st", "2nd" and so on.
func Ordinal(n int) string { return humanize.Ordinal(n) }

// List joins items as in "A, B and C", with the conjunction given.
func List(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// ShortList joins the first eight items with "and", and counts the rest.
func ShortList(items []string) string {
	const most = 8
	if len(items) > most {
		items = append(items[:most:most], strconv.Itoa(len(items)-most)+" more")
	}
	return List(items, "and")
}

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// Numbers returns "3, 4, 7".
func Numbers(numbers []int) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, ", ")
}

// Span returns "round 3" or "rounds 3–5".
func Span(noun string, first, last int) string {
	if first >= last {
		return noun + " " + strconv.Itoa(first)
	}
	return noun + "s " + strconv.Itoa(first) + "–" + strconv.Itoa(last)
}

// Number writes n with an en dash for its minus sign. A hyphen is hard to see from a distance, and our font
// has no true minus.
func Number(n int) string { return strings.Replace(strconv.Itoa(n), "-", "–", 1) }

// Signed writes a spread: "+50", "0" or "–50".
func Signed(n int) string {
	if n > 0 {
		return "+" + Number(n)
	}
	return Number(n)
}

// UnlessZero is Number for ratings and the like, where 0 means none and is left blank.
func UnlessZero(n int) string {
	if n == 0 {
		return ""
	}
	return Number(n)
}

// Capital returns text with its first letter in upper case.
func Capital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Division returns "Division A" for a short name. A longer name, or an age group such as "U9", is returned as
// it is.
func Division(name string) string {
	ageGroup := len(name) == 2 && strings.ContainsRune("UY", rune(name[0])) && unicode.IsDigit(rune(name[1]))
	if utf8.RuneCountInString(name) <= 2 && !ageGroup {
		return "Division " + name
	}
	return name
}

// Dotted joins the parts that are not empty, with a middle dot between.
func Dotted(parts ...string) string { return Join(" · ", parts...) }

// When returns text if the condition holds, and otherwise nothing.
func When(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
