package reports

import "wallchart/model"

func prospectMarks(*model.Division, int, bool) (marks map[model.PlayerID]string, key string) {
	return nil, ""
}
