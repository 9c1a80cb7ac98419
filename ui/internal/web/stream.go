package web

import (
	"fmt"
	"io"
	"net/http"
	"strconv"

	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/reports/site"
)

// These routes are for broadcast tools and streaming software.

// allowAnyOrigin is for public data, which broadcast tools read from pages of their own.
func allowAnyOrigin(w http.ResponseWriter) { w.Header().Set("Access-Control-Allow-Origin", "*") }

func (s *Server) feed(w http.ResponseWriter, r *http.Request) {
	allowAnyOrigin(w)
	r.SetPathValue("file", site.FeedFile)
	s.publicFile(w, r)
}

func (s *Server) eventJSON(w http.ResponseWriter, r *http.Request) {
	allowAnyOrigin(w)
	s.show(w, r, jsonType, func(snap *snapshot, _ *hall.State) (*page, error) {
		return s.cache.page(snap, "/api/event", "", snap.site.WriteJSON)
	})
}

func (s *Server) overlay(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	asked := site.Overlay{Division: query.Get("division"), Show: site.OverlayPart(query.Get("show"))}
	asked.Table, _ = strconv.Atoi(r.PathValue("table")) // CheckOverlay refuses 0
	s.show(w, r, htmlType, func(snap *snapshot, _ *hall.State) (*page, error) {
		if err := snap.site.CheckOverlay(asked); err != nil {
			return nil, refusal{http.StatusNotFound, words.Capital(err.Error()) + "."}
		}
		write := func(w io.Writer) error { return snap.site.WriteOverlay(w, asked) }
		// A visitor can ask for any number of these, so only the latest of each kind is kept.
		return s.cache.page(snap, "/overlay/"+string(asked.Show), fmt.Sprint(asked), write)
	})
}
