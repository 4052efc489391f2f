package api

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
)

func startServer(t *testing.T, capacity int) (*httptest.Server, *gate.Gate) {
	t.Helper()
	admission := gate.New(capacity, 1)
	server := httptest.NewServer(newRouter(Config{}, admission))
	t.Cleanup(server.Close)
	return server, admission
}

// startPost sends a request's headers and all of body before anything is read,
// as simple clients do.
func startPost(t *testing.T, server *httptest.Server, header, body string) net.Conn {
	t.Helper()
	return sendRaw(t, server, "POST /reveal", header, body)
}

func sendRaw(t *testing.T, server *httptest.Server, route, header, body string) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	if _, err := io.WriteString(conn, route+" HTTP/1.1\r\nHost: x\r\nAccept-Encoding: gzip\r\n"+header+"\r\n\r\n"+body); err != nil {
		t.Fatal(err)
	}
	return conn
}

func readReply(t *testing.T, conn net.Conn) *httptest.ResponseRecorder {
	t.Helper()
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		t.Fatal(err)
	}
	content, err := io.ReadAll(response.Body)
	if err != nil || response.Body.Close() != nil {
		t.Fatal(err)
	}
	recorder := httptest.NewRecorder()
	for name, values := range response.Header {
		recorder.Header()[name] = values
	}
	recorder.WriteHeader(response.StatusCode)
	recorder.Body.Write(content)
	return recorder
}

func padded(size int) string { return smallBody + strings.Repeat(" ", size-len(smallBody)) }

func declared(body string) (string, string) { return fmt.Sprint("Content-Length: ", len(body)), body }

func chunked(body string) (string, string) {
	return "Transfer-Encoding: chunked", fmt.Sprintf("%x\r\n%s\r\n0\r\n\r\n", len(body), body)
}

func TestBodyLimit(t *testing.T) {
	server, _ := startServer(t, gate.Capacity)
	for _, frame := range []func(string) (string, string){declared, chunked} {
		header, body := frame(padded(endpoint.MaxBodySize))
		fields(t, readReply(t, startPost(t, server, header, body)))
		header, body = frame(padded(endpoint.MaxBodySize + 1))
		wantProblem(t, readReply(t, startPost(t, server, header, body)), endpoint.BodyTooLarge, "16 MiB")
	}
	response := readReply(t, startPost(t, server, "Content-Length: 1000000000", ""))
	wantProblem(t, response, endpoint.BodyTooLarge)
	checkReplyAgainstSpec(t, "POST /reveal", response)
}

func TestOverloadIsAnsweredNotReset(t *testing.T) {
	server, _ := startServer(t, 1<<20)
	for _, frame := range []func(string) (string, string){declared, chunked} {
		header, body := frame(padded(11 << 20))
		response := readReply(t, startPost(t, server, header, body))
		wantProblem(t, response, endpoint.Overloaded)
		checkReplyAgainstSpec(t, "POST /reveal", response)
	}
}

func TestSlowSendersHoldOnlyWhatTheySend(t *testing.T) {
	const senders, connectionSize = 100, 32 << 10
	server, admission := startServer(t, 32<<20)
	for range senders {
		// The service asks for the body only once it has made room for it.
		conn := startPost(t, server, fmt.Sprint("Expect: 100-continue\r\nContent-Length: ", endpoint.MaxBodySize), "{")
		if line, err := bufio.NewReader(conn).ReadString('\n'); !strings.Contains(line, "100 Continue") {
			t.Fatalf("got %q, %v", line, err)
		}
	}
	if held := admission.Held(); held < senders*connectionSize || held > 2*senders*connectionSize {
		t.Errorf("%d senders of one byte hold %d bytes", senders, held)
	}
	header, body := declared(padded(4 << 20))
	fields(t, readReply(t, startPost(t, server, header, body)))
}

func TestStalledUploadsLeaveRoomForSmallRequests(t *testing.T) {
	handler := newRouter(Config{}, gate.New(4<<20, 1))
	for range 20 {
		body, sender := io.Pipe()
		t.Cleanup(func() { _ = sender.Close() })
		go func() {
			handler.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/reveal", body))
			_ = body.Close()
		}()
		// This returns once the bytes are taken, or thrown away after a refusal.
		_, _ = io.WriteString(sender, padded(100<<10))
	}
	for _, path := range judgeRoutes {
		fields(t, post(handler, path, string(boardBody(path, 100, 100, sprinkle(0.1)))))
	}
}

func TestSmallRequestsPassAFullGate(t *testing.T) {
	handler := newRouter(Config{}, gate.New(0, 1))
	fields(t, post(handler, "/update-board", string(boardBody("/update-board", 16, 30, sprinkle(0.2)))))
	fields(t, send(handler, http.MethodGet, "/healthz", ""))
	wantProblem(t, post(handler, "/generate", `{"rows":1000,"cols":1000,"mines":1}`), endpoint.Overloaded)
}

func TestBodyCutShort(t *testing.T) {
	server, admission := startServer(t, gate.Capacity)
	conn := startPost(t, server, "Content-Length: 2000000", padded(1<<20))
	if err := conn.(*net.TCPConn).CloseWrite(); err != nil {
		t.Fatal(err)
	}
	wantProblem(t, readReply(t, conn), endpoint.MalformedBody, "cut short")
	eventually(t, "nothing is held", func() bool { return admission.Held() == 0 })
}
