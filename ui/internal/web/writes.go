package web

import (
	"sync"

	"wallchart/model/hall"
	"wallchart/ui/internal/director/slips"
)

// A writeQueue runs the hall's writes one at a time, so that the desk never waits behind more than one.
type writeQueue struct {
	writing sync.Mutex
	mu      sync.Mutex  // guards batch
	batch   *claimBatch // nil while no claim waits
}

func (q *writeQueue) run(write func() error) error {
	q.writing.Lock()
	defer q.writing.Unlock()
	return write()
}

// A claimBatch holds the claims that arrive while the file is busy, to be saved in one write.
type claimBatch struct {
	claims []hall.Claim
	// save writes the batch when it is first called, and returns each claim's error.
	save func() []error
}

// sendClaim returns once the claim is in the file, or refused.
func (s *Server) sendClaim(mode hall.Mode, claim hall.Claim) error {
	q := &s.writes
	q.mu.Lock()
	if q.batch == nil {
		batch := &claimBatch{}
		batch.save = sync.OnceValue(func() []error {
			q.writing.Lock()
			defer q.writing.Unlock()
			q.mu.Lock()
			q.batch = nil
			q.mu.Unlock()
			return slips.SendClaims(s.file, mode, batch.claims)
		})
		q.batch = batch
	}
	batch, i := q.batch, len(q.batch.claims)
	batch.claims = append(batch.claims, claim)
	q.mu.Unlock()
	if err := batch.save()[i]; err != nil {
		return err
	}
	return q.run(func() error {
		slips.SettleClaim(s.file, mode, claim)
		return nil
	})
}
