package release

import (
	"fmt"
	"io"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
)

var site = fstest.MapFS{
	"index.html": {Data: []byte("<!doctype html>")}, "worker-1.js": {},
	"learner-1.wasm": {Data: []byte("as ")}, "learner-1.wasm.br": {Data: []byte("as br")}, "learner-1.wasm.gz": {Data: []byte("as gzip")},
}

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

func TestHandlerServesTheSmallestFormAccepted(t *testing.T) {
	handler, _ := Handler(site)
	for accepted, want := range map[string]string{"gzip, deflate, br, zstd": "br", "gzip": "gzip", "br; q=0, gzip;q=0.5": "gzip", "identity": ""} {
		request, response := httptest.NewRequest("GET", "/learner-1.wasm", nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", accepted)
		handler.ServeHTTP(response, request)
		if h := response.Header(); response.Body.String() != "as "+want || h.Get("Content-Encoding") != want || h.Get("Content-Type") != "application/wasm" {
			t.Errorf("%s: got %q with %v", accepted, response.Body, h)
		}
	}
}

func TestTheWorkerHasASecurityPolicy(t *testing.T) {
	handler, _ := Handler(site)
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, httptest.NewRequest("GET", "/worker-1.js", nil))
	if policy := response.Header().Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") {
		t.Errorf("got %q", policy)
	}
}

func TestBuildNamesAMissingTool(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := Build(site, Quick, t.TempDir(), io.Discard); err == nil || !strings.Contains(err.Error(), `"go" is not on the PATH`) {
		t.Errorf("got %v", err)
	}
}

// mockTools puts shell scripts on the PATH, and returns a function that lists their calls.
func mockTools(t *testing.T, scripts map[string]string) (calls func() string) {
	if runtime.GOOS == "windows" {
		t.Skip("needs a Unix shell")
	}
	folder := t.TempDir()
	for name, script := range scripts {
		script = fmt.Sprintf("#!/bin/sh\necho %s >>'%s/calls'\n%s", name, folder, script)
		if err := os.WriteFile(filepath.Join(folder, name), []byte(script), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", folder)
	return func() string {
		called, _ := os.ReadFile(filepath.Join(folder, "calls"))
		return strings.Join(strings.Fields(string(called)), " ")
	}
}

func TestBuildRepeatsOnlyWhatChanged(t *testing.T) {
	calls := mockTools(t, map[string]string{"go": "", "npm": "/bin/mkdir node_modules", "node": `[ -s page ] && /bin/mkdir "$2"`})
	folder := t.TempDir()
	build := func(packages, page string) error {
		_, err := Build(fstest.MapFS{"site/package.json": {Data: []byte(packages)}, "site/page": {Data: []byte(page)}}, Quick, folder, io.Discard)
		return err
	}
	for _, sources := range [][2]string{{"1", "a"}, {"1", "a"}, {"1", "b"}, {"2", "b"}, {"2", "c"}, {"2", "d"}, {"2", "e"}, {"2", "e"}} {
		if err := build(sources[0], sources[1]); err != nil {
			t.Fatal(err)
		}
	}
	if got := calls(); got != "npm node node npm node node node node" {
		t.Errorf("it ran %s", got)
	}
	if build("2", "") == nil {
		t.Error("a failed build is not reported")
	}
	if left, _ := os.ReadDir(folder); len(left) != keptSites+1 {
		t.Errorf("the cache holds %v, want %d sites and the libraries", left, keptSites)
	}
}

func TestToolsAreInstalledOnlyAsRootOrWithConsent(t *testing.T) {
	for _, c := range []struct{ user, consent, want string }{{"1000", "", "id"}, {"1000", "yes", "id sudo sudo"}, {"0", "", "id apt-get env"}} {
		calls := mockTools(t, map[string]string{"id": "echo " + c.user, "sudo": "", "apt-get": "", "env": ""})
		t.Setenv("INSTALL_TOOLS", c.consent)
		said, err := exec.Command("../../.ci/install-tools").CombinedOutput()
		if err != nil || calls() != c.want || !strings.Contains(string(said), "graphviz") {
			t.Errorf("%+v: ran %q and said %s, %v", c, calls(), said, err)
		}
	}
}
