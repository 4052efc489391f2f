package middleware

import (
	"bytes"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"

	"github.com/minesweeper/minesweeper/api/internal/gate"
)

const (
	// A shorter reply fits in one packet.
	leastCompressed = 1400
	compressorSize  = 1 << 20
)

var compressors = sync.Pool{New: func() any {
	compressor, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	return compressor
}}

// Compress gzips a long reply if the client asks and the gate has room. It
// compresses all before it sends any, so that a slow client holds neither the
// compressor nor the plain reply, as it would with a streaming middleware.
func Compress(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodHead || !acceptsGzip(r.Header.Get("Accept-Encoding")) {
			next.ServeHTTP(w, r)
			return
		}
		c := &compressingWriter{ResponseWriter: w, ticket: gate.TicketOf(r.Context())}
		next.ServeHTTP(c, r)
		c.send()
	})
}

func acceptsGzip(accepted string) bool {
	for choice := range strings.SplitSeq(accepted, ",") {
		coding, weight, _ := strings.Cut(choice, ";")
		if strings.EqualFold(strings.TrimSpace(coding), "gzip") {
			quality, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(weight), "q="), 64)
			return err != nil || quality > 0
		}
	}
	return false
}

type compressingWriter struct {
	http.ResponseWriter
	ticket     *gate.Ticket
	isBegun    bool
	reserved   int
	compressor *gzip.Writer // nil if the reply passes as it is
	compressed bytes.Buffer
}

func (c *compressingWriter) WriteHeader(status int) {
	c.isBegun = true
	length, err := strconv.Atoi(c.Header().Get("Content-Length"))
	isWorthIt := status == http.StatusOK && (err != nil || length >= leastCompressed) && c.Header().Get("Content-Encoding") == ""
	if c.reserved = compressorSize + length; !isWorthIt || c.ticket.Reserve(c.reserved) != nil {
		c.ResponseWriter.WriteHeader(status)
		return
	}
	c.compressor = compressors.Get().(*gzip.Writer)
	c.compressor.Reset(&c.compressed)
}

func (c *compressingWriter) Write(content []byte) (int, error) {
	if !c.isBegun {
		c.WriteHeader(http.StatusOK)
	}
	if c.compressor == nil {
		return c.ResponseWriter.Write(content)
	}
	return c.compressor.Write(content)
}

func (c *compressingWriter) send() {
	if c.compressor == nil {
		return
	}
	_ = c.compressor.Close() // a bytes.Buffer takes everything
	c.compressor.Reset(nil)
	compressors.Put(c.compressor)
	c.compressor = nil
	c.ticket.Return(max(c.reserved-c.compressed.Cap(), 0))

	header := c.Header()
	header.Del("Accept-Ranges")
	header.Add("Vary", "Accept-Encoding")
	header.Set("Content-Encoding", "gzip")
	header.Set("Content-Length", strconv.Itoa(c.compressed.Len()))
	c.ResponseWriter.WriteHeader(http.StatusOK)
	_, _ = c.ResponseWriter.Write(c.compressed.Bytes()) // it fails only if the client has gone
}
