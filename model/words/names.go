package words

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// Spellings has the letters and punctuation that Unicode does not split into a letter and an accent, each
// followed by its spelling in ASCII.
var Spellings = []string{
	"ß", "ss", "æ", "ae", "Æ", "Ae", "œ", "oe", "Œ", "Oe", "ø", "o", "Ø", "O", "þ", "th", "Þ", "Th",
	"đ", "d", "Đ", "D", "ð", "d", "Ð", "D", "ł", "l", "Ł", "L", "ħ", "h", "Ħ", "H", "ı", "i",
	"ŋ", "ng", "Ŋ", "Ng", "ɛ", "e", "Ɛ", "E", "ɔ", "o", "Ɔ", "O",
	"’", "'", "‘", "'", "ʻ", "'", "ʼ", "'", "“", `"`, "”", `"`, "‐", "-", "–", "-", "—", "-",
}

var asciiSpellings = strings.NewReplacer(Spellings...)

// WithoutAccents spells Latin letters in ASCII and leaves other scripts alone.
func WithoutAccents(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if r >= 0x300 && r <= 0x36f {
			return -1
		}
		return r
	}, asciiSpellings.Replace(norm.NFKD.String(text)))
}

// Fold returns the words of a name as a search compares them: in lower case,
// without accents or punctuation.
func Fold(text string) []string {
	text = strings.ToLower(strings.ReplaceAll(WithoutAccents(text), "'", ""))
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
}

// Sort orders items by name as a directory does: Ánh among the As, Łukasz among
// the Ls, and "Year 9" before "Year 10".
func Sort[T any](items []T, name func(T) string) {
	collator := collate.New(language.Und, collate.Loose, collate.Numeric)
	slices.SortStableFunc(items, func(a, b T) int { return collator.CompareString(name(a), name(b)) })
}

// suffixes stay at the end of a name when GivenFirst reorders it.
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

// particles stay in lower case in the middle of a name.
var particles = strings.Fields("van von der den de del della di da dos du la le bin binti binte ibn of the and")

// MendCase gives the usual capitals to a name typed in all capitals or none, as in "Mei O'Neil-McKay". It
// leaves alone any other name, and initials such as "JJ".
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

// withCapitals capitalises the first letter of each part of a word, but not the s of "Mary's".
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

// FileName turns any text into a name, without an extension, that every system
// accepts for a file or a folder. It has at most about 60 characters.
func FileName(text string) string {
	const longest = 60
	runes := []rune(strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, text))
	runes = runes[:min(len(runes), longest)]
	// Systems limit a name to 255 bytes, which must hold a date and an extension too.
	for len(string(runes)) > 3*longest {
		runes = runes[:len(runes)-1]
	}
	name := strings.Trim(string(runes), " .-")
	stem, _, _ := strings.Cut(strings.ToUpper(name), ".")
	windowsDevices := []string{"", "CON", "PRN", "AUX", "NUL", "COM", "LPT"}
	if slices.Contains(windowsDevices, strings.TrimRight(stem, "0123456789")) && len(stem) <= 4 {
		return strings.TrimSpace("Tournament " + name)
	}
	return name
}
