//go:build unix

package oracle

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/words"
)

func start(t *testing.T, command string, stderr io.Writer) *Program {
	t.Helper()
	p, err := StartProgram(command, &words.Vocabulary{}, stderr)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { p.Close() })
	return p
}

func (p *Program) askText(sentence string) (Answer, error) {
	return p.Ask(p.asked.AddAll(strings.Fields(sentence)))
}

func TestProgram(t *testing.T) {
	for _, test := range []struct{ name, command, want string }{
		{"answers", `while read -r q; do [ "$q" = "a b" ] && echo yes || echo no; done`, "yes; no"},
		{"case and CRLF", `while read -r q; do printf ' YES\r\n'; done`, "yes; yes"},
		{"no last newline", `read q; echo no; read q; printf yes`, "no; yes"},
		{"dies", `read q; echo no; exit 3`, `no; asked "c", the oracle program ended (exit status 3) without an answer`},
		{"never starts", `./no-such-program`, `asked "a b", the oracle program ended (exit status 127)`},
		{"leaves a child", `sleep 3 & exit 1`, `asked "a b", the oracle program ended (exit status 1)`},
		{"closes its output", `exec >&-; read q; read q`, `asked "a b", the oracle program closed its output`},
		{"says something else", `echo maybe`, `asked "a b", the oracle program said "maybe"; it must answer`},
		{"never ends its line", `printf %05000d 0; read q; read q`, `asked "a b", the oracle program said "000`},
		{"says too much", `read q; printf 'yes\nno\n'`, `asked "a b", the oracle program answered and then also said "no\n"`},
		{"ignores the end of input", `read q; echo yes; read q; echo no; exec sleep 600`, "yes; no"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			p := start(t, test.command, nil)
			var got []string
			for _, sentence := range []string{"a b", "c"} {
				if answer, err := p.askText(sentence); err != nil {
					got = append(got, err.Error())
				} else {
					got = append(got, answer.String())
				}
			}
			if err := p.Close(); err != nil || !strings.HasPrefix(strings.Join(got, "; "), test.want) {
				t.Errorf("got %q and %v on closing, want %s", got, err, test.want)
			}
			if _, err := p.askText("d"); err == nil {
				t.Error("a closed program answers")
			}
		})
	}
}

func TestProgramStandardError(t *testing.T) {
	var stderr strings.Builder
	p := start(t, `read q; sleep 1; echo yes; echo "saw $q" >&2`, &stderr)
	p.process.patience = pollInterval
	answer, err := p.askText("$HOME 'é'")
	p.Close()
	if got := stderr.String(); answer != Yes || !strings.Contains(got, "must flush") || !strings.Contains(got, "saw $HOME 'é'") {
		t.Errorf("got %v, %v and %q", answer, err, got)
	}
}

func TestProgramThatDoesNotRead(t *testing.T) {
	p := start(t, "exec sleep 600", nil)
	p.process.patience = pollInterval
	if _, err := p.askText(strings.Repeat("a", 2<<20)); !strings.Contains(fmt.Sprint(err), "does not read its input") {
		t.Errorf("got %.100v", err)
	}
}

func TestProgramIsAskedTheEmptySentenceAsABlankLine(t *testing.T) {
	if answer, err := start(t, `read -r q; [ -z "$q" ] && echo yes`, nil).Ask(nil); answer != Yes {
		t.Errorf("got %v, %v", answer, err)
	}
}

func TestEmptyCommand(t *testing.T) {
	if _, err := StartProgram(" ", nil, nil); err == nil {
		t.Error("an empty command starts")
	}
}
