package store

import (
	"context"
	"sync"
)

// turns makes the updates of one game wait for each other, first come first served. So
// within a process they never race, and those that wait hold no copy of the game.
type turns struct {
	mutex  sync.Mutex
	queues map[string]*queue
}

type queue struct {
	turn    chan struct{} // holds a value while an update runs
	members int           // the updates that run or wait
}

// take waits for a game's turn, which the caller must end.
func (t *turns) take(ctx context.Context, id string) (end func(), err error) {
	q := t.join(id)
	select {
	case q.turn <- struct{}{}:
		return func() {
			<-q.turn
			t.leave(id, q)
		}, nil
	case <-ctx.Done():
		t.leave(id, q)
		return nil, unavailable(ctx.Err())
	}
}

func (t *turns) join(id string) *queue {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.queues == nil {
		t.queues = map[string]*queue{}
	}
	q := t.queues[id]
	if q == nil {
		q = &queue{turn: make(chan struct{}, 1)}
		t.queues[id] = q
	}
	q.members++
	return q
}

func (t *turns) leave(id string, q *queue) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	q.members--
	if q.members == 0 {
		delete(t.queues, id)
	}
}
