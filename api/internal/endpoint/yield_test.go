package endpoint

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/render"
)

// BenchmarkYield loads an echo of an expert board's size from 16 connections. The server is
// a process of its own on one core, since the gain is in how often it wakes its client.
func BenchmarkYield(b *testing.B) {
	if mode := os.Getenv("SERVE_ECHO"); mode != "" {
		serveEcho(mode)
		return
	}
	body := strings.Repeat("x", 2000) + "\x00"
	request := fmt.Appendf(nil, "POST / HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n%s", len(body), body)
	for _, mode := range []string{"with", "without"} {
		b.Run(mode, func(b *testing.B) {
			const clients = 16
			address := startEcho(b, mode)
			b.ResetTimer()
			var all sync.WaitGroup
			for range clients {
				all.Go(func() {
					if err := repeat(address, request, b.N/clients); err != nil {
						b.Error(err)
					}
				})
			}
			all.Wait()
		})
	}
}

// serveEcho prints its address, and serves until its standard input ends.
func serveEcho(mode string) {
	if mode == "without" {
		yield = func() {}
	}
	router := newTestRouter(gate.New(gate.Capacity, 1))
	router.Handle("POST /", Func(func(x *Exchange) (Reply, error) {
		return Reply{Body: render.Bytes(render.TextType, x.Body.Bytes)}, nil
	}))
	server := httptest.NewServer(router)
	defer server.Close()
	fmt.Println(server.Listener.Addr())
	_, _ = io.Copy(io.Discard, os.Stdin)
}

func startEcho(b *testing.B, mode string) (address string) {
	server := exec.Command(os.Args[0], "-test.run=^$", "-test.bench=Yield", "-test.benchtime=1x")
	server.Env = append(os.Environ(), "SERVE_ECHO="+mode, "GOMAXPROCS=1")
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

func repeat(address string, request []byte, times int) error {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	replies := bufio.NewReader(conn)
	for range times {
		if _, err := conn.Write(request); err != nil {
			return err
		}
		if _, err := replies.ReadSlice(0); err != nil {
			return err
		}
	}
	return nil
}
