//go:build !js

package main

import (
	"path/filepath"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/internal/testkit"
)

func TestMark(t *testing.T) {
	file, err := filepath.Abs(testkit.Path("format-1/experiment-1.json"))
	if err != nil {
		t.Fatal(err)
	}
	link := strings.TrimSpace(testkit.File(t, "format-1/experiment-1.link"))
	inFolder(t)
	out, _, status := emile("Ada: "+link+"\nKurt: "+link[:len(link)-3], "mark", "--target", "target", link, file, "latin1", "-")
	rows := strings.Split(strings.TrimSpace(out), "\n")
	want := []string{"name,verdict,counterexample,questions,", "link:1,right,,44,0,", "experiment-1,right,,44,0,", "latin1,unreadable,", "Ada,right,", "Kurt,unreadable,"}
	if status != 0 || len(rows) != len(want) {
		t.Fatalf("status %d:\n%s", status, out)
	}
	for i, row := range rows {
		if !strings.HasPrefix(row, want[i]) {
			t.Errorf("got %s, want %s…", row, want[i])
		}
	}
	if _, errors, status := emile("", "mark", "--target", "broken", link); status != 1 || !strings.HasPrefix(errors, "broken:2:6: ") {
		t.Errorf("status %d: %s", status, errors)
	}
}
