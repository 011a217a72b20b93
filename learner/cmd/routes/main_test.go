package main

import (
	"strings"
	"testing"

	"emile.example/emile-playground/learner/view"
)

func TestDeclarationsFollowTheGoTypes(t *testing.T) {
	got := declare(view.Routes)
	for _, want := range []string{
		"  link: { query: Session | null; reply: string };",
		"  evaluation: { query: Record<string, never>; reply: Evaluation };",
		"interface Fault {\n  field?: string;\n  line: number;",
		`  answer?: "yes" | "no" | "skip";`,
		"  ambiguity: number | null;",
		"  equations: [string, string][];",
		"interface MatrixFile {\n  done: boolean;\n  bytes?: Uint8Array",
		"interface MatrixRange {",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("missing %q", want)
		}
	}
}
