package words

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// suffixes follow a whole name, and so stay last when it is turned round.
var suffixes = []string{"jr", "jnr", "sr", "snr", "ii", "iii", "iv"}

// GivenFirst turns "Tan, Mei" into "Mei Tan". No comma is left.
func GivenFirst(name string) string {
	var parts, endings []string
	for part := range strings.SplitSeq(name, ",") {
		if slices.Contains(suffixes, strings.Join(Fold(part), "")) && len(parts) > 0 {
			endings = append(endings, part)
		} else {
			parts = append(parts, part)
		}
	}
	return strings.Join(strings.Fields(strings.Join(slices.Concat(parts[1:], parts[:1], endings), " ")), " ")
}

// particles stay small inside a name.
var particles = strings.Fields("van von der den de del della di da dos du la le bin binti binte ibn of the and")

// MendCase gives the usual capitals to a name typed in all capitals or none, as in
// "Mei O'Neil-McKay". It returns any other name, or mere initials, as it is.
func MendCase(name string) string {
	lower := strings.ToLower(name)
	if name != lower && (name != strings.ToUpper(name) || utf8.RuneCountInString(name) <= 2) {
		return name
	}
	parts := strings.Fields(lower)
	for i, part := range parts {
		switch {
		case i > 0 && i < len(parts)-1 && slices.Contains(particles, part):
		case i > 0 && slices.Contains([]string{"ii", "iii", "iv", "s/o", "d/o"}, part):
			parts[i] = strings.ToUpper(part)
		default:
			parts[i] = withCapitals([]rune(part))
		}
	}
	return strings.Join(parts, " ")
}

// withCapitals raises each letter that begins a part of a word, but not the s of "Mary's".
func withCapitals(word []rune) string {
	start := 0
	for i, r := range word {
		switch before := string(word[start:i]); {
		case r == '\'' || r == '’' || unicode.IsMark(r):
		case !unicode.IsLetter(r):
			start = i + 1
		case before == "" || before == "Mc" || i == start+2 && strings.ContainsRune("'’", word[i-1]):
			word[i] = unicode.ToTitle(r)
		}
	}
	return string(word)
}

var onlyBye = regexp.MustCompile(`(?i)^[^\pL]*z*[^\pL]*bye[^\pL]*$`)

// OnlyBye reports whether a name can only be the bye, as “Zz Bye” and “Bye 2” can.
func OnlyBye(name string) bool { return onlyBye.MatchString(name) }
