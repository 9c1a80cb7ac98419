package tsh

import (
	"wallchart/model"
	"wallchart/model/exchange/flaw"
)

// ConfiguredEvent returns the event that a configuration describes, without its divisions.
func ConfiguredEvent(content string) (*model.Tournament, error) {
	c, err := parseConfig(content, "event", &flaw.Notes{})
	if err != nil {
		return nil, err
	}
	return c.event, nil
}
