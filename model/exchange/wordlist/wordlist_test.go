package wordlist_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	xunicode "golang.org/x/text/encoding/unicode"

	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/wordlist"
	"wallchart/model/modeltest"
)

func accepts(t *testing.T, list *wordlist.List, typed string) bool {
	t.Helper()
	play, err := wordlist.ParsePlay(typed)
	modeltest.Must(t, err)
	return list.Accepts(play)
}

func TestAListIsTheSameHoweverItIsSaved(t *testing.T) {
	const plain = "AA\nCAFÉ\nQI\nZA\n"
	utf16, err := xunicode.UTF16(xunicode.LittleEndian, xunicode.UseBOM).NewEncoder().String(plain)
	modeltest.Must(t, err)
	for name, content := range map[string]string{
		"plain": plain, "UTF-16": utf16, "a mark": "\ufeff" + plain, "Windows": strings.ReplaceAll(plain, "\n", "\r\n"),
		"any case and order":      "za\nQi\ncafe\u0301\naa\nAA",
		"comments and gaps":       "# Sample\n\n  AA  \n#XX\nCAFÉ # a loan\n\n\nQI#\nZA\n",
		"definitions":             "AA\ta word for lava [n -S]\nCAFÉ\ta place\nQI\tlife force\nZA\tpizza, caf\xe9 food\n",
		"definitions after space": "aa a word for lava\ncafé a place\nqi life force\nza pizza\n",
		"a title":                 "Sample Words (2031). 4 words. Words only.\n\n" + plain,
		"a title with a number":   "SW31 word list\n" + plain,
		"a title of one word":     "SW31\n" + plain + "\x1a",
		"capitalised definitions": "Aa rough lava\nCafé a place\nQi life force\nZa pizza\n",
		"what no tile spells":     plain + "qi's\nx-ray\n",
	} {
		t.Run(name, func(t *testing.T) {
			list, _, err := wordlist.Read(filetest.TempFile(t, "Sample.txt", content))
			modeltest.Must(t, err)
			modeltest.Equal(t, fmt.Sprint(list.Name, list.Size(), accepts(t, list, "aa, Café  qi\tZA")), fmt.Sprint("Sample", 4, true))
			for _, typed := range []string{"sample", "lava", "xx", "cafe", "q", "qi zaa", "zaa qi"} {
				modeltest.Equal(t, accepts(t, list, typed), false)
			}
		})
	}
}

func TestWhatIsNotAWordListIsRefusedWithTheReason(t *testing.T) {
	for content, want := range map[string]string{
		"":                          "no words",
		"# nothing\n":               "no words",
		"%PDF-1.4\n":                "it is a PDF",
		"SQLite format 3\x00more":   "a tournament or other database",
		"PK\x03\x04torn":            "zipped",
		"\x00\x01\x02\x03abc":       "it is not text",
		"Name,Rating\nAgram,1800\n": "line 2: “Agram,1800” is not a word",
		"NICK NAME RAT\nAAGR SGP Ann Agram 120 1850\nBBIN ENG Ben Bingo 40 1500\n": "a rating list",
		"Ann\tAgram\nBen\tBingo\n": "names",
		"AA AAH\nAB ABA\n":         "several words a line",
		"aa aah\nab aba\nad add\nae aeon\nag age\nah aha\nai aid\nal ale\n": "several words a line",
		"AA\nAB+\n":              "line 2: “AB+” is not a word",
		"AA\nCAF\xc9\n":          "save it again as UTF-8",
		"AA\rAB\rQI\r":           "carriage return alone",
		"Ann Agram\nBen Bingo\n": "names",
		"hello there":            "sentences",
		"we meet at the hall\nat nine and play\nuntil the\nlast game\n": "sentences",
		"AA\n-\n--\n...\n":           "most of its lines",
		strings.Repeat("AA ", 1<<16): "one word a line",
	} {
		_, _, err := wordlist.Read(filetest.TempFile(t, "list.txt", content))
		modeltest.Refused(t, err, "cannot read list.txt")
		modeltest.Refused(t, err, want)
	}
	huge := filetest.TempFile(t, "huge.txt", "AA\n")
	modeltest.Must(t, os.Truncate(huge, 65<<20))
	_, _, err := wordlist.Read(huge)
	modeltest.Refused(t, err, "limit of 64 MB")
}

func TestASlipOfTheFingerGetsNoVerdict(t *testing.T) {
	for typed, want := range map[string]string{" , ": "type the words", "qi z4": "“z4” is not all letters", "qu?z": "type a blank as the letter"} {
		_, err := wordlist.ParsePlay(typed)
		modeltest.Refused(t, err, want)
	}
}

func TestARealDictionaryAgreesWithASet(t *testing.T) {
	const path = "/usr/share/dict/british-english-huge"
	content, err := os.ReadFile(path)
	if err != nil {
		t.Skip("this needs Debian's wbritish-huge")
	}
	list, warnings, err := wordlist.Read(path)
	modeltest.Must(t, err)
	filetest.Warned(t, warnings, "apostrophe")
	known := map[string]bool{}
	for word := range strings.FieldsSeq(strings.ToUpper(string(content))) {
		if !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) {
			known[word] = true
		}
	}
	modeltest.Equal(t, list.Size(), len(known))
	for word := range known {
		if !list.Accepts(wordlist.Play{word}) || list.Accepts(wordlist.Play{word, word + "S"}) != known[word+"S"] {
			t.Fatalf("%s or its plural is misjudged", word)
		}
	}
}

func FuzzWordList(f *testing.F) {
	filetest.Fuzz(f, func(t *testing.T, data []byte) {
		if list, err := wordlist.Parse(strings.NewReader(string(data)), &flaw.Notes{}); err == nil && list.Size() == 0 {
			t.Error("an empty list was taken")
		}
	}, "Sample word list\n\nAA lava\nqi\t# life\nZA\nza's\n")
}

func BenchmarkWordList(b *testing.B) {
	random, all := rand.New(rand.NewPCG(1, 2)), make([]string, 280_000)
	for i := range all {
		letters := make([]byte, 5+random.IntN(9))
		for k := range letters {
			letters[k] = 'A' + byte(random.IntN(26))
		}
		all[i] = string(letters)
	}
	sorted := slices.Sorted(slices.Values(all))
	for name, content := range map[string]string{
		"sorted": strings.Join(sorted, "\r\n"), "shuffled in lower case": strings.ToLower(strings.Join(all, "\n")),
		"with definitions": strings.Join(sorted, "\ta made-up word, with a definition of the usual length [n -S]\n"),
	} {
		b.Run(name, func(b *testing.B) {
			path := filetest.TempFile(b, "list.txt", content)
			b.ReportAllocs()
			for b.Loop() {
				_, _, err := wordlist.Read(path)
				modeltest.Must(b, err)
			}
		})
	}
}
