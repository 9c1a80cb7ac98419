package phones

import (
	"cmp"
	"path/filepath"

	"wallchart/model/club"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/reports/public"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/audience"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/publish"
	"wallchart/ui/internal/window/host"
)

const clubSiteTopic, clubSiteFolder = "club site", "Club site"

// UpdateClubSite publishes the club's whole site where it went last time. The first time it goes to a folder beside
// the events, but only after asking if the folder has not been named as a club's.
func (s *Screen) UpdateClubSite() {
	var c *club.Club
	host.Try(s, s.ReadClub(func(read *club.Club) { c = read }).Chain(func() *kit.Work {
		saved, folder := s.File.Hall().Publishing, clubfolder.New(filepath.Dir(s.File.Path()))
		if err := public.CheckClub(c); err != nil {
			return kit.Ended(err)
		}
		s.publishing.leftOut = words.Join(" ", audience.LeftOffSite(c)...)
		if c.Unread != nil {
			s.publishing.leftOut += " Left out, since they cannot be read: " + words.ShortList(c.Unread) + "."
		}
		find := func() (hall.Publishing, error) {
			if saved.Club {
				return saved, nil
			}
			return folder.Publishing(c), nil
		}
		return kit.Compute(s.Window(), "Looking for the site…", find, func(last hall.Publishing) {
			if last.To == "" && s.Event().Season.Club == "" {
				s.askWhere(hall.Publishing{Club: true})
			} else {
				host.Try(s, s.publishing.restartWith(cmp.Or(last, hall.Publishing{To: filepath.Join(folder.Path(), clubSiteFolder), Club: true})))
			}
		})
	}))
}

// tellClubSite says how the first upload of a club's site went, wherever the director is.
func (c *publishing) tellClubSite(status publish.Status) {
	s, target := c.screen, publish.Target{Publishing: c.screen.File.Hall().Publishing}
	if !c.awaited || status.Working {
		return
	}
	c.awaited = false
	if status.Problem != nil {
		s.warn("publish", kit.Sentence("The club's site has not been updated: "+status.Problem.Error()))
		return
	}
	notice := host.Notice{Topic: clubSiteTopic, Text: words.Join(" ", "The club's site is up to date, in "+target.To+".", c.leftOut)}
	if !target.Remote() {
		notice.Offers = append(notice.Offers, kit.Offer{Label: "Look at it", Run: func() {
			s.Complain("The site cannot be shown", s.OpenDocument(filepath.Join(target.To, "index.html")))
		}}, kit.Offer{Label: "Put it on the web…", Run: s.EditPublishing})
	}
	if len(director.Unfinished(s.Event())) == 0 {
		notice.Offers = append(notice.Offers, kit.Offer{Label: "Start next week's", Run: s.NextEvening})
	}
	notice.Offers = append(notice.Offers, kit.Offer{Label: "OK"})
	s.Notify(notice)
}
