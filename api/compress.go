package api

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
)

// compress gzips a reply that would not fit in one packet, if the client asks.
var compress = func() func(http.Handler) http.Handler {
	wrap, err := gzhttp.NewWrapper(
		gzhttp.MinSize(1400),
		gzhttp.CompressionLevel(gzip.BestSpeed),
		gzhttp.EnableZstd(false), // its encoders hold more memory than most requests
		// A problem may go out while the body still arrives, and must then be whole.
		gzhttp.ContentTypeFilter(func(kind string) bool { return kind != problemType && gzhttp.DefaultContentTypeFilter(kind) }),
	)
	if err != nil {
		panic(err) // the options are constants
	}
	return onlyWith("Accept-Encoding", func(next http.Handler) http.Handler { return wrap(next) })
}()
