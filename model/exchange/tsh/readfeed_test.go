package tsh_test

import (
	"strings"
	"testing"

	"wallchart/model/exchange"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/modeltest"
)

const cleanFeed = `newt={"config":{"event_name":"Cup","max_rounds":1},"divisions":[{"name":"A","maxr":0,"players":[null,` +
	`{"id":1,"name":"Ann","rating":1850,"pairings":[2],"scores":[412],"etc":{"p12":[2]}},` +
	`{"id":2,"name":"Ben","rating":0,"pairings":[1],"scores":[-9],"etc":{"p12":[1]}}]}]};`

func TestAFeedIsTheSameHoweverItIsWritten(t *testing.T) {
	for name, edits := range map[string][]string{
		"clean":            nil,
		"undefined":        {"null", "undefined", `"rating":0`, `"rating":undefined`},
		"a hole":           {"null", ""},
		"no place-holder":  {"null,", ""},
		"as people type":   {`"name"`, "\n  name ", `"Ann"`, `'\u0041nn'`, "]}}", ",],},}", "newt=", "// note\nvar newt = /* here */ "},
		"on the window":    {"newt=", "\ufeffwindow.newt="},
		"bare":             {"newt=", " ", "]};", "]}"},
		"numbers as text":  {"[412]", `["412"]`, "1850", `"1850"`},
		"one long line":    {`"config":{`, `"config":{"terms":"` + strings.Repeat("x", 100_000) + `",`},
		"code left unread": {`"config":{`, `"config":{"hook":function(){for(;;){}},`, "]};", "]};\n//# sourceMappingURL=missing.map"},
	} {
		t.Run(name, func(t *testing.T) {
			event, warnings := filetest.Open(t, "tourney.js", strings.NewReplacer(edits...).Replace(cleanFeed))
			modeltest.Equal(t, event.Name+": "+filetest.Story(event.Divisions[0]), "Cup: Ben -9–412 Ann")
			modeltest.Equal(t, event.Divisions[0].Players[0].Rating, 1850)
			filetest.Warned(t, warnings, "")
		})
	}
}

func TestNothingInAFeedIsWorkedOut(t *testing.T) {
	event, warnings := filetest.Open(t, "tourney.js", strings.Replace(cleanFeed, "[412]", "[400+12]", 1))
	modeltest.Equal(t, filetest.Story(event.Divisions[0]), "Ben v Ann")
	filetest.Warned(t, warnings, "not a plain value")
}

func TestAFlawedFeedIsRefusedWithTheCause(t *testing.T) {
	for content, want := range map[string]string{
		"alert(1)":                    "not a tsh feed",
		"newt={divisions:[]}":         "not a tsh feed",
		cleanFeed[:len(cleanFeed)-30]: "cut short",
		"newt={divisions:" + strings.Repeat("[", 50_000):             "damaged",
		strings.Replace(cleanFeed, `"id":2`, `"id":7`, 1):            "“Ben” has the id “7” but is player 2",
		strings.Replace(cleanFeed, `"Ben"`, `who()`, 1):              "player 2 has no plain name",
		strings.Replace(cleanFeed, `"maxr":0`, `"maxr":900`, 1):      "at most 200 rounds",
		"newt={divisions:[" + strings.Repeat("{name:1},", 65) + "]}": "at most 64 divisions",
	} {
		_, _, err := exchange.ReadEvent(filetest.TempFile(t, "tourney.js", content))
		modeltest.Refused(t, err, want)
	}
}
