package release

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A cache is a folder of folders that were costly to make, each named by a hash of its inputs.
type cache struct {
	folder string
	keep   int // the most recently used entries
}

const unfinished = "building-"

// get returns an entry's path. If there is none, fill makes it at the path that it is given,
// whose parent is a scratch folder.
func (c cache) get(key string, fill func(entry string) error) (string, error) {
	entry, now := filepath.Join(c.folder, key), time.Now()
	if os.Chtimes(entry, now, now) == nil {
		return entry, nil
	}
	if err := os.MkdirAll(c.folder, 0o755); err != nil {
		return "", err
	}
	scratch, err := os.MkdirTemp(c.folder, unfinished)
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	made := filepath.Join(scratch, "dist")
	if err := fill(made); err != nil {
		return "", err
	}
	// The rename makes the entry appear whole. It fails if another start got there first.
	if err := os.Rename(made, entry); err != nil && os.Chtimes(entry, now, now) != nil {
		return "", err
	}
	c.prune()
	return entry, nil
}

// prune is only housekeeping, so what cannot be removed stays.
func (c cache) prune() {
	var entries []fs.FileInfo
	listed, _ := os.ReadDir(c.folder)
	for _, entry := range listed {
		info, err := entry.Info()
		switch {
		case err != nil, entry.Name() == librariesFolder:
		case !strings.HasPrefix(entry.Name(), unfinished):
			entries = append(entries, info)
		case time.Since(info.ModTime()) > 24*time.Hour: // an interrupted build
			os.RemoveAll(filepath.Join(c.folder, entry.Name()))
		}
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range entries[min(c.keep, len(entries)):] {
		os.RemoveAll(filepath.Join(c.folder, old.Name()))
	}
}

// digest hashes the files whose names begin with prefix, and the other inputs.
func digest(sources fs.FS, prefix string, others ...any) (string, error) {
	hash := sha256.New()
	fmt.Fprintln(hash, others...)
	err := eachFile(sources, func(name string, data []byte) error {
		if strings.HasPrefix(name, prefix) {
			fmt.Fprintln(hash, name, len(data))
			hash.Write(data)
		}
		return nil
	})
	return fmt.Sprintf("%.10x", hash.Sum(nil)), err
}
