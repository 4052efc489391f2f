package main

import (
	"bytes"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// batchInterval is the longest that a line waits while the reader keeps up.
	batchInterval = 10 * time.Millisecond
	// mostPending is some thousands of lines, for a reader that pauses.
	mostPending = 1 << 20
	// closePatience is how long a reader that has stopped can hold up the exit.
	closePatience = 500 * time.Millisecond
)

// logWriter takes whole lines and never blocks: a goroutine of its own writes them,
// and those that cannot be written are dropped and counted. A line after a quiet
// spell goes out at once, and those that follow it go out together.
type logWriter struct {
	dropped atomic.Int64

	mutex   sync.Mutex
	pending []byte

	hasPending       chan struct{}
	closing, drained chan struct{}
}

func newLogWriter(out io.Writer) *logWriter {
	w := &logWriter{hasPending: make(chan struct{}, 1), closing: make(chan struct{}), drained: make(chan struct{})}
	go w.drainTo(out)
	return w
}

func (w *logWriter) Write(line []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if len(w.pending) > mostPending {
		w.dropped.Add(1)
		return len(line), nil
	}
	w.pending = append(w.pending, line...)
	select {
	case w.hasPending <- struct{}{}:
	default:
	}
	return len(line), nil
}

func (w *logWriter) drainTo(out io.Writer) {
	defer close(w.drained)
	var batch []byte
	for isLast := false; !isLast; {
		select {
		case <-w.hasPending:
		case <-w.closing:
			isLast = true
		}
		w.mutex.Lock()
		batch, w.pending = w.pending, batch[:0]
		w.mutex.Unlock()
		if len(batch) > 0 {
			written, _ := out.Write(batch) // what is missing is counted
			w.dropped.Add(int64(bytes.Count(batch[written:], []byte("\n"))))
		}
		time.Sleep(batchInterval)
	}
}

// close writes what is pending, if the reader takes it.
func (w *logWriter) close() {
	close(w.closing)
	select {
	case <-w.drained:
	case <-time.After(closePatience):
	}
}
