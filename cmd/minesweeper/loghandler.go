package main

import (
	"context"
	"io"
	"log/slog"
	"strconv"
	"sync"
	"time"
)

// logHandler writes the same lines as slog's JSON handler, which takes longer
// over a request's line than the solver does over its board. It writes a line of
// integers and of text that needs no escapes itself, and leaves any other to slog.
type logHandler struct {
	slog.Handler
	out io.Writer // must be safe for concurrent use
}

func newLogHandler(out io.Writer, level slog.Level) logHandler {
	return logHandler{slog.NewJSONHandler(out, &slog.HandlerOptions{Level: level}), out}
}

var lineBuffers = sync.Pool{New: func() any { return new([512]byte) }}

func (h logHandler) Handle(ctx context.Context, record slog.Record) error {
	buffer := lineBuffers.Get().(*[512]byte)
	defer lineBuffers.Put(buffer)
	line := record.Time.AppendFormat(append(buffer[:0], `{"time":"`...), time.RFC3339Nano)
	line = append(append(line, `","level":"`...), record.Level.String()...)
	line = append(append(append(line, `","msg":"`...), record.Message...), '"')
	plain := isPlain(record.Message) && !record.Time.IsZero()
	for attr := range record.Attrs {
		line = append(append(append(line, `,"`...), attr.Key...), `":`...)
		if kind := attr.Value.Kind(); kind == slog.KindInt64 {
			line = strconv.AppendInt(line, attr.Value.Int64(), 10)
		} else {
			line = append(append(append(line, '"'), attr.Value.String()...), '"')
			plain = plain && kind == slog.KindString && isPlain(attr.Value.String())
		}
		plain = plain && isPlain(attr.Key)
	}
	if !plain {
		return h.Handler.Handle(ctx, record)
	}
	_, err := h.out.Write(append(line, "}\n"...))
	return err
}

func isPlain(text string) bool {
	for i := range len(text) {
		if b := text[i]; b < ' ' || b > '~' || b == '"' || b == '\\' {
			return false
		}
	}
	return true
}
