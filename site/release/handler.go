package release

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"net/http"
	"strings"
	"time"
)

// Handler serves the site's files, compressed, and nothing else.
func Handler(site fs.FS) (http.Handler, error) {
	mux := http.NewServeMux()
	err := eachFile(site, func(name string, data []byte) error {
		handler := serveFile(name, data)
		mux.Handle("GET /"+name, handler)
		if name == "index.html" {
			mux.Handle("GET /{$}", handler)
		}
		return nil
	})
	return mux, err
}

func serveFile(name string, plain []byte) http.HandlerFunc {
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	_, _ = writer.Write(plain) // writing to memory cannot fail
	_ = writer.Close()
	return func(w http.ResponseWriter, r *http.Request) {
		header, data := w.Header(), plain
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Vary", "Accept-Encoding")
		// Every other file has its content's hash in its name.
		if name == "index.html" || name == "offline.js" {
			header.Set("Cache-Control", "no-cache")
		} else {
			header.Set("Cache-Control", "max-age=31536000, immutable")
		}
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			header.Set("Content-Encoding", "gzip")
			data = compressed.Bytes()
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	}
}
