package main

import (
	"errors"
	"log/slog"
	"strings"
	"testing"
	"time"
)

func TestLogHandlerEqualsSlog(t *testing.T) {
	attrs := []slog.Attr{slog.Int("n", -3), slog.Bool("b", true), slog.Any("e", errors.New("x")), slog.String("long", strings.Repeat("x", 999))}
	for b := range 256 {
		text := string([]byte{'a', byte(b)})
		attrs = append(attrs, slog.String("path", text), slog.Int(text, 1))
	}
	for _, attr := range attrs {
		record := slog.NewRecord(time.Now(), slog.LevelWarn, attr.Key, 0)
		record.AddAttrs(slog.String("id", "7"), attr)
		var got, want strings.Builder
		err := errors.Join(newLogHandler(&got, slog.LevelInfo).Handle(t.Context(), record), slog.NewJSONHandler(&want, nil).Handle(t.Context(), record))
		if err != nil || got.String() != want.String() {
			t.Fatalf("got %q, want %q (%v)", &got, &want, err)
		}
	}
}
