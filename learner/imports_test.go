// Package learner_test checks how the learner's packages stand to each other.
package learner_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// A package may import only its own sub-packages and those of lower layers.
var layers = [][]string{
	{"words", "text", "internal"},
	{"grammar"},
	{"parser"},
	{"oracle", "language"},
	{"method"},
	{"automaton", "restructure", "alike", "network"},
	{"emile", "phrase"},
	{"describe"},
	{"digest", "guided", "unaided"},
	{"registry"},
	{"session"},
	{"link"},
	{"course"},
	{"view"},
	{"cmd"},
}

func TestImportOrder(t *testing.T) {
	layer := map[string]int{}
	for i, packages := range layers {
		for _, name := range packages {
			layer[name] = i + 1
		}
	}
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "testkit") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		from, _, _ := strings.Cut(filepath.ToSlash(path), "/")
		for _, spec := range file.Imports {
			_, inside, ours := strings.Cut(strings.Trim(spec.Path.Value, `"`), "/learner/")
			to, _, _ := strings.Cut(inside, "/")
			if ours && to != from && layer[to] >= layer[from] || strings.Contains(spec.Path.Value, "safejs") {
				t.Errorf("%s imports %s", path, spec.Path.Value)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
