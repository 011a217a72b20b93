//go:build !js

package graph

import (
	"encoding/xml"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/internal/testkit/runs"
)

func TestGraphvizDrawsWordsAsText(t *testing.T) {
	hostile := []string{
		`"`, `\`, `a\`, `\N`, `\n`, `\"];x->y[`, `<b>x</b>`, `&lt;`, `&#65;`, `{a|b}`, `//`, `/*`, `%s`, "שלום", "猫",
		strings.Repeat("w", 20_000),
	}
	run := runs.After(t, "basic", "x "+strings.Join(hostile[:len(hostile)-1], "\nx "), "")
	s := complete(&Store{}, run).Scene(Focus{Rows: 99, Pinned: hostile[len(hostile)-1]})
	dot := exec.Command(testkit.Tool(t, "dot"), "-Tsvg", "-Efontsize=1")
	dot.Stdin = strings.NewReader(s.Dot())
	output, err := dot.Output()
	if err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Groups []struct {
			Class string `xml:"class,attr"`
			Text  string `xml:"text"`
		} `xml:"g>g"`
	}
	if err := xml.Unmarshal(output, &svg); err != nil {
		t.Fatal(err)
	}
	var labels []string
	for _, g := range svg.Groups {
		if g.Class == "edge" {
			labels = append(labels, g.Text)
		}
	}
	slices.Sort(labels)
	if want := slices.Sorted(slices.Values(append(hostile, "x"))); !slices.Equal(labels, want) {
		t.Errorf("got %.20q\nwant %.20q", labels, want)
	}
}
