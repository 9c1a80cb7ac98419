// Package plainlocale keeps Fyne from writing an error to every command's
// standard error under the locale C.UTF-8, which it cannot parse.
//
// Fyne reads the locale as it initialises. This package comes first only because
// it imports so little, so add no import. The root package's test guards the order.
package plainlocale

import (
	"cmp"
	"os"
	"strings"
)

func init() {
	locale := cmp.Or(os.Getenv("LANGUAGE"), os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if strings.HasPrefix(locale, "C.") {
		_ = os.Setenv("LANGUAGE", "en") // At worst Fyne complains.
	}
}
