package text_test

import (
	"strings"
	"testing"

	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/modeltest"
)

func TestTextIsDecoded(t *testing.T) {
	padding := strings.Repeat("Ann\n", 2000)
	for _, test := range []struct{ data, want, warning string }{
		{"", "", ""},
		{"Zoë\r\nBen\r", "Zoë\nBen\n", ""},
		{"\ufeffZoë", "Zoë", ""},
		{"\xff\xfeZ\x00o\x00\xeb\x00", "Zoë", ""},
		{"\xfe\xff\x00Z\x00o\x00\xeb", "Zoë", ""},
		{"O\x92Neil", "O’Neil", "not Unicode"},
		{padding + "Zoë", padding + "Zoë", ""},
		{padding + "Zo\xeb", padding + "Zoë", "not Unicode"},
		{"*M12.11.2016\n*A\nAnn\x00\x00\x00 2457 2\n\x1a", "*M12.11.2016\n*A\nAnn\x00\x00\x00 2457 2\n", ""},
		{"BM Smith 1500, and a long line", "BM Smith 1500, and a long line", ""},
	} {
		var n flaw.Notes
		got, err := text.Decode([]byte(test.data), &n)
		modeltest.Must(t, err)
		modeltest.Equal(t, got, test.want)
		filetest.Warned(t, n.List(), test.warning)
	}
}

func TestOtherKindsOfFileAreNamed(t *testing.T) {
	for data, want := range map[string]string{
		"%PDF-1.4\n":                          "a PDF",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": "a picture",
		"\xff\xd8\xff\xe0\x00\x10JFIF":        "a picture",
		"GIF89a\x01\x00\x01\x00":              "a picture",
		"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1":    "save it as .xlsx",
		"\x1f\x8b\x08\x00":                    "a compressed file",
		`{\rtf1\ansi Ann}`:                    "rich text",
		"A\x00n\x00n\x00\n\x00":               "it is not text", // UTF-16 with no byte order mark
		"\xff\xfe\x00\x00A\x00\x00\x00":       "it is not text", // UTF-32
	} {
		_, err := text.Decode([]byte(data), &flaw.Notes{})
		modeltest.Refused(t, err, want)
	}
}

func TestAListMayBeginWithTheLettersOfAFileSignature(t *testing.T) {
	for _, list := range []string{"MZWANDILE Dube 1500\nAnn 900\n", "CWS Juniors\n", "BMW Club,Ann\n", "MZ\xe9 Dube\n"} {
		if got, err := text.Decode([]byte(list), &flaw.Notes{}); err != nil || !strings.HasPrefix(got, list[:2]) {
			t.Errorf("%q gave %q, %v", list, got, err)
		}
	}
}
