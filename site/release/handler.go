package release

import (
	"bytes"
	"io/fs"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// encodings are the forms in which the build leaves each file, smallest first.
var encodings = []struct{ name, extension string }{{"br", ".br"}, {"gzip", ".gz"}}

// A worker is under the policy that its own script is served with, not under the page's.
const workerPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"

// Handler serves the site's files, compressed, and nothing else.
func Handler(site fs.FS) (http.Handler, error) {
	mux, files := http.NewServeMux(), map[string][]byte{}
	err := eachFile(site, func(name string, data []byte) error {
		files[name] = data
		mux.Handle("GET /"+name, serveFile(name, files))
		return nil
	})
	mux.Handle("GET /{$}", serveFile("index.html", files))
	return mux, err
}

func serveFile(name string, files map[string][]byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		header, data := w.Header(), files[name]
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Vary", "Accept-Encoding")
		if strings.HasSuffix(name, ".js") {
			header.Set("Content-Security-Policy", workerPolicy)
		}
		// Every other file has its content's hash in its name.
		if name == "index.html" || name == "offline.js" {
			header.Set("Cache-Control", "no-cache")
		} else {
			header.Set("Cache-Control", "max-age=31536000, immutable")
		}
		for _, encoding := range encodings {
			if compressed, built := files[name+encoding.extension]; built && accepts(r, encoding.name) {
				header.Set("Content-Encoding", encoding.name)
				data = compressed
				break
			}
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	}
}

func accepts(r *http.Request, encoding string) bool {
	for offer := range strings.SplitSeq(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ",") {
		if name, weight, weighted := strings.Cut(offer, ";q="); name == encoding {
			q, _ := strconv.ParseFloat(weight, 64)
			return !weighted || q > 0
		}
	}
	return false
}
