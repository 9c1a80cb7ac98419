package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

const asProgram = "WALLCHART_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

func TestACommandPrintsOnlyItsOwnOutputInAnyLocale(t *testing.T) {
	for _, locale := range []string{"", "C", "C.UTF-8", "en_SG.UTF-8"} {
		cmd := exec.Command(os.Args[0], "--version")
		cmd.Env = append(os.Environ(), asProgram+"=1", "LANGUAGE=", "LC_ALL=", "LC_MESSAGES=", "LANG="+locale)
		output, err := cmd.CombinedOutput()
		version := strings.TrimPrefix(strings.TrimSpace(string(output)), "wallchart ")
		if err != nil || !strings.Contains(metadata, `Version = "`+version+`"`) {
			t.Errorf("with LANG=%s: printed %q, error %v", locale, output, err)
		}
	}
}
