package money

import (
	"testing"

	"wallchart/model"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]model.Cents{
		"": 0, " 0 ": 0, "50": 5000, "12.5": 1250, ".05": 5, "$1,250.50": 125050, "S$ 20": 2000, "Rs.50": 5000,
		"12,50 €": 1250, "1.250,50": 125050, "1 250": 125000, "1,250": 125000, "₹1,00,000": 10000000,
		"£60": 6000, "25,50": 2550, "60 GBP": 6000, "150 kr": 15000, "19.989999999999998": 1999, "8.1000000000000014": 810,
	} {
		if got, err := Parse(text); got != want || err != nil {
			t.Errorf("%q is %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"-5", "$-5", "$", "a cup", "5k", "1.250", "0,500", "1,2345", "1e3", "5 0", "1..2", "40 due", "33.333333333333", "99999999999999999999"} {
		if got, err := Parse(text); err == nil {
			t.Errorf("%q was read as %d", text, got)
		}
	}
}

func TestMoneyIsWrittenAndReadBack(t *testing.T) {
	event := model.New("Test Open")
	for _, c := range []struct {
		currency string
		amount   model.Cents
		want     string
	}{
		{"$", 0, ""}, {"$", 5, "$0.05"}, {"S$", 125000, "S$1,250"}, {"RM", 1250, "RM 12.50"},
		{"Rs.", 100, "Rs. 1"}, {"", 123456789, "1,234,567.89"}, {"บาท", 10000, "บาท 100"},
	} {
		event.Settings.Currency = c.currency
		got := UnlessZero(event, c.amount)
		if back, err := Parse(got); got != c.want || back != c.amount || err != nil {
			t.Errorf("%d is written %q and read as %d, %v; want %q", c.amount, got, back, err, c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"$1,250.50", "12,50 €", "1.250,5", "-1"} {
		f.Add(seed)
	}
	event := model.New("Test Open")
	f.Fuzz(func(t *testing.T, text string) {
		amount, err := Parse(text)
		if err != nil {
			return
		}
		if back, err := Parse(UnlessZero(event, amount)); amount < 0 || back != amount || err != nil {
			t.Errorf("%q is %d, which reads back as %d, %v", text, amount, back, err)
		}
	})
}

func TestMoneyThatChangesHandsHasNoStrayWordOrOtherCurrency(t *testing.T) {
	for _, c := range []struct {
		currency, text string
		taken          bool
	}{
		{"£", "£60", true}, {"£", "60", true}, {"£", "gbp 60", true}, {"S$", "$60", true}, {"$", "US$60", true}, {"บาท", "บาท 60", true},
		{"RM", "MYR60", true}, {"£", "€60", false}, {"S$", "US$60", false}, {"£", "owes 60", false}, {"", "due 60", false},
	} {
		event := model.New("Test Open")
		event.Settings.Currency = c.currency
		if got, err := ReadIn(event, c.text); (err == nil) != c.taken || c.taken && got != 6000 {
			t.Errorf("in %s, %q is %d, %v", c.currency, c.text, got, err)
		}
	}
}
