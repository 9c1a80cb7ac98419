// Package region finds the country that this computer is set to.
package region

import (
	"strings"
	"sync"
)

// Here returns the country's two letters in capitals, or "". It asks once, since
// on some systems asking runs a program.
var Here = sync.OnceValue(func() string { return strings.ToUpper(ask()) })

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
