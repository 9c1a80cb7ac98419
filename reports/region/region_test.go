package region

import (
	"strings"
	"testing"

	"wallchart/model"
)

func TestAMacsRegionOverridesItsLanguage(t *testing.T) {
	for setting, want := range map[string]string{
		"en_US\n": "US", "en_US@rg=sgzzzz\n": "SG", "en_GB@calendar=buddhist;rg=thzzzz": "TH", "en_CA@currency=USD": "CA",
		"zh-Hans_SG": "SG", "zh_Hant_HK": "HK", "en": "", "": "", "en_US@rg=": "US",
	} {
		if got := strings.ToUpper(ofAppleLocale(setting)); got != want {
			t.Errorf("%q is in %q", setting, got)
		}
	}
}

func TestPaperFollowsTheRegion(t *testing.T) {
	for region, want := range map[string]model.Paper{"US": model.Letter, "ca": model.Letter, "SG": model.A4, "": model.A4} {
		if got := paperOf(region); got != want {
			t.Errorf("%q uses %s", region, got)
		}
	}
}
