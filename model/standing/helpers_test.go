package standing_test

import "testing"

func want[T comparable](t *testing.T, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("\n got %v\nwant %v", got, wanted)
	}
}
