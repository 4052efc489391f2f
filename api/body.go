package api

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/api/judge"
)

const (
	maxBodySize   = 16 << 20
	smallBodySize = 64 << 10
	// workPerBodyByte bounds the memory that decoding and playing take: a
	// converted copy of the body, its lists, and a few grids.
	workPerBodyByte = 3
)

func errTooLarge() error {
	return problemf(codeBodyTooLarge, "the body is over the limit of %d MiB; send rows as strings, or fewer cases at once", maxBodySize>>20)
}

// receive reads the body. Its buffer grows only as bytes arrive, so a client
// cannot hold memory by declaring a size and then sending little.
func (x *exchange) receive(r *http.Request) error {
	if err := checkHeaders(r); err != nil {
		return err
	}
	limit := maxBodySize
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

func (x *exchange) growBody(limit int) error {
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
	case errors.Is(err, os.ErrDeadlineExceeded):
		return problemf(codeMalformedBody, "the body did not arrive in time; send it without pauses")
	default:
		return problemf(codeMalformedBody, "the body was cut short or badly chunked; send all of it")
	}
}

// headerOf is Header.Get for a name that is canonical already.
func headerOf(r *http.Request, name string) string {
	if values := r.Header[name]; len(values) > 0 {
		return values[0]
	}
	return ""
}

func checkHeaders(r *http.Request) error {
	const multipart = "multipart/"
	if kind := headerOf(r, "Content-Type"); len(kind) >= len(multipart) && strings.EqualFold(kind[:len(multipart)], multipart) {
		return problemf(codeUnsupportedMediaType, "the body is a multipart upload; send the file itself, as with curl --data-binary @file")
	}
	for _, coding := range r.Header["Content-Encoding"] {
		if coding != "" && !strings.EqualFold(coding, "identity") {
			return problemf(codeUnsupportedMediaType, "the body has the Content-Encoding %s; send it uncompressed", text.Quote([]byte(coding)))
		}
	}
	if r.ContentLength > maxBodySize {
		return errTooLarge()
	}
	return nil
}

// prepare reserves the memory to work on the body, converts it to UTF-8 and
// sees which kind it is.
func (x *exchange) prepare() error {
	if err := x.ticket.Reserve(workPerBodyByte * len(x.body)); err != nil {
		return err
	}
	var err error
	if x.body, err = text.ToUTF8(x.body); err != nil {
		return problemf(codeMalformedBody, "%v", err)
	}
	content := bytes.TrimSpace(x.body)
	if len(content) == 0 {
		return problemf(codeMalformedBody, "the body is empty; send the request as a JSON object, as with curl --data-binary @file")
	}
	x.isJSON = content[0] == '{'
	return nil
}

// explain turns a break of a text format into a problem, with the slip that
// likely caused it. Other errors pass through.
func (x *exchange) explain(err error) error {
	if _, ok := errors.AsType[*judge.Error](err); !ok {
		return err
	}
	return problemf(codeMalformedBody, "%v%s", err, likelySlip(x.body))
}

func likelySlip(body []byte) string {
	content := bytes.TrimSpace(body)
	starts := func(prefix string) bool { return bytes.HasPrefix(content, []byte(prefix)) }
	switch {
	case bytes.Contains(content, []byte("```")):
		return ". Remove the code fence (```) around the request"
	case starts("'{"), starts(`"{`):
		return ". Remove the quotes around the JSON object; cmd.exe keeps single quotes, so use --data-binary @file there"
	case starts("@"):
		return ". The body is a file's name, not its content; use curl --data-binary @file"
	case starts("%7B"), starts("%7b"):
		return ". The body is URL-encoded; send the JSON as it is"
	case starts("["), starts(`"`):
		return `. A JSON request is an object, such as {"board": [...], ...}`
	case content[0] >= '0' && content[0] <= '9' && !bytes.ContainsAny(body, "\r\n"):
		return ". The body has no line ends: curl -d @file drops them, so use --data-binary @file"
	default:
		return ""
	}
}

const (
	maxDiscard     = 4 * maxBodySize
	discardTimeout = 10 * time.Second
)

// refuse answers a request whose body may be unread. Most clients send all of a
// body before they read, and would get a reset in place of the answer if the
// connection closed now. So the answer goes out at once and the rest of the body
// is thrown away, which costs no memory.
func refuse(w http.ResponseWriter, r *http.Request, err error) {
	if r.ContentLength == 0 {
		fail(w, err)
		return
	}
	control := http.NewResponseController(w)
	canDiscard := r.ContentLength <= maxDiscard && control.EnableFullDuplex() == nil
	w.Header().Set("Connection", "close")
	fail(w, err)
	if canDiscard && control.Flush() == nil && control.SetReadDeadline(time.Now().Add(discardTimeout)) == nil {
		_, _ = io.CopyN(io.Discard, r.Body, maxDiscard) // the connection closes either way
	}
}
