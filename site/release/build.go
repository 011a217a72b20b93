// Package release builds the static site from its sources, and serves or exports it.
package release

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

// A Quality is a level of Brotli compression.
type Quality int

// Smallest takes ten times as long as Quick, and makes the download an eighth smaller.
const (
	Quick    Quality = 9
	Smallest Quality = 11
)

const (
	librariesFolder = "libraries"
	keptSites       = 4
	keptLibraries   = 2
)

// Build returns the built site, which has a .br and a .gz beside each file.
// It is kept in the cache folder under its sources' hash.
func Build(sources fs.FS, quality Quality, folder string, log io.Writer) (fs.FS, error) {
	key, err := digest(sources, "", runtime.Version(), quality)
	if err != nil {
		return nil, err
	}
	site, err := cache{folder, keptSites}.get(key, func(site string) error {
		for _, tool := range []string{"go", "node", "npm"} {
			if _, err := exec.LookPath(tool); err != nil {
				return fmt.Errorf("building the playground needs Go and Node.js with npm, and %q is not on the PATH", tool)
			}
		}
		work := filepath.Dir(site)
		if err := os.CopyFS(work, sources); err != nil {
			return err
		}
		libraries, err := fetchLibraries(sources, filepath.Join(folder, librariesFolder), log)
		if err != nil {
			return err
		}
		// A copy, as Windows lets few users make a link.
		if err := os.CopyFS(filepath.Join(work, "site", "node_modules"), os.DirFS(filepath.Join(libraries, "node_modules"))); err != nil {
			return err
		}
		fmt.Fprintln(log, "Building the learner and the page (only this once)…")
		return run(filepath.Join(work, "site"), "node", "build.js", site, strconv.Itoa(int(quality)))
	})
	return os.DirFS(site), err
}

// fetchLibraries returns a folder with node_modules, which only a change of packages makes again.
func fetchLibraries(sources fs.FS, folder string, log io.Writer) (string, error) {
	const prefix = "site/package"
	key, err := digest(sources, prefix, runtime.GOOS, runtime.GOARCH)
	if err != nil {
		return "", err
	}
	return cache{folder, keptLibraries}.get(key, func(libraries string) error {
		if err := os.Mkdir(libraries, 0o755); err != nil {
			return err
		}
		err := eachFile(sources, func(name string, data []byte) error {
			if !strings.HasPrefix(name, prefix) {
				return nil
			}
			return os.WriteFile(filepath.Join(libraries, filepath.Base(name)), data, 0o644)
		})
		if err != nil {
			return err
		}
		fmt.Fprintln(log, "Fetching the page's libraries…")
		return run(libraries, strings.Fields("npm ci --omit=dev --ignore-scripts --no-bin-links --no-audit --no-fund")...)
	})
}

func run(folder string, args ...string) error {
	command := exec.Command(args[0], args[1:]...)
	command.Dir = folder
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", strings.Join(args, " "), err, output)
	}
	return nil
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

// Export writes the site into a folder. Files of the same names are replaced, and others stay.
func Export(site fs.FS, folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	return eachFile(site, func(name string, data []byte) error {
		return os.WriteFile(filepath.Join(folder, name), data, 0o644)
	})
}
