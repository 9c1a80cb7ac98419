package desktop

import (
	"os"
	"testing"
)

func TestAssociateTurnsOnAndOff(t *testing.T) {
	if readKey(extensionKey) != "" || readKey(commandKey) != "" {
		t.Skip("this account already opens tournaments by double-click")
	}
	t.Cleanup(func() { _ = Associate(false) })
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	for _, on := range []bool{false, true, true, false} {
		if err := Associate(on); err != nil {
			t.Fatal(err)
		}
		want := ""
		if on {
			want = `"` + program + `" "%1"`
		}
		if got := readKey(commandKey); Associated() != on || got != want {
			t.Errorf("turned to %v: Associated is %v and the command is %q", on, Associated(), got)
		}
	}
}
