package web

import (
	"sync"

	"wallchart/model/hall"
	"wallchart/ui/internal/director/slips"
)

func (s *Server) inTurn(write func() error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	return write()
}

// A postbag gathers the claims that arrive while the file is busy, so that a rush
// waits for the disk once a bag and not once a claim.
type postbag struct {
	claims []hall.Claim
	// send is done by whoever in the bag first has a turn. It returns what became of each claim.
	send func() []error
}

// sendClaim returns once the claim is in the file, or refused.
func (s *Server) sendClaim(mode hall.Mode, claim hall.Claim) error {
	s.posting.Lock()
	if s.bag == nil {
		bag := &postbag{}
		s.bag, bag.send = bag, sync.OnceValue(func() []error {
			s.writing.Lock()
			defer s.writing.Unlock()
			s.posting.Lock()
			s.bag = nil
			s.posting.Unlock()
			return slips.SendClaims(s.file, mode, bag.claims)
		})
	}
	bag, place := s.bag, len(s.bag.claims)
	bag.claims = append(bag.claims, claim)
	s.posting.Unlock()
	if err := bag.send()[place]; err != nil {
		return err
	}
	return s.inTurn(func() error {
		slips.SettleClaim(s.file, mode, claim)
		return nil
	})
}
