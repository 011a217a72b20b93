//go:build !js

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/internal/testkit"
)

func emile(input string, args ...string) (out, errors string, status int) {
	var stdout, stderr strings.Builder
	status = run(args, console{strings.NewReader(input), &stdout, &stderr})
	return stdout.String(), stderr.String(), status
}

// inFolder moves to a new folder with the files of Experiment 1 and some faulty ones.
func inFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("TMPDIR", t.TempDir())
	for name, content := range map[string]string{
		"sample":  "John loves Mary\nMary walks\n",
		"notepad": "\xff\xfeM\x00a\x00r\x00y\x00 \x00w\x00a\x00l\x00k\x00s\x00\r\x00\n\x00",
		"latin1":  "Mary walks\nZo\xeb walks\n",
		"empty":   "\n",
		"target":  "S -> N 'walks' | N 'loves' N\nN -> 'John' | 'Mary'\n",
		"broken":  "S -> N 'walks'\nN -> 'John\n",
		"cyclic":  "S -> S | 'a' |\n",
	} {
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

const truthful = `while read s; do case "$s" in "John walks"|"John loves John"|"Mary loves John"|"Mary loves Mary") echo yes;; *) echo no;; esac; done`

func TestCommands(t *testing.T) {
	inFolder(t)
	for _, c := range []struct {
		command, input, want string // want is in the output or, on failure, in the errors
		status               int
	}{
		{"learn --method basic --oracle-grammar target --format json sample", "", `"stats":{"contexts":8,"expressions":8,"questions":44,"accepted":3,"types":5,"rules":12}`, 0},
		{"learn sample --method pruned --restructure unfold,fold --oracle-grammar target --format json", "", `"questions":38,"accepted":3,"types":5,"rules":9`, 0},
		{"learn --oracle-grammar target --format dcg -", "Mary walks\n", "-->", 0},
		{"learn --method basic notepad", "n\nn\nn\nq\n", "'Mary'", 0},
		{"learn --method basic --oracle-grammar target --max-questions 7 --format json sample", "", `"questions":7,`, 0},
		{"learn --method basic --oracle-grammar target --max-questions 0 --format json sample", "", `"questions":0,`, 0},
		{"learn --method basic --max-questions 2 --format json sample", "n\nn\nn\n", `"questions":2,`, 0},
		{"learn --max-questions -1 sample", "", "0 or more", 2},
		{"parse target", "John walks\n\nSue  walks\r\n", "1\tJohn walks\n0\tSue walks\n", 0},
		{"parse --words natural target", "JOHN walks.", "1\tjohn walks\n", 0},
		{"parse --empty cyclic", "\na\n", "inf\t\ninf\ta\n", 0},
		{"learn empty", "", "empty:1:1: there are no examples", 1},
		{"learn latin1", "", "latin1:2:3: this is not UTF-8", 1},
		{"learn --oracle-grammar broken sample", "", "broken:2:6: ", 1},
		{"learn --method magic sample", "", `unknown method "magic"`, 1},
		{"learn --restructure shake sample", "", `unknown restructuring "shake"`, 1},
		{"parse empty sample", "", "empty:1:1: there are no rules", 1},
		{"replay https://example.org/#v1n99dabc", "", "link:1:1: this link is cut short", 1},
		{"replay missing.json", "", "missing.json", 1},
		{"learn", "", "usage: emile learn", 2},
		{"teach", "", "usage:", 2},
	} {
		out, errors, status := emile(c.input, strings.Fields(c.command)...)
		if status != 0 {
			out = errors + out
		}
		if status != c.status || !strings.Contains(out, c.want) {
			t.Errorf("%s: status %d and %q, want %d and %q", c.command, status, out, c.status, c.want)
		}
	}
}

func TestEveryOracleGivesOneGrammar(t *testing.T) {
	inFolder(t)
	for _, method := range []string{"basic", "guided"} {
		want, _, _ := emile("", "learn", "--method", method, "--oracle-grammar", "target", "sample")
		piped, _, _ := emile("", "learn", "--method", method, "--oracle-command", "tee asked | "+truthful, "--save", "saved", "sample")
		replayed, _, _ := emile("", "replay", "saved")
		if want == "" || piped != want || replayed != want {
			t.Errorf("%s by a grammar:\n%sby a program:\n%sreplayed:\n%s", method, want, piped, replayed)
		}
		asked, _ := os.ReadFile("asked")
		seen := map[string]bool{"John loves Mary\n": true, "Mary walks\n": true}
		for sentence := range strings.Lines(string(asked)) {
			if seen[sentence] {
				t.Errorf("%s asks %q, which it knows", method, sentence)
			}
			seen[sentence] = true
		}
	}
}

func TestAFailingOracleLosesNoAnswer(t *testing.T) {
	inFolder(t)
	for command, want := range map[string]string{"read s; echo no; read s; echo no": "", "read s; echo no; read s; echo no; read s; echo maybe": `"maybe"`} {
		_, errors, status := emile("", "learn", "--method", "basic", "--oracle-command", command, "sample")
		saved := regexp.MustCompile(`--resume (\S+)`).FindStringSubmatch(errors)
		if status != 1 || saved == nil || !strings.Contains(errors, want) {
			t.Fatalf("status %d, %s", status, errors)
		}
		emile("", "learn", "--method", "basic", "--resume", saved[1], "--oracle-command", "tee asked | "+truthful, "sample")
		if asked, _ := os.ReadFile("asked"); strings.Count(string(asked), "\n") != 44-2 {
			t.Errorf("after 2 answers, it went on to ask:\n%s", asked)
		}
	}
}

func TestFormat1Replays(t *testing.T) {
	links, _ := filepath.Glob(testkit.Path("format-1/*.link"))
	for _, path := range links {
		linked, errors, _ := emile("", "replay", strings.TrimSpace(testkit.File(t, "format-1/"+filepath.Base(path))))
		saved, _, _ := emile("", "replay", strings.TrimSuffix(path, "link")+"json")
		if !strings.HasPrefix(linked, "S -> ") || linked != saved {
			t.Errorf("%s: %s\n%s\nand from its file:\n%s", path, errors, linked, saved)
		}
	}
}
