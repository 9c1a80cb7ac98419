package director

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/ui/internal/director/internal/change"
)

// SetNotice sets the line that phones and the projector show. Empty takes it down.
func SetNotice(text string) Change {
	return change.ToHall(func(_ *model.Tournament, h *hall.State) error { return h.SetNotice(text) })
}

// KeepInHand saves the rounds whose slips the director is typing, for after a restart.
func KeepInHand(rounds map[model.DivisionID]int) Change {
	return change.ToHall(func(_ *model.Tournament, h *hall.State) error {
		h.InHand = rounds
		return nil
	})
}

// SetPhoneOptions says when a result from a phone counts, and which of this computer's addresses to serve on.
func SetPhoneOptions(results hall.Mode, host string) Change {
	return change.ToHall(func(_ *model.Tournament, h *hall.State) error {
		h.Results, h.Host = results, host
		return nil
	})
}

// ServeAt keeps the address of the hall's pages, for printing, and gives every player a code.
func ServeAt(address string) Change {
	return change.ToHall(func(t *model.Tournament, h *hall.State) error {
		h.Address = address
		h.MakeCodes(t)
		return nil
	})
}

// SetPublishing says where and how the event is published.
func SetPublishing(p hall.Publishing) Change {
	return change.ToHall(func(_ *model.Tournament, h *hall.State) error {
		h.Publishing = p
		return nil
	})
}

// AddHelper makes the code for a second desk.
func AddHelper(name string) Change { return addCode(name, (*hall.State).AddHelper) }

// AddStation makes the code for a station of the word judge.
func AddStation(name string) Change { return addCode(name, (*hall.State).AddStation) }

func addCode(name string, add func(*hall.State, string) (hall.Code, error)) Change {
	return change.ToHall(func(_ *model.Tournament, h *hall.State) error {
		_, err := add(h, name)
		return err
	})
}

// ReplaceCode gives the holder of a code a new one.
func ReplaceCode(old hall.Secret) Change {
	return change.ToHall(func(t *model.Tournament, h *hall.State) error {
		_, err := h.Replace(t, old)
		return err
	})
}

// RemoveCode ends a code.
func RemoveCode(secret hall.Secret) Change {
	return change.ToHall(func(_ *model.Tournament, h *hall.State) error {
		h.Remove(secret)
		return nil
	})
}

// CodeRequest names whose codes to change. Any of it may be empty.
type CodeRequest struct {
	// Desk and Station get a code if they have none.
	Desk, Station string
	// Replace is a helper or a player, and Withdraw a helper.
	Replace, Withdraw string
}

// MakeCodes gives a code to every player who has none, and does what is asked. A player is looked for in the divisions.
func MakeCodes(divisions []*model.Division, asked CodeRequest) Change {
	return change.ToHall(func(t *model.Tournament, h *hall.State) (err error) {
		if err := withdrawHelper(h, asked.Withdraw); err != nil {
			return err
		}
		if code, known := h.Helper(asked.Desk); asked.Desk != "" && (!known || code.Judge) {
			_, err = h.AddHelper(asked.Desk)
		} else if code, _ := h.Helper(asked.Station); asked.Station != "" && !code.Judge {
			_, err = h.AddStation(asked.Station)
		}
		h.MakeCodes(t)
		if asked.Replace == "" || err != nil {
			return err
		}
		old, err := codeOf(asked.Replace, divisions, h)
		if err == nil {
			_, err = h.Replace(t, old)
		}
		return err
	})
}

// ErrNamesakes marks a name that players of several divisions have.
var ErrNamesakes = errors.New("more than one division has a player named")

func codeOf(name string, divisions []*model.Division, h *hall.State) (hall.Secret, error) {
	var codes []hall.Secret
	for _, d := range divisions {
		if p := d.PlayerNamed(name); p != nil {
			codes = append(codes, h.Secrets(d.Event())[p.ID])
		}
	}
	codes = slices.Compact(codes) // a stand-by has one code in all divisions
	switch helper, isHelper := h.Helper(name); {
	case len(codes) == 1:
		return codes[0], nil
	case len(codes) > 1:
		return "", fmt.Errorf("%w “%s”", ErrNamesakes, name)
	case isHelper:
		return helper.Secret, nil
	}
	return "", fmt.Errorf("there is no player or helper named “%s”", name)
}

// UsualRoundLength is what the round clock offers until it has been set.
const UsualRoundLength = 50 * time.Minute

// Clock is the round clock as it stands at one moment. Its end is kept in the file,
// so it survives a restart.
type Clock struct {
	// Length is 0 while the clock is off.
	Length, Left time.Duration
	Running      bool
}

// ClockAt reads a file's clock. If the file cannot be read, it is the clock as last seen.
func ClockAt(f *store.File, now time.Time) Clock {
	saved, _ := f.Clock()
	if saved.EndsAt.IsZero() {
		return Clock{Length: saved.Length, Left: saved.Left}
	}
	return Clock{Length: saved.Length, Left: max(0, saved.EndsAt.Sub(now)), Running: true}
}

// StartClock starts a round of so many minutes.
func StartClock(minutes int, now time.Time) Change {
	if minutes < 1 || minutes > 600 {
		return change.Refused(errors.New("a round lasts from 1 to 600 minutes"))
	}
	length := time.Duration(minutes) * time.Minute
	return Clock{Length: length, Left: length}.Resume(now)
}

// Pause holds the clock at the time left.
func (c Clock) Pause() Change { return change.ToClock(store.Clock{Length: c.Length, Left: c.Left}) }

// Resume runs the clock on from the time left.
func (c Clock) Resume(now time.Time) Change {
	return change.ToClock(store.Clock{Length: c.Length, EndsAt: now.Add(c.Left)})
}

// TurnClockOff takes the clock away.
func TurnClockOff() Change { return change.ToClock(store.Clock{}) }

// withdrawHelper ends the code of a second desk or a station, if one is named.
func withdrawHelper(h *hall.State, name string) error {
	if name == "" {
		return nil
	}
	if code, known := h.Helper(name); known {
		h.Remove(code.Secret)
		return nil
	}
	var names []string
	for _, code := range h.Helpers() {
		names = append(names, code.Name)
	}
	return fmt.Errorf("there is no second desk or word judge named “%s”%s", name, words.When(names != nil, ": choose "+words.List(names, "or")))
}
