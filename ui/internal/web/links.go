package web

import (
	"cmp"
	"strings"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/reports"
)

// Links returns where printed QR codes lead. The poster's is the published site
// if it has an address, since that needs no hall Wi-Fi. Before the pages have
// ever been served, the hall's address is the one they would have now.
func Links(t *model.Tournament, h *hall.State) reports.Links {
	served, published := h.Address, h.Publishing.Address
	if served == "" && published == "" {
		served = addressOf(cmp.Or(hostAmong(Networks(), h.Host, ""), ThisComputer), firstPort)
	}
	links := reports.Links{Event: cmp.Or(published, served), InHall: published == "", Players: map[model.PlayerID]reports.PlayerLink{}}
	secrets := h.Secrets()
	for _, d := range t.Divisions {
		for _, p := range d.Players {
			if secret := secrets[p.ID]; secret != "" && served != "" {
				links.Players[p.ID] = reports.PlayerLink{Address: served + pathOf(hall.Code{Secret: secret, Player: p.ID}), Site: served, Code: secret.Spaced()}
			} else if published != "" {
				folder := strings.TrimSuffix(strings.TrimSuffix(published, "/index.html"), "/")
				links.Players[p.ID] = reports.PlayerLink{Address: folder + "/" + reports.PlayerPage(p.ID), Site: published}
			}
		}
	}
	return links
}

// AddressFor returns the page that a code opens at a server's address.
func AddressFor(server string, code hall.Code) string { return server + pathOf(code) }
