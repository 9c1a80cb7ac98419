package slips

import (
	"fmt"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/resultfile"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// Imported says what a file of results held.
type Imported struct {
	// Games counts the rows that were taken, and SetAside those that wait in the inbox.
	Games, SetAside int
	Warnings        []flaw.Warning
}

// Import records the games of the file called name, or those of one division, as one step, and fills in report.
// Odd scores are taken with a warning. Without correct, a different result fails with model.ErrHasResult.
func Import(name string, file *resultfile.Results, division string, correct bool, report *Imported) director.Change {
	name = model.CleanText(name)
	return change.ToAll(func(w *store.Writer) error {
		*report = Imported{}
		err := w.Edit(func(t *model.Tournament) (err error) {
			report.Games, report.Warnings, err = file.Import(t, division, correct, func(row resultfile.Row) bool {
				slip := slipOfRow(name, row)
				if _, g, err := slip.Game.In(t); err == nil {
					slip.Replaces = hall.ResultOf(g) // the file refuses a change that was not asked for
				} else if !row.Mislabelled { // the row pairs its players too
					w.Hall().Drop(func(old *hall.Slip) bool { return !old.Claim && mends(&slip, old) })
					return true
				}
				if answer(t, w.Hall(), slip).Verdict == SetAside && row.Mislabelled {
					report.SetAside++
					return false
				}
				return true
			})
			return err
		})
		if err != nil {
			return err
		}
		return w.EndStep(store.Desk, "Results from "+name)
	})
}

func slipOfRow(file string, row resultfile.Row) hall.Slip {
	return hall.Slip{
		ID: hall.NewSlipID(), Game: row.Division.Fixture(row.Round, &row.Game), Keys: fmt.Sprintf("%s, line %d", file, row.Line),
		Sure: true, Entry: hall.Entry{Outcome: model.Played, Scores: hall.ResultOf(&row.Game).Scores},
	}
}
