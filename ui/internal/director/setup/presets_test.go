package setup

import (
	"testing"

	"wallchart/model"
	"wallchart/model/rating"
)

func TestEveryPresetNamesARatingSystemAndIsValid(t *testing.T) {
	for _, a := range associations {
		event := model.New("Open")
		if err := Set(Values{"association": string(a.name)}).Apply(event); err != nil {
			t.Fatal(err)
		}
		if rating.Of(event).Name != a.system || SubmissionOf(event) != a.takes || event.Settings.ByeMargin != a.margin || event.Validate() != nil {
			t.Errorf("%s gave %+v", a.name, event)
		}
	}
}
