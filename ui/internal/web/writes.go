package web

import (
	"context"
	"sync"
	"time"

	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
)

// A writeQueue runs the hall's writes one at a time, so that the desk never waits behind more than one.
type writeQueue struct {
	writing sync.Mutex // guards ended
	// ended is when the last batch was written.
	ended time.Time
	mu    sync.Mutex // guards batch
	batch *slipBatch // nil while no slip waits
}

// A slipBatch holds the slips that arrive while the file is busy, to be saved in one write.
type slipBatch struct {
	slips.Batch
	// save writes the batch when it is first called.
	save func() error
}

// For the sake of the director's own slips, a batch is short and the file is left free after each.
const (
	largestBatch = 16
	batchGap     = 20 * time.Millisecond
)

func (s *Server) save(change director.Change, author store.Author) error {
	s.writes.writing.Lock()
	defer s.writes.writing.Unlock()
	return change.Save(context.Background(), s.file, author)
}

// take returns once the slip's answer is in the file.
func (s *Server) take(slip hall.Slip) (slips.Answer, error) {
	q := &s.writes
	q.mu.Lock()
	if q.batch == nil || len(q.batch.Slips) == largestBatch {
		q.batch = s.newBatch()
	}
	batch, i := q.batch, len(q.batch.Slips)
	batch.Slips = append(batch.Slips, slip)
	q.mu.Unlock()
	if err := batch.save(); err != nil {
		return slips.Answer{}, err
	}
	return batch.Answers[i], nil
}

func (s *Server) newBatch() *slipBatch {
	q, batch := &s.writes, &slipBatch{}
	batch.save = sync.OnceValue(func() error {
		q.writing.Lock()
		defer q.writing.Unlock()
		time.Sleep(batchGap - time.Since(q.ended))
		defer func() { q.ended = time.Now() }()
		q.mu.Lock()
		if q.batch == batch {
			q.batch = nil
		}
		q.mu.Unlock()
		batch.Mode = s.mode(s.file.Hall())
		return batch.Take().Save(context.Background(), s.file, store.Desk)
	})
	return batch
}
