package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/minesweeper/minesweeper/api/store"
)

func environment(pairs ...string) func(string) string {
	return func(name string) string {
		for _, pair := range pairs {
			if value, ok := strings.CutPrefix(pair, name+"="); ok {
				return value
			}
		}
		return ""
	}
}

func TestAddress(t *testing.T) {
	for _, test := range []struct{ args, env, want string }{
		{"", "", "localhost:8080"},
		{"", "PORT=9000", ":9000"},
		{"", "PORT=9000 MINESWEEPER_ADDR=127.0.0.1:1", "127.0.0.1:1"},
		{"-addr :2", "PORT=bad MINESWEEPER_ADDR=127.0.0.1:1", ":2"},
	} {
		s, err := readSettings(strings.Fields(test.args), environment(strings.Fields(test.env)...), io.Discard)
		if err != nil || s.addr != test.want {
			t.Errorf("%v: got %q, %v", test, s.addr, err)
		}
	}
}

func TestStoreSettings(t *testing.T) {
	folder := t.TempDir()
	s, err := readSettings([]string{"-game-ttl", "1h", "-store-mib", "3"}, environment("XDG_STATE_HOME="+folder), io.Discard)
	if err != nil || s.store != filepath.Join(folder, "minesweeper", "games.db") || s.storeOptions.TTL != time.Hour || s.storeOptions.MaxBytes != 3<<20 {
		t.Errorf("got %+v, %v", s, err)
	}
	// So the other tests, which have no variables, cannot reach the user's own store.
	if got := defaultStore(environment()); got != "" {
		t.Errorf("with no home, the store is %q", got)
	}
}

func TestBadSettingsGiveOneClearLine(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	for _, test := range []struct{ args, env, mention string }{
		{"-addr " + taken.Addr().String(), "", "another address"},
		{"-addr 8080", "", "host:port"},
		{"", "PORT=70000", "PORT"},
		{"", "MINESWEEPER_DRAIN_DELAY=5", "MINESWEEPER_DRAIN_DELAY"},
		{"-shutdown-timeout -1s", "", "negative"},
		{"", "MINESWEEPER_CORS_ORIGINS=example.com", "not an origin"},
		{"-cors-origins https://a.example/path", "", "not an origin"},
		{"-cors-origins ,", "", "not an origin"},
		{"-game-ttl 0", "", "above 0"},
		{"", "MINESWEEPER_STORE_MIB=9999999999999", "1 or more"},
		{"-log-level loud", "", "warn"},
		{"-nope", "", "-nope"},
		{"serve", "", "unknown command"},
		{"backup -store games.db", "", "name the file"},
		{"backup copy.db", "MINESWEEPER_STORE=postgres:///games", "pg_dump"},
		{"-addr :1 healthcheck", "", "before its flags"},
		{"selfplay -preset hard", "", "expert"},
		{"selfplay -click 16,0", "", "15,29"},
		{"selfplay -first-click corner", "", "opening"},
		{"selfplay -strategy luck", "", "safest"},
		{"selfplay -against luck", "", "-against"},
		{"selfplay", "MINESWEEPER_GAMES=0", "1 or more"},
	} {
		err := run(t.Context(), strings.Fields(test.args), environment(test.env), io.Discard)
		if err == nil || !strings.Contains(err.Error(), test.mention) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%v: got %v", test, err)
		}
	}
}

func TestOutput(t *testing.T) {
	for args, want := range map[string]string{
		"-h":                                  "$MINESWEEPER_CORS_ORIGINS",
		"-version":                            "minesweeper ",
		"selfplay -h":                         "-first-click",
		"selfplay -preset beginner -games 20": " of 20 games",
		"selfplay -games 5 -against best":     "lead is +0.00 ± 0.00",
	} {
		var out strings.Builder
		if err := run(t.Context(), strings.Fields(args), environment(), &out); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("%s: got %q, %v", args, &out, err)
		}
	}
}

// startService runs the command until stop, which returns once the stop is
// logged. The command's result then arrives on done.
func startService(t *testing.T, args ...string) (addr string, stop func(), done <-chan error) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	logReader, logWriter := io.Pipe()
	result, stopping := make(chan error, 1), make(chan struct{})
	go func() {
		result <- run(ctx, append(args, "-addr", "127.0.0.1:0"), environment(), logWriter)
		_ = logWriter.Close()
	}()
	log := json.NewDecoder(logReader)
	var first struct{ Addr string }
	if err := log.Decode(&first); err != nil {
		t.Fatal(err)
	}
	go func() {
		for line := (struct{ Msg string }{}); log.Decode(&line) == nil; {
			if line.Msg == "stopping" {
				close(stopping)
			}
		}
	}()
	return first.Addr, func() { cancel(); <-stopping }, result
}

// startRequest returns once the service waits for a body of 6 bytes.
func startRequest(t *testing.T, addr string) (net.Conn, *bufio.Reader) {
	t.Helper()
	conn := dial(t, addr, "POST /risk HTTP/1.1\r\nHost: x\r\nConnection: close\r\nExpect: 100-continue\r\nContent-Length: 6\r\n\r\n")
	replies := bufio.NewReader(conn)
	if line, err := replies.ReadString('\n'); !strings.Contains(line, "100") {
		t.Fatalf("got %q, %v", line, err)
	}
	return conn, replies
}

func TestStopFinishesRequestsInFlight(t *testing.T) {
	addr, stop, done := startService(t)
	check := func() error {
		return run(t.Context(), []string{"healthcheck", "-addr", addr}, environment(), io.Discard)
	}
	if err := check(); err != nil {
		t.Error(err)
	}
	conn, replies := startRequest(t, addr)
	stop()
	_, _ = io.WriteString(conn, "1 1\n2\n")
	if reply, _ := io.ReadAll(replies); !strings.HasSuffix(string(reply), "\r\n\r\n1\n") {
		t.Errorf("got %q", reply)
	}
	if err := <-done; err != nil {
		t.Error(err)
	}
	if check() == nil {
		t.Error("a stopped service is healthy")
	}
}

func TestStopIsBounded(t *testing.T) {
	addr, stop, done := startService(t, "-shutdown-timeout", "10ms")
	_, replies := startRequest(t, addr)
	stop()
	if err := <-done; err != nil {
		t.Error(err)
	}
	if reply, _ := io.ReadAll(replies); strings.Contains(string(reply), "HTTP") {
		t.Errorf("the stalled request was waited for: %q", reply)
	}
}

type hungStore struct{ ended <-chan struct{} }

func (h hungStore) Close() error {
	<-h.ended
	return nil
}

func TestStopDoesNotWaitForAHungStore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		err := shutDown(new(http.Server), hungStore{t.Context().Done()}, settings{shutdownTimeout: time.Second}, slog.New(slog.DiscardHandler))
		if err != nil || time.Since(start) != time.Second {
			t.Errorf("got %v after %v", err, time.Since(start))
		}
	})
}

func TestBackupTakesItsFileOnEitherSide(t *testing.T) {
	folder := t.TempDir()
	location := filepath.Join(folder, "games.db")
	games := store.Open(location, store.Options{})
	defer func() { _ = games.Close() }()
	if _, err := games.Create(t.Context(), "a", store.Change{State: []byte("0")}); err != nil {
		t.Fatal(err)
	}
	first, second := filepath.Join(folder, "first.db"), filepath.Join(folder, "second.db")
	for file, args := range map[string][]string{first: {"backup", first, "-store", location}, second: {"backup", "-store", location, second}} {
		err := run(t.Context(), args, environment(), io.Discard)
		if info, statErr := os.Stat(file); err != nil || statErr != nil || info.Size() == 0 {
			t.Errorf("%v: got %v, %v", args, err, statErr)
		}
	}
}

func TestRequestsAreAcceptedDuringTheDrainDelay(t *testing.T) {
	addr, stop, _ := startService(t, "-drain-delay", "1h")
	stop()
	for range 5 {
		if got := statusLine(dial(t, addr, "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")); !strings.Contains(got, "200") {
			t.Fatalf("got %q", got)
		}
		time.Sleep(batchInterval)
	}
}

// The test binary runs itself as the server, since SIGPIPE needs a real process.
func TestServerOutlivesTheReaderOfItsLog(t *testing.T) {
	if os.Getenv("SERVE_IN_TEST") != "" {
		_ = run(t.Context(), []string{"-addr", "127.0.0.1:0"}, environment(), os.Stdout)
		return
	}
	server := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	server.Env = append(os.Environ(), "SERVE_IN_TEST=1")
	log, err := server.StdoutPipe()
	if err != nil || server.Start() != nil {
		t.Fatal("cannot start the server", err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	var first struct{ Addr string }
	if err := json.NewDecoder(log).Decode(&first); err != nil || log.Close() != nil {
		t.Fatal(err)
	}
	for metrics := []byte("minesweeper_log_lines_dropped_total 0"); bytes.Contains(metrics, []byte("minesweeper_log_lines_dropped_total 0")); {
		if metrics, err = io.ReadAll(dial(t, first.Addr, "GET /metrics HTTP/1.0\r\n\r\n")); !bytes.Contains(metrics, []byte("dropped_total")) {
			t.Fatalf("got %.100q, %v", metrics, err)
		}
	}
}
