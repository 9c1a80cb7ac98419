package hall

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wallchart/model"
)

// Secret is the text of a code: twelve random consonants, which give nearly 52 bits. It has no digits, so
// that a phone needs only one keyboard for it, and no vowels, so that it spells no word.
type Secret string

const (
	alphabet     = "BCDFGHJKMNPQRSTVWXYZ"
	secretLength = 12
)

func newSecret() Secret {
	const fair = 256 - 256%len(alphabet) // a byte from here up would favour the first letters
	letters := make([]byte, 0, secretLength)
	for len(letters) < secretLength {
		var random [1]byte
		_, _ = rand.Read(random[:]) // it never fails
		if int(random[0]) < fair {
			letters = append(letters, alphabet[int(random[0])%len(alphabet)])
		}
	}
	return Secret(letters)
}

// Spaced returns the code in groups of four, for reading and typing.
func (s Secret) Spaced() string {
	var groups []string
	for group := range slices.Chunk([]byte(s), 4) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

// Code is the password of one player, or of one helper: a second desk, or a station of the word judge.
type Code struct {
	Secret Secret
	// Player is 0 for a helper.
	Player model.PlayerID
	// Name is the helper's name, or that in the player's Identity.
	Name string
	// Judge is set for a station, which can do nothing but judge words.
	Judge bool
}

// Post says what a helper's code is for.
func (c Code) Post() string {
	if c.Judge {
		return "word judge"
	}
	return "second desk"
}

// Holder returns the player whose code it is. While they are not in the tournament, as after an undo, the
// code opens nothing, and it never passes to anyone else.
func (c Code) Holder() model.Identity { return model.Identity{ID: c.Player, Name: c.Name} }

// Find returns the code that was typed, in any letter case and grouping.
func (s *State) Find(typed string) (Code, bool) {
	letters := []byte(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, typed))
	for _, code := range s.Codes {
		if subtle.ConstantTimeCompare([]byte(code.Secret), letters) == 1 {
			return code, true
		}
	}
	return Code{}, false
}

// Secrets returns the codes of the tournament's players. A stand-by has the same one in every division.
func (s *State) Secrets(t *model.Tournament) map[model.PlayerID]Secret {
	held := make(map[model.Identity]Secret, len(s.Codes))
	for _, code := range s.Codes {
		held[code.Holder()] = code.Secret
	}
	secrets := make(map[model.PlayerID]Secret, len(s.Codes))
	for _, d := range t.Divisions {
		for i := range d.Players {
			if p := &d.Players[i]; p.Visitor {
				secrets[p.ID] = held[t.Entries(p.Identity())[0].Player.Identity()]
			} else {
				secrets[p.ID] = held[p.Identity()]
			}
		}
	}
	return secrets
}

// HasPlayerCodes reports whether players have been given codes.
func (s *State) HasPlayerCodes() bool {
	return slices.ContainsFunc(s.Codes, func(c Code) bool { return c.Player != 0 })
}

// Helpers returns the codes of the second desks and the stations.
func (s *State) Helpers() []Code {
	return slices.DeleteFunc(slices.Clone(s.Codes), func(c Code) bool { return c.Player != 0 })
}

// Helper returns the code of the helper with that name, in any letter case.
func (s *State) Helper(name string) (Code, bool) {
	for _, code := range s.Helpers() {
		if model.NameKey(code.Name) == model.NameKey(name) {
			return code, true
		}
	}
	return Code{}, false
}

// MakeCodes gives a code to each player who has none.
func (s *State) MakeCodes(t *model.Tournament) {
	known := s.Secrets(t)
	for _, d := range t.Divisions {
		for i := range d.Players {
			if p := &d.Players[i]; known[p.ID] == "" && (!p.Visitor || t.Entries(p.Identity())[0].Player == p) {
				s.Codes = append(s.Codes, Code{Secret: newSecret(), Player: p.ID, Name: p.Identity().Name})
			}
		}
	}
}

// Replace gives a code a new secret, and drops the claims made with the old one.
func (s *State) Replace(t *model.Tournament, old Secret) (Secret, error) {
	i := slices.IndexFunc(s.Codes, func(c Code) bool { return c.Secret == old })
	if i < 0 {
		return "", errors.New("that code is no longer in use")
	}
	s.Codes[i].Secret = newSecret()
	for _, e := range t.Entries(s.Codes[i].Holder()) {
		s.Drop(func(slip *Slip) bool { return slip.Claim && slip.Game.Players[0] == e.Player.Identity() })
	}
	return s.Codes[i].Secret, nil
}

// AddHelper makes a code for a second desk. The history shows that name beside the results entered with it.
func (s *State) AddHelper(name string) (Code, error) { return s.add(Code{Name: name}) }

// AddStation makes a code for a station of the word judge. The log shows that name beside its challenges.
func (s *State) AddStation(name string) (Code, error) { return s.add(Code{Name: name, Judge: true}) }

func (s *State) add(code Code) (Code, error) {
	code.Secret, code.Name = newSecret(), model.CleanText(code.Name)
	if code.Name == "" || utf8.RuneCountInString(code.Name) > model.MaxNameLength {
		return Code{}, fmt.Errorf("a %s needs a name of at most %d characters", code.Post(), model.MaxNameLength)
	}
	if other, taken := s.Helper(code.Name); taken {
		return Code{}, fmt.Errorf("there is already a %s named %s", other.Post(), other.Name)
	}
	s.Codes = append(s.Codes, code)
	return code, nil
}

// Remove deletes a code.
func (s *State) Remove(secret Secret) {
	s.Codes = slices.DeleteFunc(s.Codes, func(c Code) bool { return c.Secret == secret })
}
