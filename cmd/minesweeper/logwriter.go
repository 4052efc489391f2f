package main

import (
	"bufio"
	"io"
	"sync"
	"time"
)

// batchInterval is the longest that a log line waits.
const batchInterval = 10 * time.Millisecond

// batchWriter spares a system call for each line under load. A line after a
// quiet spell goes out at once, and those that follow it go out together.
type batchWriter struct {
	mutex    sync.Mutex
	out      io.Writer
	lines    *bufio.Writer
	batching bool
}

func newBatchWriter(out io.Writer) *batchWriter {
	return &batchWriter{out: out, lines: bufio.NewWriterSize(out, 32<<10)}
}

func (w *batchWriter) Write(line []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if !w.batching {
		w.batching = true
		time.AfterFunc(batchInterval, w.flush)
		return w.out.Write(line)
	}
	if len(line) > w.lines.Available() {
		w.flushLocked() // so that no line is split between writes
	}
	return w.lines.Write(line)
}

func (w *batchWriter) flush() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.batching = false
	w.flushLocked()
}

// flushLocked drops what cannot be written, so that logging resumes when it can.
func (w *batchWriter) flushLocked() {
	if w.lines.Flush() != nil {
		w.lines.Reset(w.out)
	}
}
