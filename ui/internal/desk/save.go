package desk

import "errors"

// ErrSaving is returned by a Save that finishes in the background. It must call Saved when it does.
var ErrSaving = errors.New("still saving")

// pressAsking answers a question. Once keys are held, Enter belongs to the next slip, and only + saves.
func (l *Line) pressAsking(key Key) {
	switch {
	case key == '+', key == Enter && len(l.Held) == 0:
		l.confirm()
	case (key == Next || key == Previous) && l.OtherRound() >= 0:
		l.moveRound()
	case key == Escape, key == Erase && len(l.Held) == 0:
		l.Step, l.Scores, l.Problem = FirstScore, [2]string{}, ""
	case key == Erase:
		l.Held = l.Held[:len(l.Held)-1]
	default:
		l.Held = append(l.Held, key)
	}
}

// Retry saves again the scores that could not be saved, if there are any.
func (l *Line) Retry() {
	if l.Step == Asking && l.failed {
		l.confirm()
	}
}

func (l *Line) save() {
	scores, _ := l.Typed()
	if err := l.Save(l.Matches[l.Chosen], scores); errors.Is(err, ErrSaving) {
		l.saving = true
	} else {
		l.Saved(err)
	}
}

// Saved tells the line how a save ended.
func (l *Line) Saved(err error) {
	l.saving = false
	if err != nil {
		l.Step, l.Problem, l.failed = Asking, "Not saved: "+err.Error(), true
		return
	}
	l.Clear()
}
