package middleware

import (
	"errors"
	"io"
	"net/http"
	"runtime"
	"time"

	"github.com/minesweeper/minesweeper/api/internal/gate"
)

const (
	// A reply goes out in pieces, each of which shows that the client still reads.
	pieceSize = 64 << 10
	// maxDiscard is four times the largest body that is accepted.
	maxDiscard = 64 << 20
)

// longAgo is a deadline that ends a read or a write at once.
var longAgo = time.Unix(1, 0)

// client is a request's body and its ResponseWriter, under the eye of the gate.
type client struct {
	http.ResponseWriter
	io.ReadCloser
	control *http.ResponseController
	ticket  *gate.Ticket
	unread  int64 // of the body; negative if its length is not known
	isHTTP1 bool
	isBegun bool
}

func newClient(w http.ResponseWriter, r *http.Request, ticket *gate.Ticket) *client {
	return &client{ResponseWriter: w, ReadCloser: r.Body, control: http.NewResponseController(w),
		ticket: ticket, unread: r.ContentLength, isHTTP1: r.ProtoMajor == 1}
}

func (c *client) stopReading() error { return c.control.SetReadDeadline(longAgo) }

func (c *client) stopWriting() error {
	return errors.Join(c.control.SetWriteDeadline(longAgo), c.stopReading())
}

func (c *client) Read(into []byte) (n int, err error) {
	err = c.ticket.AwaitClient(func() (err error) {
		n, err = c.ReadCloser.Read(into)
		return err
	}, c.stopReading)
	if c.unread -= int64(n); errors.Is(err, io.EOF) {
		c.unread = 0
	}
	return n, err
}

// mustClose reports whether an unread body stands between this request and the
// connection's next. HTTP/2 just resets the one stream.
func (c *client) mustClose() bool { return c.isHTTP1 && c.unread != 0 }

func (c *client) WriteHeader(status int) {
	if c.isBegun = true; c.mustClose() {
		c.Header().Set("Connection", "close")
		_ = c.control.EnableFullDuplex() // without it, the reply only waits for the body
	}
	c.ResponseWriter.WriteHeader(status)
}

func (c *client) Write(content []byte) (written int, err error) {
	if !c.isBegun {
		c.WriteHeader(http.StatusOK)
	}
	for written < len(content) && err == nil {
		err = c.ticket.AwaitClient(func() error {
			n, err := c.ResponseWriter.Write(content[written:min(written+pieceSize, len(content))])
			written += n
			return err
		}, c.stopWriting)
	}
	return written, err
}

// finish sends what net/http has buffered, which it would do later and unwatched.
//
// Most clients send all of a body before they read, and would get a reset in place
// of an early answer if the connection closed now. So up to discard bytes of an
// unread body are then thrown away, which costs no memory.
func (c *client) finish(discard int64) {
	// Under load this lets the other requests get as far, so that their system calls
	// come together and each kind of code runs from a warm cache. Small requests gain a fifth.
	runtime.Gosched()
	err := c.ticket.AwaitClient(c.control.Flush, c.stopWriting)
	if c.mustClose() {
		if err == nil && c.unread <= discard {
			_, _ = io.CopyN(io.Discard, c, discard) // the connection closes either way
		}
		_ = c.stopReading()
	}
}
