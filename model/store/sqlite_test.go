package store

import "testing"

func TestOnlyAMacAsksForPOSIXLocks(t *testing.T) {
	for system, want := range map[string]string{"darwin": "unix-posix", "windows": "", "linux": ""} {
		if got := lockingOn(system); got != want {
			t.Errorf("%s gets %q, want %q", system, got, want)
		}
	}
}
