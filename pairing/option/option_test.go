package option_test

import (
	"fmt"
	"slices"
	"testing"

	"wallchart/pairing/option"
)

func TestValuesAreWrittenInOneSpelling(t *testing.T) {
	bestOf := option.Option{Name: "best-of", Kind: option.Series, Default: "1", Least: 1, Most: 9}
	offered, values := []option.Option{option.Lag, option.Since, option.Apart, bestOf}, option.Values{}
	for _, word := range []string{"best-of=3,05", "apart", "lag=01"} {
		if err := values.Read("test", offered, word); err != nil {
			t.Fatal(err)
		}
	}
	if got := values.Write(offered); got != "lag=1 apart best-of=3/5" {
		t.Errorf("the options are written %q", got)
	}
	if values.Has(option.Since) || values.Number(option.Since) != 1 || !slices.Equal(values.Series(bestOf), []int{3, 5}) {
		t.Errorf("since is %d and best-of %v", values.Number(option.Since), values.Series(bestOf))
	}
}

func TestABadWordIsRefusedAndNotKept(t *testing.T) {
	for word, want := range map[string]string{
		"gibson":  "“gibson” is not an option of test, which takes lag, apart and bye",
		"lag=201": "“lag=201” needs a number from 0 to 200, as in lag=0",
		"lag=1/2": "“lag=1/2” needs a number from 0 to 200, as in lag=0",
		"apart=":  "the option apart takes no value: write just “apart”",
		"bye":     "“bye” is not a choice: bye can be lowest or phantom",
	} {
		values := option.Values{}
		err := values.Read("test", []option.Option{option.Lag, option.Apart, option.Bye}, word)
		if fmt.Sprint(err) != want || len(values) > 0 {
			t.Errorf("%s gives %v and %v, want %s", word, err, values, want)
		}
	}
}
