package middleware

import (
	"bytes"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/render"
)

// leastCompressed is about one packet, below which compressing gains nothing.
const leastCompressed = 1400

var compressors = sync.Pool{New: func() any {
	compressor, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	return compressor
}}

// Compress gzips a long reply if the client asks and the gate has room. It
// compresses all before it sends any, so that a slow client holds neither the
// compressor nor the plain reply, as it would with a streaming middleware.
func Compress(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Add("Vary", "Accept-Encoding")
		if r.Method == http.MethodHead || !acceptsGzip(r.Header.Get("Accept-Encoding")) {
			next.ServeHTTP(w, r)
			return
		}
		c := &compressingWriter{ResponseWriter: w, ticket: endpoint.CallOf(w).Ticket}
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
	status     int // 0 until the reply begins
	reserved   int
	compressor *gzip.Writer // nil if the reply passes as it is
	compressed bytes.Buffer
}

func (c *compressingWriter) Unwrap() http.ResponseWriter { return c.ResponseWriter }

func (c *compressingWriter) WriteHeader(status int) {
	c.status = status
	length, err := strconv.Atoi(c.Header().Get("Content-Length"))
	isShort := err == nil && length < leastCompressed
	isWhole := status == http.StatusOK || status == http.StatusCreated
	isCompressed := c.Header().Get("Content-Encoding") != "" || c.Header().Get("Content-Type") == render.PictureType
	if isShort || !isWhole || isCompressed {
		c.ResponseWriter.WriteHeader(status)
		return
	}
	c.reserved = gate.Compressor.Bytes + length
	if err := c.ticket.Reserve(c.reserved); err != nil {
		c.ResponseWriter.WriteHeader(status)
		return
	}
	c.compressor = compressors.Get().(*gzip.Writer)
	c.compressor.Reset(&c.compressed)
}

func (c *compressingWriter) Write(content []byte) (int, error) {
	if c.status == 0 {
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
	header.Set("Content-Encoding", "gzip")
	header.Set("Content-Length", strconv.Itoa(c.compressed.Len()))
	c.ResponseWriter.WriteHeader(c.status)
	_, _ = c.ResponseWriter.Write(c.compressed.Bytes()) // it fails only if the client has gone
}
