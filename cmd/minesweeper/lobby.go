package main

import (
	"bytes"
	"container/list"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"

	"github.com/minesweeper/minesweeper/api"
)

const (
	// lobbyCapacity holds 4096 idle connections.
	lobbyCapacity = 4096 * idleSize
	// idleSize is a connection's goroutine and buffers.
	idleSize = 24 << 10
	// What a header that has begun to arrive costs, for each line and each byte.
	headerLineSize = 128
	headerByteSize = 2
	// sendBufferSize bounds what the kernel keeps for a client that does not read,
	// and so lets the handler see the progress of one that reads slowly.
	sendBufferSize = 128 << 10
)

// lobby is a listener that bounds the memory of connections which the handler
// cannot see, because they are idle or their headers are still arriving. When it
// is full, it closes those that have been in it longest.
type lobby struct {
	net.Listener
	capacity int

	mutex  sync.Mutex
	guests list.List
	size   int
}

// guest is a connection. Its fields belong to the lobby's mutex.
type guest struct {
	*net.TCPConn
	lobby       *lobby
	place       *list.Element // nil while a request is being served
	size, lines int
}

func (l *lobby) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	g := &guest{TCPConn: conn.(*net.TCPConn), lobby: l}
	_ = g.SetWriteBuffer(sendBufferSize) // it fails only if the client has gone
	return g, nil
}

// follow is the server's ConnState.
func (l *lobby) follow(conn net.Conn, state http.ConnState) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	g := conn.(*guest)
	l.remove(g)
	if state == http.StateNew || state == http.StateIdle {
		g.place = l.guests.PushBack(g)
		l.charge(g, idleSize)
	}
}

func (l *lobby) remove(g *guest) {
	if g.place != nil {
		l.guests.Remove(g.place)
		l.size -= g.size
		g.place, g.size, g.lines = nil, 0, 0
	}
}

func (l *lobby) charge(g *guest, size int) {
	g.size += size
	l.size += size
	for l.size > l.capacity {
		oldest := l.guests.Front().Value.(*guest)
		l.remove(oldest)
		_ = oldest.Close() // its own goroutine sees that, and ends
	}
}

// Read refuses headers that go on past the limit. The server reads again only if
// all that came before was headers, so lines of a body are never taken for them.
func (g *guest) Read(into []byte) (int, error) {
	const requestLine = 1
	if g.arrived(nil) > api.MaxHeaders+requestLine {
		const head = "HTTP/1.1 431 Request Header Fields Too Large\r\nConnection: close\r\n\r\n"
		_, _ = fmt.Fprintf(g, head+"send at most %d headers\n", api.MaxHeaders)
		_ = g.Close()
		return 0, io.EOF
	}
	n, err := g.TCPConn.Read(into)
	g.arrived(into[:n])
	return n, err
}

// arrived charges a guest in the lobby for text, and returns how many lines it has sent.
func (g *guest) arrived(text []byte) (lines int) {
	g.lobby.mutex.Lock()
	defer g.lobby.mutex.Unlock()
	if g.place != nil {
		more := bytes.Count(text, []byte("\n"))
		g.lines += more
		g.lobby.charge(g, headerLineSize*more+headerByteSize*len(text))
	}
	return g.lines
}
