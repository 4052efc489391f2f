package endpoint_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/api"
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
)

// BenchmarkYield reports how many times the requests a second /update-board serves with the
// yield as without it. The two servers take short turns, so that a noisy machine slows both
// alike. Each is a process of its own on one core, since the gain is in how often it wakes
// its client.
func BenchmarkYield(b *testing.B) {
	if mode := os.Getenv("SERVE_YIELD"); mode != "" {
		serveUntilInputEnds(mode)
		return
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // on two cores, this leaves one to the server
	row := `"` + strings.Repeat("E", 30) + `"`
	body := `{"click":[0,0],"board":[` + strings.Repeat(row+",", 15) + row + `]}`
	request := fmt.Appendf(nil, "POST /update-board HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n%s", len(body), body)
	yielding, plain := connect(b, startServer(b, "with")), connect(b, startServer(b, "without"))
	var with, without time.Duration
	for b.Loop() {
		with += timeTurn(b, yielding, request)
		without += timeTurn(b, plain, request)
	}
	b.ReportMetric(float64(without)/float64(with), "times-the-requests")
}

// serveUntilInputEnds prints its address first.
func serveUntilInputEnds(mode string) {
	if mode == "without" {
		endpoint.TurnOffYield()
	}
	server := httptest.NewServer(api.NewHandler(api.Config{Logger: slog.New(slog.NewJSONHandler(io.Discard, nil))}))
	defer server.Close()
	fmt.Println(server.Listener.Addr())
	_, _ = io.Copy(io.Discard, os.Stdin)
}

func startServer(b *testing.B, mode string) (address string) {
	server := exec.Command(os.Args[0], "-test.run=^$", "-test.bench=Yield", "-test.benchtime=1x")
	server.Env = append(os.Environ(), "SERVE_YIELD="+mode, "GOMAXPROCS=1")
	input, _ := server.StdinPipe()
	output, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() {
		_ = input.Close()
		_ = server.Wait()
	})
	if _, err := fmt.Fscanln(output, &address); err != nil {
		b.Fatal(err)
	}
	return address
}

func connect(b *testing.B, address string) []net.Conn {
	conns := make([]net.Conn, 16)
	for i := range conns {
		conn, err := net.Dial("tcp", address)
		if err != nil {
			b.Fatal(err)
		}
		b.Cleanup(func() { _ = conn.Close() })
		conns[i] = conn
	}
	return conns
}

// timeTurn sends the request 100 times on each of the connections at once.
func timeTurn(b *testing.B, conns []net.Conn, request []byte) time.Duration {
	start := time.Now()
	var all sync.WaitGroup
	for _, conn := range conns {
		all.Go(func() {
			if err := repeat(conn, request, 100); err != nil {
				b.Error(err)
			}
		})
	}
	all.Wait()
	return time.Since(start)
}

// repeat does not parse the replies, so that it is faster than the server, as a proxy is.
func repeat(conn net.Conn, request []byte, times int) error {
	replies := bufio.NewReader(conn)
	for range times {
		if _, err := conn.Write(request); err != nil {
			return err
		}
		reply, err := replies.ReadSlice('}')
		if err != nil {
			return err
		}
		if !bytes.Contains(reply, []byte("200 OK")) {
			return fmt.Errorf("the reply is %q", reply)
		}
	}
	return nil
}
