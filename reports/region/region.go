// Package region gives the paper and the currency of the country that this computer is set to.
package region

import (
	"slices"
	"strings"
	"sync"

	"wallchart/model"
	"wallchart/model/money"
)

// here returns the country's two letters in capitals, or "". It asks once, since
// on some systems asking runs a program.
var here = sync.OnceValue(func() string { return strings.ToUpper(ask()) })

// Currency returns the sign of the country's money.
func Currency() string { return money.CurrencyOf(here()) }

// Paper returns Letter in the countries that use it, and otherwise A4.
func Paper() model.Paper { return paperOf(here()) }

func paperOf(country string) model.Paper {
	useLetter := []string{"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
	if slices.Contains(useLetter, strings.ToUpper(country)) {
		return model.Letter
	}
	return model.A4
}

// ofAppleLocale reads a setting such as "zh-Hans_SG", or "en_US@rg=sgzzzz" for
// someone in Singapore who has chosen American English.
func ofAppleLocale(setting string) string {
	locale, options, _ := strings.Cut(strings.TrimSpace(setting), "@")
	for option := range strings.SplitSeq(options, ";") {
		if place, is := strings.CutPrefix(option, "rg="); is && len(place) >= 2 {
			return place[:2]
		}
	}
	if i := strings.LastIndex(locale, "_"); i >= 0 {
		return locale[i+1:]
	}
	return ""
}
