// Package release builds the static site from its sources, and serves or exports it.
package release

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// Build returns the built site. It is kept in the cache folder under its sources' hash.
func Build(sources fs.FS, cache string, log io.Writer) (fs.FS, error) {
	hash, err := digest(sources)
	if err != nil {
		return nil, err
	}
	site := filepath.Join(cache, hash)
	if isBuilt(site) {
		return os.DirFS(site), nil
	}
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return nil, err
	}
	work, err := os.MkdirTemp(cache, "building-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	if err := os.CopyFS(work, sources); err != nil {
		return nil, err
	}
	if err := compile(work, log); err != nil {
		return nil, err
	}
	// The rename makes the site appear whole. It fails if another start got there first.
	if err := os.Rename(filepath.Join(work, "dist"), site); err != nil && !isBuilt(site) {
		return nil, err
	}
	return os.DirFS(site), nil
}

func isBuilt(site string) bool {
	_, err := os.Stat(filepath.Join(site, "index.html"))
	return err == nil
}

func digest(sources fs.FS) (string, error) {
	hash := sha256.New()
	fmt.Fprintln(hash, runtime.Version())
	err := eachFile(sources, func(name string, data []byte) error {
		fmt.Fprintln(hash, name, len(data))
		hash.Write(data)
		return nil
	})
	return fmt.Sprintf("%.10x", hash.Sum(nil)), err
}

func eachFile(files fs.FS, visit func(name string, data []byte) error) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		return visit(name, data)
	})
}

func compile(work string, log io.Writer) error {
	for _, tool := range []string{"go", "node", "npm"} {
		if _, err := exec.LookPath(tool); err != nil {
			return fmt.Errorf("building the playground needs Go and Node.js with npm, and %q is not on the PATH", tool)
		}
	}
	for _, step := range []struct{ what, folder, command string }{
		{"Fetching the page's libraries", "site", "npm ci --omit=dev --ignore-scripts --no-audit --no-fund"},
		{"Building the learner and the page (only this once)", "site", "node build.js ../dist"},
	} {
		fmt.Fprintf(log, "%s…\n", step.what)
		args := strings.Fields(step.command)
		command := exec.Command(args[0], args[1:]...)
		command.Dir = filepath.Join(work, step.folder)
		if output, err := command.CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", step.command, err, output)
		}
	}
	return nil
}

// Export writes the site into a folder. Files of the same names are replaced, and others stay.
func Export(site fs.FS, folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	return eachFile(site, func(name string, data []byte) error {
		return os.WriteFile(filepath.Join(folder, name), data, 0o644)
	})
}
