package model_test

import (
	"testing"

	"wallchart/model"
)

func TestCleanText(t *testing.T) {
	want(t, model.CleanText(" Nguye\u0302\u0303n\r\n\x00Thị\u200b \xff"), "Nguyễn Thị \ufffd")
}
