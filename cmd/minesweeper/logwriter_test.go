package main

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
)

type writeLog []string

func (l *writeLog) Write(b []byte) (int, error) {
	*l = append(*l, string(b))
	return len(b), nil
}

func TestLogWriterKeepsLinesWholeAndInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var writes writeLog
		var want strings.Builder
		w := newLogWriter(&writes)
		for i := range 10000 {
			_, _ = fmt.Fprintln(io.MultiWriter(w, &want), "line", i)
			synctest.Wait()
		}
		if w.close(); strings.Join(writes, "") != want.String() || writes[0] != "line 0\n" || len(writes) != 2 || w.dropped.Load() != 0 {
			t.Errorf("got %d writes, the first %.20q", len(writes), writes[0])
		}
	})
}

func TestLogWriterDropsAndCountsWhatNobodyReads(t *testing.T) {
	const lines = 1 << 20
	reader, out := io.Pipe()
	w := newLogWriter(out)
	for range lines {
		_, _ = io.WriteString(w, "line\n")
	}
	if w.close(); w.dropped.Load() < lines/2 {
		t.Errorf("%d lines were dropped while the reader stalled", w.dropped.Load())
	}
	_ = reader.Close()
	if <-w.drained; w.dropped.Load() != lines {
		t.Errorf("%d lines were dropped once the reader had gone", w.dropped.Load())
	}
}
