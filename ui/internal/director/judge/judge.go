// Package judge gives the verdict on a challenge, at the laptop or at a station in the hall, and keeps the log.
package judge

import (
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"time"
	"unicode/utf8"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/wordlist"
	"wallchart/model/hall"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// What every judge's screen keeps to.
const (
	// VerdictTime is how long a verdict shows, and IdleTime how long words that nobody has judged do.
	VerdictTime = 8 * time.Second
	IdleTime    = 45 * time.Second
	// LongestPlay is more characters than all the words of one play can have.
	LongestPlay = 150
)

// ErrNoList marks the lack of a word list to judge by.
var ErrNoList = errors.New("the word judge has no word list")

// inMemory is the list last read, which the laptop's judge and the stations share. So it serves them all even if its
// file then goes, as with a USB stick taken out.
var inMemory struct {
	sync.Mutex
	chosen hall.WordList
	list   *wordlist.List
}

// Load returns the list that was chosen. It refuses a file whose words have changed since.
func Load(chosen hall.WordList) (*wordlist.List, error) {
	inMemory.Lock()
	defer inMemory.Unlock()
	if chosen.Path == "" {
		return nil, ErrNoList
	} else if chosen == inMemory.chosen {
		return inMemory.list, nil
	}
	list, _, err := wordlist.Read(chosen.Path)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoList, err)
	} else if list.Digest() != chosen.Digest {
		return nil, fmt.Errorf("%w: the words in %s have changed, so check it and choose it again", ErrNoList, filepath.Base(chosen.Path))
	}
	inMemory.chosen, inMemory.list = chosen, list
	return list, nil
}

// Choose reads a word list, and returns the change that makes it the event's.
func Choose(path string) (director.Change, []flaw.Warning, error) {
	list, warnings, err := wordlist.Read(path)
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err != nil {
		return director.Change{}, nil, err
	}
	chosen := hall.WordList{Path: path, Digest: list.Digest()}
	inMemory.Lock()
	defer inMemory.Unlock()
	inMemory.chosen, inMemory.list = chosen, list
	return change.ToHall(func(_ *model.Tournament, h *hall.State) error {
		h.WordList = chosen
		return nil
	}), warnings, nil
}

// Rule judges what was typed at a station. The verdict stands even if it cannot then be logged.
func Rule(list *wordlist.List, station, typed string, now time.Time) (hall.Challenge, error) {
	if utf8.RuneCountInString(typed) > LongestPlay {
		return hall.Challenge{}, fmt.Errorf("that is longer than the limit of %d characters for one challenge", LongestPlay)
	}
	play, err := wordlist.ParsePlay(typed)
	if err != nil {
		return hall.Challenge{}, err
	}
	return hall.Challenge{At: now.Truncate(time.Second), Station: station, Words: play.String(), Acceptable: list.Accepts(play), List: list.Name}, nil
}

// Log adds a challenge to the director's log.
func Log(c hall.Challenge) director.Change {
	return change.ToHall(func(_ *model.Tournament, h *hall.State) error {
		h.Log(c)
		return nil
	})
}
