package desktop

import (
	"strings"

	"golang.org/x/sys/windows"
)

// Alert shows a message without the window: in a box of the system's own on
// Windows and macOS, until it is dismissed, and on standard error elsewhere.
func Alert(title, text string) {
	_, _ = windows.MessageBox(0, wide(text), wide(title), windows.MB_OK|windows.MB_ICONWARNING|windows.MB_SETFOREGROUND)
}

func wide(text string) *uint16 {
	return windows.StringToUTF16Ptr(strings.ReplaceAll(text, "\x00", " "))
}
