package endpoint

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"runtime"
	"time"

	"github.com/minesweeper/minesweeper/api/internal/gate"
)

const (
	// MaxHeaders is several times what a browser behind a chain of proxies sends.
	MaxHeaders = 256
	// A reply goes out in pieces, each of which shows that the client still reads.
	pieceSize = 64 << 10
	// maxDiscard is four times the largest body that is accepted.
	maxDiscard = 4 * MaxBodySize
)

// longAgo is a deadline that ends a read or a write at once.
var longAgo = time.Unix(1, 0)

// Call is the one value that a request carries through the service. It is the request's
// ResponseWriter, so that the gate sees whenever the request waits for its client.
type Call struct {
	http.ResponseWriter
	// These are for the log and the metrics.
	ID     string
	Status int   // 0 until the reply begins
	Code   Code  // of the problem, if the reply is one
	Cause  error // of a failure on the service's side, which the client is not told

	// Ticket is what the request holds of the gate.
	Ticket *gate.Ticket

	request    *http.Request
	unread     int64 // of the body; negative if its length is not known
	isAdmitted bool
}

// NewCall begins a call, which must be finished.
func NewCall(w http.ResponseWriter, r *http.Request, id string, admission *gate.Gate) *Call {
	return &Call{ResponseWriter: w, ID: id, Ticket: admission.Ticket(), request: r, unread: r.ContentLength}
}

// CallOf returns the call that w is, or wraps.
func CallOf(w http.ResponseWriter) *Call {
	if call, ok := w.(*Call); ok {
		return call
	}
	return CallOf(w.(interface{ Unwrap() http.ResponseWriter }).Unwrap())
}

// Admit reserves the memory of the connection and the headers.
func (c *Call) Admit() error {
	count, length := 0, len(c.request.RequestURI)
	for name, values := range c.request.Header {
		for _, value := range values {
			count++
			length += len(name) + len(value)
		}
	}
	if count > MaxHeaders {
		return Problemf(TooManyHeaders, "the request has %d headers; send at most %d", count, MaxHeaders)
	}
	err := c.Ticket.Reserve(gate.Connection.Bytes + gate.Header.Bytes*count + gate.HeaderByte.Bytes*length)
	c.isAdmitted = err == nil
	return err
}

func (c *Call) control() *http.ResponseController {
	return http.NewResponseController(c.ResponseWriter)
}

func (c *Call) stopReading() error { return c.control().SetReadDeadline(longAgo) }

func (c *Call) stopWriting() error {
	return errors.Join(c.control().SetWriteDeadline(longAgo), c.stopReading())
}

// Read reads the request's body.
func (c *Call) Read(into []byte) (n int, err error) {
	err = c.Ticket.AwaitClient(func() (err error) {
		n, err = c.request.Body.Read(into)
		return err
	}, c.stopReading)
	c.unread -= int64(n)
	if errors.Is(err, io.EOF) {
		c.unread = 0
	}
	return n, err
}

// mustClose reports whether an unread body stands between this request and the
// connection's next. HTTP/2 just resets the one stream.
func (c *Call) mustClose() bool { return c.request.ProtoMajor == 1 && c.unread != 0 }

func (c *Call) WriteHeader(status int) {
	c.Status = cmp.Or(c.Status, status)
	if c.mustClose() {
		c.Header().Set("Connection", "close")
		_ = c.control().EnableFullDuplex() // without it, the reply only waits for the body
	}
	c.ResponseWriter.WriteHeader(status)
}

func (c *Call) Write(content []byte) (written int, err error) {
	if c.Status == 0 {
		c.WriteHeader(http.StatusOK)
	}
	for written < len(content) && err == nil {
		piece := content[written:min(written+pieceSize, len(content))]
		err = c.Ticket.AwaitClient(func() error {
			n, err := c.ResponseWriter.Write(piece)
			written += n
			return err
		}, c.stopWriting)
	}
	return written, err
}

// yield lets the other requests that are ready get as far as this one before it sends its
// reply. Under load their writes then come together, and wake a client or proxy on the same
// machine once in place of each time. BenchmarkYield turns it off to measure that.
var yield = runtime.Gosched

// Finish releases the ticket. First it sends what net/http has buffered, which net/http
// would otherwise send later, out of the gate's sight.
//
// Most clients send all of a body before they read, and would get a reset in place of an
// early answer if the connection closed now. So an unread body is then thrown away, which
// costs no memory. A request that holds no reservation may not stay for that.
func (c *Call) Finish() {
	defer c.Ticket.Release()
	c.Status = cmp.Or(c.Status, http.StatusOK)
	yield()
	err := c.Ticket.AwaitClient(c.control().Flush, c.stopWriting)
	if !c.mustClose() {
		return
	}
	if err == nil && c.isAdmitted && c.unread <= maxDiscard {
		_, _ = io.CopyN(io.Discard, c, maxDiscard) // the connection closes either way
	}
	_ = c.stopReading()
}
