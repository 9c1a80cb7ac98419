package planning_test

import (
	"reflect"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/pairing"
	"wallchart/pairing/option"
	"wallchart/pairing/planning"
)

func TestEveryOptionSetInAFormIsReadBack(t *testing.T) {
	d := newDivision(t, 4, "")
	for _, info := range pairing.Methods() {
		for i := range info.Options {
			values := planning.OptionValues(d, model.Method{Name: info.Name})
			switch v := &values[i]; v.Kind {
			case option.Switch:
				v.On = true
			case option.Choice:
				v.Chosen = v.Choices[len(v.Choices)-1]
			case option.Number:
				modeltest.Must(t, v.SetText(" 2 "))
			case option.Series:
				modeltest.Must(t, v.SetText("3, 3 / 5"))
			}
			m, err := planning.MethodWith(info.Name, values)
			modeltest.Must(t, err)
			if got := planning.OptionValues(d, m); !reflect.DeepEqual(got, values) {
				t.Errorf("%s reads back as %+v, want %+v", m, got[i], values[i])
			}
			wantText(t, pairing.Describe(m), info.Title, values[i].Title)
		}
	}
}

func TestAFormNamesTheOptionThatIsMistyped(t *testing.T) {
	v := planning.OptionValues(newDivision(t, 4, ""), model.Method{Name: "progressive", Options: "group=6"})[0]
	for _, text := range []string{"six", "1", "4/4", "4.5"} {
		wantText(t, v.SetText(text), "“Group size” needs a number from 2 to 200")
	}
	if modeltest.Must(t, v.SetText("")); v.Numbers != nil {
		t.Errorf("an empty field leaves %v", v.Numbers)
	}
}
