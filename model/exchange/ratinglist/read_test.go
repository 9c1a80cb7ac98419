package ratinglist_test

import (
	"testing"

	"wallchart/model"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/ratinglist"
	"wallchart/model/modeltest"
)

func TestRatingListsInCSV(t *testing.T) {
	for header, wespa := range map[string]bool{"Name,Rating,Country": false, "Name,WESPA rating,Country": true} {
		list, _, err := ratinglist.Read(filetest.TempFile(t, "list.csv", header+"\nMei Tan,1850,SGP"))
		modeltest.Must(t, err)
		modeltest.Equal(t, list.IsWESPA(), wespa)
		modeltest.Equal(t, list.Complete("m", 9), []ratinglist.Rated{{Name: "Mei Tan", Country: "SGP", Rating: 1850}})
	}
	_, _, err := ratinglist.Read(filetest.TempFile(t, "list.csv", "Name\nMei Tan"))
	modeltest.Refused(t, err, "no ratings")
}

func TestWESPAListGivesCareers(t *testing.T) {
	list, _, err := ratinglist.Read(filetest.TempFile(t, "latest.txt", "NICKstateNAME   x.tou 20260823\nANLE SGP Ann Lee               222 1931 20181209  63  M **\n"))
	modeltest.Must(t, err)
	found, _ := list.Match("ann lee")
	p := model.Player{Rating: 1500}
	list.Give(&p, *found)
	modeltest.Equal(t, p, model.Player{Rating: 1500, WESPARating: 1931, Country: "SGP", WESPACareer: model.Career{Games: 222, GamesKnown: true, Deviation: 63, LastPlayed: "2018-12-09"}})
}

func FuzzRatingList(f *testing.F) {
	filetest.Fuzz(f, func(t *testing.T, data []byte) {
		list, _, err := ratinglist.Read(filetest.TempFile(t, "list.txt", string(data)))
		if err != nil {
			return
		}
		for _, p := range list.All() {
			if exact, near := list.Match(p.Name); exact == nil && len(near) < 2 || p.Rating < 0 || p.Rating > model.MaxRating {
				t.Errorf("%v is not found, or is out of range", p)
			}
		}
	}, wespaList, "Name,WESPA\nMei Tan,1850\n")
}
