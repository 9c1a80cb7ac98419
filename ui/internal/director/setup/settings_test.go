package setup

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"wallchart/model"
	"wallchart/model/store"
)

// otherValue returns a valid value that a setting does not have in a new event.
func otherValue(s Setting) string {
	switch s.Type {
	case Number:
		return "7"
	case Numbers:
		return "200, 250"
	case Amount:
		return "25.50"
	case Items:
		return "Youth: 45; Under 12: 12.50"
	case Date:
		return "2031-05-06"
	case YesOrNo:
		return Yes
	case OneOf:
		return s.Choices[1].Value
	}
	return "9, 8"
}

func withEverySettingChanged(t *testing.T) (*model.Tournament, Values) {
	values := Values{}
	for _, s := range Settings() {
		values[s.Key] = otherValue(s)
	}
	changed, err := With(model.New("Cup"), values)
	if err != nil {
		t.Fatal(err)
	}
	return changed, values
}

func TestEverySettingIsSavedAndUndone(t *testing.T) {
	t.Setenv("WALLCHART_HOME", t.TempDir())
	_, values := withEverySettingChanged(t)
	path := filepath.Join(t.TempDir(), "Cup.wallchart")
	f, err := store.Create(path, model.New("Cup"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = f.Close() }()
	wantInFile := func(want Values, err error) {
		t.Helper()
		saved, readErr := store.Read(path)
		if err := errors.Join(err, readErr); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, ValuesOf(saved)); diff != "" {
			t.Error(diff)
		}
	}
	wantInFile(values, Set(values).Save(t.Context(), f, store.Desk))
	_, err = f.Undo(store.Desk)
	wantInFile(ValuesOf(model.New("Cup")), err)
}

func TestEveryFieldOfTheModelHasASetting(t *testing.T) {
	changed, _ := withEverySettingChanged(t)
	notSettings := []string{"Seed", "Timetable", "Divisions", "Prizes", "Logo", "RoundSheets", "Choices", "Payments", "Reserves", "Responses", "Contacts"}
	var compare func(now, usual reflect.Value)
	compare = func(now, usual reflect.Value) {
		for i := range now.NumField() {
			switch name := now.Type().Field(i).Name; {
			case slices.Contains(notSettings, name):
			case now.Field(i).Kind() == reflect.Struct:
				compare(now.Field(i), usual.Field(i))
			case reflect.DeepEqual(now.Field(i).Interface(), usual.Field(i).Interface()):
				t.Errorf("no setting changes %s", name)
			}
		}
	}
	compare(reflect.ValueOf(*changed), reflect.ValueOf(*model.New("Cup")))
}

func TestTheManualHasEverySettingWithItsChoices(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/settings.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := regexp.MustCompile("(?m)^\\| `([a-z-]+)` \\|.*").FindAllStringSubmatch(string(manual), -1)
	if len(rows) != len(Settings()) {
		t.Fatalf("the manual has %d settings, and the list %d", len(rows), len(Settings()))
	}
	for i, s := range Settings() {
		if rows[i][1] != string(s.Key) {
			t.Fatalf("the manual has %s where the list has %s", rows[i][1], s.Key)
		}
		for _, c := range s.Choices {
			if !strings.Contains(rows[i][0], "`"+c.Value+"`") {
				t.Errorf("the manual's %s lacks %s", s.Key, c.Value)
			}
		}
	}
}

func TestAnEventLikeAnotherHasAllItsSettingsButItsOwnNameDaysAndID(t *testing.T) {
	earlier, want := withEverySettingChanged(t)
	next, err := Like(earlier, "Next", "2031-01-09", nil)
	if err != nil {
		t.Fatal(err)
	}
	want["playoff-counts"], want["costs"], want["income"] = "no", "", ""
	want["name"], want["first-day"], want["last-day"], want["tournament-id"] = "Next", "2031-01-09", "", ""
	if diff := cmp.Diff(want, ValuesOf(next)); diff != "" {
		t.Error(diff)
	}
}

func TestAChangeOfKindMovesOnlyWhatTheDirectorLeftAlone(t *testing.T) {
	of := func(values ...Values) Values {
		event := model.New("Cup")
		for _, v := range values {
			if err := Set(v).Apply(event); err != nil {
				t.Fatal(err)
			}
		}
		return ValuesOf(event)
	}
	for _, from := range Kinds() {
		for _, to := range Kinds() {
			first, second := Values{"kind": string(from.Name)}, Values{"kind": string(to.Name)}
			if diff := cmp.Diff(of(second), of(first, second)); diff != "" {
				t.Errorf("from %s to %s:\n%s", from.Name, to.Name, diff)
			}
			if got := of(first, Values{"absence": "half"}, second); got["absence"] != "half" || got["absence-margin"] != "50" {
				t.Errorf("from %s to %s, an absence became %s by %s", from.Name, to.Name, got["absence"], got["absence-margin"])
			}
		}
	}
	if got := of(Values{"kind": "club", "association": "wespa"}); got["absence"]+" "+got["absence-margin"]+" "+got["bye-margin"] != "none 0 100" {
		t.Errorf("a club night under WESPA has %v", got)
	}
}

func TestWhatIsGivenWinsOverPresetsAndTwiceIsOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := Values{}
		for _, s := range rapid.SliceOf(rapid.SampledFrom(Settings())).Draw(t, "settings") {
			values[s.Key] = otherValue(s)
			if s.Choices != nil {
				values[s.Key] = rapid.SampledFrom(s.Choices).Draw(t, "choice").Value
			} else if s.Type == YesOrNo {
				values[s.Key] = YesIf(rapid.Bool().Draw(t, "on"))
			}
		}
		once, err := With(model.New("Cup"), values)
		twice, again := With(once, values)
		if err := errors.Join(err, again); err != nil {
			t.Fatal(err)
		}
		for key, value := range values {
			if got := ValuesOf(once)[key]; got != value {
				t.Fatalf("%s is %q, not %q", key, got, value)
			}
		}
		if diff := cmp.Diff(ValuesOf(once), ValuesOf(twice)); diff != "" {
			t.Fatal(diff)
		}
	})
}
