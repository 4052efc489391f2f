package main

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

type writeLog []string

func (l *writeLog) Write(b []byte) (int, error) {
	*l = append(*l, string(b))
	return len(b), nil
}

func TestBatchWriterKeepsLinesWholeAndInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var writes writeLog
		var want strings.Builder
		w := newBatchWriter(&writes)
		for i := range 10000 {
			_, _ = fmt.Fprintln(w, "line", i)
			fmt.Fprintln(&want, "line", i)
		}
		time.Sleep(batchInterval)
		synctest.Wait()
		if strings.Join(writes, "") != want.String() || writes[0] != "line 0\n" || len(writes) > 10 {
			t.Errorf("got %d writes, the first %.20q", len(writes), writes[0])
		}
		for _, write := range writes {
			if !strings.HasSuffix(write, "\n") {
				t.Errorf("a write ends in half a line: %q", write[len(write)-10:])
			}
		}
	})
}
