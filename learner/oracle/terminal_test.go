package oracle

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/words"
)

func TestTerminal(t *testing.T) {
	for _, test := range []struct {
		typed, want string
		prompts     int
	}{
		{"y\nn\ns\nq\ny\n", "[yes no skip]", 4},
		{"\ufeffYES\r\n  No \r\nskip\r\nquit\r\n", "[yes no skip]", 4},
		{"maybe\n\ny", "[yes]", 4},
		{"", "[]", 1},
	} {
		var out strings.Builder
		asked := &words.Vocabulary{}
		person, sentence := NewTerminal(strings.NewReader(test.typed), &out, asked), asked.AddAll([]string{"Mary", "walks"})
		var answers []string
		answer, err := person.Ask(sentence)
		for ; err == nil; answer, err = person.Ask(sentence) {
			answers = append(answers, answer.String())
		}
		if fmt.Sprint(answers) != test.want || !errors.Is(err, ErrStopped) || strings.Count(out.String(), "Mary walks") != test.prompts {
			t.Errorf("%q: got %v, %v after\n%s", test.typed, answers, err, &out)
		}
	}
}

func TestTerminalShowsTheEmptySentence(t *testing.T) {
	var out strings.Builder
	answer, err := NewTerminal(strings.NewReader("y\n"), &out, &words.Vocabulary{}).Ask(nil)
	if answer != Yes || !strings.Contains(out.String(), "  ε  ") {
		t.Errorf("got %v, %v after %s", answer, err, &out)
	}
}
