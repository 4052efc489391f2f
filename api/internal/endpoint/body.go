package endpoint

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"strings"

	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/text"
)

const (
	// MaxBodySize holds the largest board as indented JSON.
	MaxBodySize   = 16 << 20
	smallBodySize = 64 << 10
)

func errTooLarge() error {
	return Problemf(BodyTooLarge, "the body is over the limit of %d MiB; send rows as strings, or fewer cases at once",
		MaxBodySize>>20)
}

// readBody receives the body, and charges for reading it in its format.
func (x *Exchange) readBody() error {
	if err := checkHeaders(x.request); err != nil {
		return err
	}
	sent, err := x.receive()
	if err != nil {
		return err
	}
	if err := x.Charge(gate.BodyByte.Times(len(sent))); err != nil {
		return err
	}
	x.Body, err = text.NewBody(sent)
	if err != nil {
		return Problemf(MalformedBody, "%v", err)
	}
	content := x.Body.Bytes
	if x.Body.IsText {
		return x.Charge(gate.TextByte.Times(len(content)), gate.TextLine.Times(text.LineAt(content, len(content))))
	}
	return x.Charge(gate.JSONList.Times(bytes.Count(content, []byte("["))))
}

func checkHeaders(r *http.Request) error {
	if strings.HasPrefix(strings.ToLower(r.Header.Get("Content-Type")), "multipart/") {
		return Problemf(UnsupportedMediaType,
			`the body is a multipart upload; send the file itself, as with curl --data-binary "@file"`)
	}
	for _, coding := range r.Header.Values("Content-Encoding") {
		if coding != "" && !strings.EqualFold(coding, "identity") {
			return Problemf(UnsupportedMediaType, "the body has the Content-Encoding %s; send it uncompressed",
				text.Quote([]byte(coding)))
		}
	}
	if r.ContentLength > MaxBodySize {
		return errTooLarge()
	}
	return nil
}

// receive reads the body. Its buffer grows only as bytes arrive, so a client
// cannot hold memory by declaring a size and then sending little.
func (x *Exchange) receive() (body []byte, err error) {
	isDeclared := x.request.ContentLength >= 0
	limit := MaxBodySize
	if isDeclared {
		limit = int(x.request.ContentLength)
	}
	for len(body) < limit {
		if len(body) == cap(body) {
			body, err = x.grow(body, limit)
			if err != nil {
				return nil, err
			}
		}
		n, err := x.call.Read(body[len(body):min(cap(body), limit)])
		body = body[:len(body)+n]
		if err != nil {
			return body, readProblem(err)
		}
	}
	if isDeclared {
		return body, nil
	}
	n, err := io.ReadFull(x.call, make([]byte, 1))
	if n > 0 {
		return nil, errTooLarge()
	}
	return body, readProblem(err)
}

// grow moves what has arrived to a larger buffer.
func (x *Exchange) grow(body []byte, limit int) ([]byte, error) {
	size := 4 << 10
	if len(body) > 0 {
		size = max(4*len(body), smallBodySize)
	}
	size = min(size, limit)
	// Otherwise large uploads that stall early could together crowd out small requests.
	if size > smallBodySize {
		x.call.Ticket.MarkLarge()
	}
	grown, err := x.call.Ticket.Buffer(size)
	if err != nil {
		return nil, err
	}
	body = append(grown.Bytes, body...)
	x.call.Ticket.Recycle(x.in)
	x.in = grown
	return body, nil
}

// readProblem returns nil for the end of the body.
func readProblem(err error) error {
	switch {
	case errors.Is(err, io.EOF):
		return nil
	case errors.Is(err, gate.ErrOverloaded):
		return err
	case errors.Is(err, gate.ErrStalled), errors.Is(err, os.ErrDeadlineExceeded):
		return Problemf(MalformedBody, "the body did not arrive in time; send it without pauses")
	default:
		return Problemf(MalformedBody, "the body was cut short or badly chunked; send all of it")
	}
}
