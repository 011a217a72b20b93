package release

import (
	"compress/gzip"
	"io"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

var site = fstest.MapFS{"index.html": {Data: []byte("<!doctype html>")}, "learner-1.wasm": {Data: []byte("\x00asm")}}

func TestHandlerServesOnlyTheSite(t *testing.T) {
	handler, err := Handler(site)
	if err != nil {
		t.Fatal(err)
	}
	for request, want := range map[string]int{
		"GET /": 200, "GET /index.html": 200, "GET /learner-1.wasm": 200,
		"GET /go.mod": 404, "GET /site/": 404, "GET /%2e%2e/go.mod": 404, "POST /": 405,
	} {
		method, path, _ := strings.Cut(request, " ")
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest(method, path, nil))
		if response.Code != want {
			t.Errorf("%s: status %d, want %d", request, response.Code, want)
		}
	}
}

func TestHandlerCompresses(t *testing.T) {
	handler, _ := Handler(site)
	request, response := httptest.NewRequest("GET", "/learner-1.wasm", nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", "gzip, br")
	handler.ServeHTTP(response, request)
	reader, err := gzip.NewReader(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	if body, _ := io.ReadAll(reader); string(body) != "\x00asm" || response.Header().Get("Content-Type") != "application/wasm" {
		t.Errorf("got %q with %v", body, response.Header())
	}
}

func TestBuildNamesAMissingTool(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := Build(site, t.TempDir(), io.Discard); err == nil || !strings.Contains(err.Error(), `"go" is not on the PATH`) {
		t.Errorf("got %v", err)
	}
}

func TestBuildIsCachedByContent(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	cache := t.TempDir()
	hash, _ := digest(site)
	if err := Export(site, filepath.Join(cache, hash)); err != nil {
		t.Fatal(err)
	}
	if _, err := Build(site, cache, io.Discard); err != nil {
		t.Errorf("the same sources were built again: %v", err)
	}
	if _, err := Build(fstest.MapFS{"index.html": {}}, cache, io.Discard); err == nil {
		t.Error("other sources were not built")
	}
	if left, _ := os.ReadDir(cache); len(left) != 1 {
		t.Errorf("a failed build left %v", left)
	}
}
