package api

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httptrace"
	"strings"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
)

var expertPosition = fmt.Sprintf("30x16x99\n%s1%s\n", strings.Repeat(strings.Repeat(".", 30)+"\n", 15), strings.Repeat(".", 29))

func TestStalledClientsGiveWayToExpertRequests(t *testing.T) {
	const capacity = 2 << 20
	for name, stall := range map[string][3]string{
		"uploads":      {"POST /risk", "Content-Length: 9000", "1"},
		"refusals":     {"POST /nowhere", "Content-Length: 9000", "1"},
		"unread":       {"GET /healthz", "Content-Length: 9000", "1"},
		"long headers": {"POST /risk", "Content-Length: 9000\r\nX: " + strings.Repeat("x", 20_000), "1"},
	} {
		t.Run(name, func(t *testing.T) {
			server, admission := startServer(t, capacity)
			for range 80 {
				sendRaw(t, server, stall[0], stall[1], stall[2])
			}
			eventually(t, "the gate is full", func() bool { return admission.Held() > capacity-100<<10 })
			time.Sleep(100 * time.Millisecond) // a client that has only just spoken is not dropped
			for path, body := range map[string]string{
				"/hint": expertPosition, "/analyze": expertPosition, "/generate": `{"preset":"expert","click":[3,3],"no_guess":true}`,
			} {
				fields(t, post(server.Config.Handler, path, body))
			}
		})
	}
}

// slowReader is a client that takes no reply until it is told to.
type slowReader struct {
	*httptest.ResponseRecorder
	isWaiting, resume chan struct{}
}

func (s slowReader) Write(content []byte) (int, error) {
	s.isWaiting <- struct{}{}
	<-s.resume
	return s.ResponseRecorder.Write(content)
}

func TestUnreadGzipHoldsOnlyItsBytes(t *testing.T) {
	admission := gate.New(gate.Capacity, 1)
	w := slowReader{httptest.NewRecorder(), make(chan struct{}, 100), make(chan struct{})}
	request := httptest.NewRequest(http.MethodPost, "/generate", strings.NewReader(`{"rows":330,"cols":330,"mines":30000}`))
	request.Header.Set("Accept-Encoding", "br, gzip;q=0.5")
	done := make(chan struct{})
	go func() {
		defer close(done)
		newRouter(Config{}, admission).ServeHTTP(w, request)
	}()
	<-w.isWaiting
	held := admission.Held()
	close(w.resume)
	<-done
	if sent := w.Body.Len(); held < sent || held > 2*sent+64<<10 {
		t.Errorf("%d bytes were held for a reply of %d", held, sent)
	}
	if _, err := gzip.NewReader(w.Body); err != nil {
		t.Error(err)
	}
}

func TestClientThatDoesNotReadIsDropped(t *testing.T) {
	server, admission := startServer(t, 32<<20)
	const body = `{"rows":1000,"cols":1000,"mines":1}`
	conn, err := net.Dial("tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close() }()
	// Enough replies to fill the kernel's buffers, however large those are.
	_, _ = conn.Write(bytes.Repeat(fmt.Appendf(nil, "POST /generate HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n%s", len(body), body), 30))
	if _, err := bufio.NewReader(conn).ReadString('\n'); err != nil {
		t.Fatal(err)
	}
	eventually(t, "a reply is stuck, and its room is taken back", func() bool {
		var tickets [4]*gate.Ticket
		isFreed := admission.Held() > 4<<20
		for i := range tickets {
			tickets[i] = admission.Ticket()
			defer tickets[i].Release()
			isFreed = isFreed && tickets[i].Reserve(7500<<10) == nil
		}
		return isFreed
	})
	if read, _ := io.Copy(io.Discard, conn); read > 100<<20 {
		t.Errorf("the client still got %d bytes", read)
	}
}

func TestTooManyHeaders(t *testing.T) {
	for count, want := range map[int]int{MaxHeaders: http.StatusOK, MaxHeaders + 1: http.StatusRequestHeaderFieldsTooLarge} {
		var headers []string
		for i := range count {
			headers = append(headers, fmt.Sprint("X-", i), "")
		}
		if response := send(service, http.MethodPost, "/reveal", smallBody, headers...); response.Code != want {
			t.Errorf("%d headers got %d %s", count, response.Code, response.Body)
		}
	}
}

func TestHalfClosedClientGetsItsAnswer(t *testing.T) {
	server, _ := startServer(t, gate.Capacity)
	for body, want := range map[string]int{"4x4x4\n" + strings.Repeat("....\n", 4): http.StatusOK, lattice: endpoint.Statuses[endpoint.ClientClosed]} {
		conn := sendRaw(t, server, "POST /hint", fmt.Sprint("Content-Length: ", len(body)), body)
		if err := conn.(*net.TCPConn).CloseWrite(); err != nil {
			t.Fatal(err)
		}
		if response := readReply(t, conn); response.Code != want || response.Body.Len() == 0 {
			t.Errorf("got %d %s, want %d", response.Code, response.Body, want)
		}
	}
}

func TestRefusalOverHTTP2KeepsTheConnection(t *testing.T) {
	server := httptest.NewUnstartedServer(service)
	server.EnableHTTP2 = true
	server.StartTLS()
	defer server.Close()
	for i := range 3 {
		endless, sender := io.Pipe()
		defer func() { _ = sender.Close() }()
		ctx := httptrace.WithClientTrace(t.Context(), &httptrace.ClientTrace{GotConn: func(info httptrace.GotConnInfo) {
			if i > 0 && !info.Reused {
				t.Error("a refusal closed the connection")
			}
		}})
		request, _ := http.NewRequestWithContext(ctx, http.MethodPost, server.URL+"/nowhere", endless)
		response, err := server.Client().Do(request)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := io.ReadAll(response.Body); err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusNotFound || response.ProtoMajor != 2 {
			t.Errorf("got %s %s, %v", response.Proto, response.Status, err)
		}
	}
}
