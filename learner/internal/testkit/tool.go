package testkit

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

// Tool returns the path of a program such as "swipl" or "dot"; for "nltk", of a Python that has it.
// If it is missing the test is skipped, or fails when CI is set. WebAssembly starts no programs.
func Tool(t testing.TB, name string) string {
	t.Helper()
	if runtime.GOOS == "js" {
		t.Skipf("cannot start %s from WebAssembly", name)
	}
	path, err := findTool(name)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("%s is missing: %v", name, err)
	}
	if err != nil {
		t.Skipf("%s is missing: %v", name, err)
	}
	return path
}

func findTool(name string) (path string, err error) {
	if name != "nltk" {
		return exec.LookPath(name)
	}
	const probe = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('nltk'))"
	for _, python := range []string{"/usr/bin/python3", "python3"} {
		if err = exec.Command(python, "-c", probe).Run(); err == nil {
			return exec.LookPath(python)
		}
	}
	return "", err
}

// NLTK runs a Python script that may import nltk, and returns its standard output.
func NLTK(t testing.TB, script, input string) string {
	t.Helper()
	cmd := exec.Command(Tool(t, "nltk"), "-X", "utf8", "-c", script)
	var stderr strings.Builder
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	return string(output)
}
