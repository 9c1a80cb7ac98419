package public

import (
	"math/rand/v2"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/words"
	"wallchart/reports/internal/testevent"
)

func shortEvent(t *testing.T, names ...string) (*model.Tournament, *model.Division) {
	event, d := testevent.New(t, names...)
	event.Settings.Privacy.ShortNames = model.RuledYes
	return event, d
}

func publicNames(event *model.Tournament) (all []string) {
	names := NamesOf(event)
	for _, d := range event.Divisions {
		for _, p := range d.Players {
			all = append(all, names.Of(p.ID))
		}
	}
	return all
}

func TestAlikeNamesGetALetterOrANumber(t *testing.T) {
	event, d := shortEvent(t, "Aisha Murphy", "Aisha Malik", "Ann Lee", "Ann Lim", "Bo Bingo", "Cy Cross", "Di Dunn")
	testevent.AddDivision(t, event, "Bo Bingo")
	d.Players[5].Hidden, d.Players[6].Hidden = true, true
	modeltest.Equal(t, publicNames(event), []string{
		"Aisha Mu.", "Aisha Ma.", "Ann L. (1)", "Ann L. (2)", "Bo Bi. (1)", "Unnamed player (1)", "Unnamed player (2)", "Bo Bi. (2)",
	})
}

func TestNoShortNameIsWholeOrLikeAnother(t *testing.T) {
	pieces := strings.Fields("Ann ann Lee LEE Li A B. O’Neil Zoë Zoe Jr van 陈 伟明 陈伟明 김민수 สมชาย राहुल Иван محمد (Oak) 2 Mary-Jane")
	for seed := range uint64(200) {
		random, event := rand.New(rand.NewPCG(seed, 0)), model.New("Random")
		event.Settings.Schools = true
		d := modeltest.AddDivision(t, event, "A", nil)
		for range 30 {
			name := pieces[random.IntN(len(pieces))]
			for range random.IntN(3) {
				name += []string{" ", " ", ", ", ".", ""}[random.IntN(5)] + pieces[random.IntN(len(pieces))]
			}
			if d.PlayerNamed(name) == nil {
				_, err := d.AddPlayers(model.Player{Name: name})
				modeltest.Must(t, err)
			}
		}
		seen := map[string]bool{}
		for i, short := range publicNames(event) {
			bare, _, _ := strings.Cut(short, " (")
			shown, whole := strings.Join(words.Fold(bare), ""), strings.Join(words.Fold(d.Players[i].Name), "")
			if seen[folded(short)] || bare != unnamed && len(shown) >= len(whole) {
				t.Fatalf("seed %d: %q is published as %q", seed, d.Players[i].Name, short)
			}
			seen[folded(short)] = true
		}
	}
}

func TestAChosenPublicNameIsNeitherWholeNorTaken(t *testing.T) {
	event, d := shortEvent(t, "Ann Lee", "Bo Bingo")
	d.Players[1].PublicName = "Bobby"
	for chosen, problem := range map[string]string{"Annie": "", "Lee, Ann": "the whole name", "bobby": "another player's"} {
		d.Players[0].PublicName = chosen
		if err := NamesOf(event).Check(d.Players[0].ID); problem == "" {
			modeltest.Must(t, err)
		} else {
			modeltest.Refused(t, err, problem)
		}
	}
}

func TestMaskFindsANameHoweverItIsWritten(t *testing.T) {
	event, d := shortEvent(t, "Pillay, Devan", "Zoë Müller", "Ann Lee", "Tan Wei Ming", "陈伟明", "Will", "Sean O'Brien", "Amy B")
	d.Players[2].EnteredAs = "Anne Leigh"
	for text, want := range map[string]string{
		"Anne Leigh and Sean OBrien":        "Ann L. and Sean O.",
		"Devan Pillay to the desk":          "Devan P. to the desk",
		"zoe muller and ANN LEE.":           "Zoë M. and Ann L.",
		"Wei Ming Tan, Lee Ann":             "Tan W. M., Ann L.",
		"请陈伟明到前台":                           "请陈*明到前台",
		"Will and William will play":        "Wi… and William will play",
		"Sean O’Brien's bag, and Amy B too": "Sean O.'s bag, and Am… B. too",
		"Lunch in the Lee Hall":             "Lunch in the Lee Hall",
	} {
		modeltest.Equal(t, NamesOf(event).Mask(text), want)
	}
}
