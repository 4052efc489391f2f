package store

import (
	"context"
	"sync"
	"time"
)

const (
	// The store is measured in the background this often, which shows what other copies add.
	measureInterval = time.Second
	// It is also measured whenever this process has added 1/unmeasuredShare of the limit.
	// That bounds how far several copies can overshoot together.
	unmeasuredShare = 32
	// measurePatience is how long a write near the limit waits for a fresh measurement.
	measurePatience = 250 * time.Millisecond
	// recountInterval is how often the total is added up again, to mend what a crash lost.
	recountInterval = time.Hour
	// roundingFactor covers a row that takes a whole page although it fills only half.
	roundingFactor = 2
)

// meter estimates the store's size between measurements, so that writes share no row.
type meter struct {
	measuring chan struct{} // a mutex whose wait can time out

	mutex    sync.Mutex
	measured int64 // -1 until the first measurement
	// Of the writes since then:
	added    int64 // their sum
	churn    int64 // the sum of their magnitudes
	inFlight int64 // those that have not ended
	warnedAt time.Time
}

// Size returns about how many bytes the games take.
func (s *Store) Size() int64 {
	s.meter.mutex.Lock()
	defer s.meter.mutex.Unlock()
	return max(s.meter.measured+s.meter.added, 0)
}

// grow makes a write that adds bytes, unless that would take the store past limit.
func (s *Store) grow(ctx context.Context, w write, bytes int, limit int64) (isDone bool, err error) {
	added := int64(bytes)
	reserved := max(added, 0)
	if reserved > 0 {
		if err := s.reserve(ctx, reserved, limit); err != nil {
			return false, err
		}
	}
	isDone, err = s.write(ctx, w)
	if !isDone {
		added = 0
	}
	s.meter.settle(reserved, added)
	return isDone, err
}

func (s *Store) reserve(ctx context.Context, bytes, limit int64) error {
	if s.meter.isInDoubt(bytes, limit) {
		patience, cancel := context.WithTimeout(ctx, measurePatience)
		defer cancel()
		_ = s.measure(patience) // without a measurement, the estimate decides
	}
	m := &s.meter
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if max(m.measured, 0)+m.added+roundingFactor*m.inFlight+bytes <= limit {
		m.inFlight += bytes
		return nil
	}
	if time.Since(m.warnedAt) >= time.Minute {
		m.warnedAt = time.Now()
		s.options.Logger.Warn("the store is full, and refuses what would make it grow",
			"bytes", m.measured, "limit", limit)
	}
	return ErrFull
}

// isInDoubt reports whether the estimate is too rough to judge a write by.
func (m *meter) isInDoubt(bytes, limit int64) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	isNear := m.measured+roundingFactor*(m.churn+m.inFlight+bytes) > limit
	return m.measured < 0 || m.churn > limit/unmeasuredShare || m.churn > 0 && isNear
}

func (m *meter) settle(reserved, added int64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.inFlight -= reserved
	m.added += added
	m.churn += max(added, -added)
}

func (s *Store) measure(ctx context.Context) error {
	m := &s.meter
	select {
	case m.measuring <- struct{}{}:
		defer func() { <-m.measuring }()
	case <-ctx.Done():
		return unavailable(ctx.Err())
	}
	m.mutex.Lock()
	added, churn := m.added, m.churn
	m.mutex.Unlock()

	var measured int64
	err := s.use(ctx, func(ctx context.Context, db *database) (err error) {
		measured, err = s.dialect.measure(ctx, db, added)
		return err
	})
	if err != nil {
		return err
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.measured = max(measured, 0)
	m.added -= added
	m.churn -= churn
	return nil
}

// measureNowAndThen leaves failures to the sweeps and the requests to report.
func (s *Store) measureNowAndThen() {
	var recountedAt time.Time
	for {
		db := s.current.Load()
		if db != nil && s.dialect.recount != "" && time.Since(recountedAt) >= recountInterval {
			recountedAt = time.Now()
			s.recount(db)
		}
		if db != nil {
			_ = s.measure(s.closed)
		}
		if !s.pause(measureInterval) {
			return
		}
	}
}

func (s *Store) recount(db *database) {
	ctx, cancel := context.WithTimeout(s.closed, time.Minute) // it reads every game's row
	defer cancel()
	// What this process has added goes in first, or it would count twice.
	if err := s.measure(ctx); err == nil {
		_ = s.dialect.untilNoConflict(ctx, func() error { return execAll(ctx, db, s.dialect.recount) })
	}
}

// pause waits, and reports whether the store is still open.
func (s *Store) pause(duration time.Duration) bool {
	select {
	case <-time.After(duration):
		return true
	case <-s.closed.Done():
		return false
	}
}
