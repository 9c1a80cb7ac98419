package setup

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/money"
	"wallchart/model/words"
)

// Type is the sort of value that a setting takes, which chooses its control.
type Type int

// The types.
const (
	Text Type = iota
	Number
	Numbers
	Date
	YesOrNo
	OneOf
	Amount
	// Items are a list of names with amounts.
	Items
)

// Yes and No are the values of a YesOrNo.
const (
	Yes = "yes"
	No  = "no"
)

// Field reads and writes the place in a tournament where a setting is kept, as text.
type Field struct {
	Type Type
	// Choices are the values of a OneOf.
	Choices []Choice
	Get     func(*model.Tournament) string
	set     func(t *model.Tournament, value string) error
	copy    func(to, from *model.Tournament)
}

// Choice is one value of a OneOf. Its Help, if it has any, replaces the setting's.
type Choice struct {
	Value, Title, Help string
	// kept is the value that the model keeps for it.
	kept string
}

func newField[T any](kind Type, at func(*event) *T, format func(T) string, parse func(string) (T, error)) Field {
	return Field{
		Type: kind,
		Get:  func(t *event) string { return format(*at(t)) },
		copy: func(to, from *event) { *at(to) = *at(from) },
		set: func(t *event, text string) error {
			value, err := parse(text)
			if err == nil {
				*at(t) = value
			}
			return err
		},
	}
}

// then has follow run each time that the field's value changes.
func (f Field) then(follow func(before, t *event) error) Field {
	set := f.set
	f.set = func(t *event, value string) error {
		before := *t
		if err := set(t, value); err != nil || f.Get(t) == f.Get(&before) {
			return err
		}
		return follow(&before, t)
	}
	return f
}

func text(at func(*event) *string) Field {
	return newField(Text, at, model.CleanText, func(text string) (string, error) { return text, nil })
}

func day(at func(*event) *model.Date) Field {
	format := func(date model.Date) string { return string(date) }
	return newField(Date, at, format, func(text string) (model.Date, error) { return model.Date(text), model.Date(text).Check() })
}

func parseNumber(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return 0, fmt.Errorf("“%s” is not a whole number from 0 up", text)
	}
	return n, nil
}

func number(at func(*event) *int) Field { return newField(Number, at, strconv.Itoa, parseNumber) }

// optionalNumber is blank for 0.
func optionalNumber(at func(*event) *int) Field {
	return newField(Number, at, words.UnlessZero, func(text string) (int, error) { return parseNumber(cmp.Or(text, "0")) })
}

// thousands matches "1,000" or "50,100", either of which may be one number or two.
var thousands = regexp.MustCompile(`\b\d\d?,\d{3}\b`)

func numbers(at func(*event) *[]int) Field {
	return newField(Numbers, at, words.Numbers, func(text string) (list []int, err error) {
		if unclear := thousands.FindString(text); unclear != "" {
			return nil, fmt.Errorf("“%s” could be one number or two: leave out the comma, or put a space after it", unclear)
		}
		for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
			n, err := parseNumber(word)
			if err != nil {
				return nil, err
			}
			list = append(list, n)
		}
		return list, nil
	})
}

// amount is blank for 0. A currency sign typed with it becomes the event's, if the event may still change.
func amount(at func(*event) *model.Cents) Field {
	f := newField(Amount, at, func(c model.Cents) string { return words.When(c != 0, c.String()) }, nil)
	f.set = func(t *event, text string) error {
		value, sign, err := money.Read(text, t.Settings.Currency)
		if err != nil {
			return err
		}
		*at(t) = value
		return booking.AdoptCurrency(t, sign)
	}
	return f
}

func items(at func(*event) *[]model.Item) Field {
	f := newField(Items, at, booking.ItemsText, nil)
	f.set = func(t *event, text string) (err error) {
		*at(t), err = booking.ParseItems(t, text)
		return err
	}
	return f
}

// YesIf returns the value of a YesOrNo.
func YesIf(on bool) string {
	if on {
		return Yes
	}
	return No
}

func yesOrNo(at func(*event) *bool) Field { return newField(YesOrNo, at, YesIf, parseYesOrNo) }

func parseYesOrNo(text string) (bool, error) {
	switch strings.ToLower(text) {
	case Yes, "true", "on", "1":
		return true, nil
	case No, "false", "off", "0":
		return false, nil
	}
	return false, fmt.Errorf("“%s” is neither yes nor no", text)
}

// ruling is a YesOrNo that follows the kind of event until it is set. is reads it either way.
func ruling(at func(*event) *model.Override, is func(*event) bool) Field {
	f := newField(YesOrNo, at, nil, func(text string) (model.Override, error) {
		on, err := parseYesOrNo(text)
		return model.Override(YesIf(on)), err
	})
	f.Get = func(t *event) string { return YesIf(is(t)) }
	return f
}

func option[T ~string](value, title string, kept T) Choice {
	return Choice{Value: value, Title: title, kept: string(kept)}
}

// oneOf reads a value that is not among the options, such as an empty one, as the first.
func oneOf[T ~string](at func(*event) *T, options ...Choice) Field {
	format := func(kept T) string {
		return options[max(0, slices.IndexFunc(options, func(o Choice) bool { return T(o.kept) == kept }))].Value
	}
	f := newField(OneOf, at, format, func(text string) (T, error) {
		var values []string
		for _, o := range options {
			if strings.EqualFold(text, o.Value) {
				return T(o.kept), nil
			}
			values = append(values, o.Value)
		}
		return "", fmt.Errorf("“%s” is not %s", text, words.List(values, "or"))
	})
	f.Choices = options
	return f
}
