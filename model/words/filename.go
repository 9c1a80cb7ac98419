package words

import (
	"slices"
	"strings"
)

// FileName turns any text into a name, without an extension, that every system
// accepts for a file or a folder. It has at most about 60 characters.
func FileName(text string) string {
	const longest = 60
	runes := []rune(strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, text))
	runes = runes[:min(len(runes), longest)]
	// Systems limit a name to 255 bytes, which must hold a date and an extension too.
	for len(string(runes)) > 3*longest {
		runes = runes[:len(runes)-1]
	}
	name := strings.Trim(string(runes), " .-")
	stem, _, _ := strings.Cut(strings.ToUpper(name), ".")
	windowsDevices := []string{"", "CON", "PRN", "AUX", "NUL", "COM", "LPT"}
	if slices.Contains(windowsDevices, strings.TrimRight(stem, "0123456789")) && len(stem) <= 4 {
		return strings.TrimSpace("Tournament " + name)
	}
	return name
}
