package store

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"wallchart/model"
)

const childVariable = "WALLCHART_TEST_CHILD"

// child returns a command that runs this one test again in a process of its own,
// where os.Getenv(childVariable) is path.
func child(t *testing.T, path string) *exec.Cmd {
	self, err := os.Executable()
	check(t, err)
	cmd := exec.Command(self, "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), childVariable+"="+path)
	return cmd
}

const killedTables = 50

// nthResult enters a result and counts it in another table, to show up half a write.
func nthResult(n int) func(*model.Tournament) error {
	return func(t *model.Tournament) error {
		t.Venue = strconv.Itoa(n)
		return score(1+n%killedTables, n%1000, n/1000)(t)
	}
}

func resultsIn(t *model.Tournament) int {
	n, _ := strconv.Atoi(t.Venue)
	return n
}

func TestEveryConfirmedResultSurvivesAKill(t *testing.T) {
	if path := os.Getenv(childVariable); path != "" {
		f, err := Open(path)
		check(t, err)
		for n := resultsIn(f.Tournament()) + 1; ; n++ {
			check(t, f.Update("Result", nthResult(n)))
			fmt.Println(n)
		}
	}
	f := newFile(t, 2*killedTables)
	check(t, f.Update("Pair", pairNeighbours))
	want, interrupted := f.Tournament().Clone(), 0
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		confirmed := killWriter(t, f.Path(), time.Duration(random.Int64N(int64(8*time.Millisecond))))
		if _, err := os.Stat(f.Path() + "-journal"); err == nil {
			interrupted++
		}
		got, err := Read(f.Path())
		check(t, err)
		saved := resultsIn(got)
		if saved != confirmed && saved != confirmed+1 {
			t.Fatalf("%d results were confirmed and %d saved", confirmed, saved)
		}
		for n := resultsIn(want) + 1; n <= saved; n++ {
			check(t, nthResult(n)(want))
		}
		wantSame(t, want, got)
	}
	t.Logf("%d results; %d kills came in the middle of a write", resultsIn(want), interrupted)
	f = reopen(t, f)
	if steps := history(t, f); len(steps) != 2+resultsIn(want) {
		t.Fatalf("%d results made %d steps", resultsIn(want), len(steps))
	}
	check(t, f.ReturnTo(2))
	if f.Tournament().Divisions[0].Rounds[0].Count(model.Pending) != killedTables {
		t.Fatal("the history does not lead back to the pairing")
	}
}

// killWriter kills a writer some time after its first result, and returns the last it confirmed.
func killWriter(t *testing.T, path string, after time.Duration) int {
	cmd := child(t, path)
	pipe, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	output := bufio.NewReader(pipe)
	first, _ := output.ReadString('\n')
	time.Sleep(after)
	_ = cmd.Process.Kill()
	rest, _ := io.ReadAll(output)
	_ = cmd.Wait()
	lines := strings.Split(strings.TrimSpace(first+string(rest)), "\n")
	confirmed, err := strconv.Atoi(lines[len(lines)-1])
	if err != nil {
		t.Fatalf("the writer said: %s%s", first, rest)
	}
	return confirmed
}
