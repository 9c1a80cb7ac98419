package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"wallchart/model"
)

// largestTOU has as many players and rounds as a tournament holds.
func largestTOU() []byte {
	const players = 2000
	text := []byte("*M14.03.2027 Largest Open\r\n")
	for division := range model.MaxPlayers / players {
		text = fmt.Appendf(text, "*%c\r\n%39d\r\n", 'A'+division, 0)
		for p := range players {
			text = fmt.Appendf(text, "%-20s", fmt.Sprintf("Player %c%04d", 'A'+division, p))
			for round := range model.MaxRounds {
				opponent, score := (2*round+1-p+players)%players, 300+round
				if p < opponent {
					score += 2100 // a win is written as 2000 more than its score
				}
				text = fmt.Appendf(text, " %4d%4d", score, opponent+1)
			}
			text = append(text, "\r\n"...)
		}
	}
	return append(text, "*** END OF FILE ***\r\n"...)
}

// BenchmarkConvertLargestTOU also reports all the memory that Go has taken from the system.
func BenchmarkConvertLargestTOU(b *testing.B) {
	b.Setenv("WALLCHART_HOME", b.TempDir())
	from := filepath.Join(b.TempDir(), "largest.tou")
	if err := os.WriteFile(from, largestTOU(), 0o600); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		var errs strings.Builder
		if Run([]string{"convert", from, filepath.Join(b.TempDir(), cup)}, io.Discard, &errs, "", nil) != 0 || errs.Len() > 0 {
			b.Fatal(errs.String())
		}
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
}
