package endpoint

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/problem"
	"github.com/minesweeper/minesweeper/api/internal/text"
)

const (
	// MaxBodySize holds the largest board as indented JSON.
	MaxBodySize   = 16 << 20
	smallBodySize = 64 << 10
	// workPerBodyByte bounds the memory that decoding and playing take: a
	// converted copy of the body, its lists, and a few grids.
	workPerBodyByte = 3
	// stepsPerBodyByte makes bodies of over 250 KB take turns on the cores.
	stepsPerBodyByte = 4
)

func errTooLarge() error {
	return problem.New(problem.BodyTooLarge, "the body is over the limit of %d MiB; send rows as strings, or fewer cases at once", MaxBodySize>>20)
}

// Text returns the body in UTF-8, if it is neither JSON nor blank. JSON starts with one
// brace, and a matrix in Java or C++ with two.
func (x *Exchange) Text() (body []byte, isText bool) {
	content := bytes.TrimSpace(x.body)
	first, width := utf8.DecodeRune(content)
	second, _ := utf8.DecodeRune(bytes.TrimSpace(content[width:]))
	return x.body, len(content) > 0 && (text.Narrow(first) != '{' || text.Narrow(second) == '{')
}

// readBody receives the body, takes the memory and the turn to work on it, and
// converts it to UTF-8.
func (x *Exchange) readBody() (err error) {
	if err := checkHeaders(x.request); err != nil {
		return err
	}
	if err := x.receive(x.request); err != nil {
		return err
	}
	if err := x.Reserve(workPerBodyByte * len(x.body)); err != nil {
		return err
	}
	if err := x.Spend(stepsPerBodyByte * len(x.body)); err != nil {
		return err
	}
	if x.body, err = text.ToUTF8(x.body); err != nil {
		return problem.New(problem.MalformedBody, "%v", err)
	}
	return nil
}

func checkHeaders(r *http.Request) error {
	if strings.HasPrefix(strings.ToLower(r.Header.Get("Content-Type")), "multipart/") {
		return problem.New(problem.UnsupportedMediaType, "the body is a multipart upload; send the file itself, as with curl --data-binary \"@file\"")
	}
	for _, coding := range r.Header.Values("Content-Encoding") {
		if coding != "" && !strings.EqualFold(coding, "identity") {
			return problem.New(problem.UnsupportedMediaType, "the body has the Content-Encoding %s; send it uncompressed", text.Quote([]byte(coding)))
		}
	}
	if r.ContentLength > MaxBodySize {
		return errTooLarge()
	}
	return nil
}

// receive reads the body. Its buffer grows only as bytes arrive, so a client
// cannot hold memory by declaring a size and then sending little.
func (x *Exchange) receive(r *http.Request) error {
	limit := MaxBodySize
	if r.ContentLength >= 0 {
		limit = int(r.ContentLength)
	}
	for len(x.body) < limit {
		if len(x.body) == cap(x.body) {
			if err := x.growBody(limit); err != nil {
				return err
			}
		}
		n, err := r.Body.Read(x.body[len(x.body):min(cap(x.body), limit)])
		x.body = x.body[:len(x.body)+n]
		if err != nil {
			return readProblem(err)
		}
	}
	if r.ContentLength >= 0 {
		return nil
	}
	n, err := io.ReadFull(r.Body, make([]byte, 1))
	if n > 0 {
		return errTooLarge()
	}
	return readProblem(err)
}

func (x *Exchange) growBody(limit int) error {
	size := 4 << 10
	if len(x.body) > 0 {
		size = max(4*len(x.body), smallBodySize)
	}
	// Else large uploads that stall early could together crowd out small requests.
	if size = min(size, limit); size > smallBodySize {
		x.ticket.MarkLarge()
	}
	grown, err := x.ticket.Buffer(size)
	if err != nil {
		return err
	}
	x.body = append(grown.Bytes, x.body...)
	x.ticket.Recycle(x.in)
	x.in = grown
	return nil
}

func readProblem(err error) error {
	switch {
	case errors.Is(err, io.EOF):
		return nil
	case errors.Is(err, gate.ErrOverloaded):
		return err
	case errors.Is(err, gate.ErrStalled), errors.Is(err, os.ErrDeadlineExceeded):
		return problem.New(problem.MalformedBody, "the body did not arrive in time; send it without pauses")
	default:
		return problem.New(problem.MalformedBody, "the body was cut short or badly chunked; send all of it")
	}
}
