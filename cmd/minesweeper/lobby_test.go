package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"
)

func dial(t *testing.T, addr, content string) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", addr)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	_, _ = io.WriteString(conn, content)
	return conn
}

func statusLine(conn net.Conn) string {
	line, _ := bufio.NewReader(conn).ReadString('\n')
	return line
}

func TestEndlessHeadersAreRefusedAndLinesOfABodyAreNot(t *testing.T) {
	addr, _, _ := startService(t)
	if got := statusLine(dial(t, addr, "POST /risk HTTP/1.1\r\n"+strings.Repeat("a:\r\n", 300))); !strings.Contains(got, "431") {
		t.Errorf("300 headers with no end got %q", got)
	}
	body := "1 1" + strings.Repeat("\n", 20_000) + "2"
	request := fmt.Sprintf("POST /risk HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n%s", len(body), body)
	conn := dial(t, addr, request+request+"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")
	if replies, _ := io.ReadAll(conn); strings.Count(string(replies), "200 OK") != 3 {
		t.Errorf("bodies of many lines got %q", replies)
	}
}

func TestFullLobbyClosesItsOldestAndSparesRequestsAtWork(t *testing.T) {
	isAtWork, finish := make(chan bool), make(chan bool)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/work" {
			isAtWork <- true
			<-finish
		}
	}))
	connections := &lobby{Listener: server.Listener, capacity: 3 * idleSize}
	server.Listener, server.Config.ConnState = connections, connections.follow
	server.Start()
	t.Cleanup(server.Close)
	addr := connections.Addr().String()

	working := dial(t, addr, "GET /work HTTP/1.1\r\nHost: x\r\n\r\n")
	<-isAtWork
	oldest := dial(t, addr, "GET")
	dial(t, addr, "GET")
	dial(t, addr, "GET")
	if got := statusLine(dial(t, addr, "GET / HTTP/1.1\r\nHost: x\r\n\r\n")); !strings.Contains(got, "200") {
		t.Errorf("a new request got %q", got)
	}
	if _, err := oldest.Read(make([]byte, 1)); err == nil || os.IsTimeout(err) {
		t.Errorf("the oldest connection got %v", err)
	}
	if close(finish); !strings.Contains(statusLine(working), "200") {
		t.Error("a request at work lost its connection")
	}
}
