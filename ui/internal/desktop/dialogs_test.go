package desktop

import (
	"testing"
)

func TestAFilterForWindows(t *testing.T) {
	if got := (Filter{"Lists", []string{"csv", "txt"}}).forWindows(); got != "Lists\x00*.csv;*.txt\x00All files\x00*.*\x00\x00" {
		t.Errorf("got %q", got)
	}
}
