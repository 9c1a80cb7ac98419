package hall

import "time"

// Challenge is one line of the word judge's log. Like the verdict, it does not say which word failed.
type Challenge struct {
	At      time.Time
	Station string
	// Words are in capitals, with spaces between them.
	Words      string
	Acceptable bool
	// List names the word list that gave the verdict.
	List string
}

// Verdict is "acceptable" or "not acceptable".
func (c Challenge) Verdict() string {
	if c.Acceptable {
		return "acceptable"
	}
	return "not acceptable"
}

// Log adds a challenge to the log, which only ever grows.
func (s *State) Log(c Challenge) { s.Challenges = append(s.Challenges, c) }
