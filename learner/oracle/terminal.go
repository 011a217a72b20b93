package oracle

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"emile.example/emile-playground/learner/words"
)

// ErrStopped is what a Terminal returns when the person quits, or their input ends.
var ErrStopped = errors.New("stopped before the last question")

// A Terminal asks a person.
type Terminal struct {
	in    *bufio.Scanner
	out   io.Writer
	asked *words.Vocabulary
}

// NewTerminal returns an oracle that writes questions to out and reads one answer a line from in.
func NewTerminal(in io.Reader, out io.Writer, asked *words.Vocabulary) *Terminal {
	return &Terminal{bufio.NewScanner(in), out, asked}
}

// Ask repeats the question until it gets yes, no, skip or quit, or the first letter of one.
func (t *Terminal) Ask(sentence words.Phrase) (Answer, error) {
	for {
		fmt.Fprintf(t.out, "Is this a sentence?  %s  [y/n/s/q] ", cmp.Or(t.asked.Text(sentence), "ε"))
		if !t.in.Scan() {
			fmt.Fprintln(t.out)
			if err := t.in.Err(); err != nil {
				return Unknown, fmt.Errorf("reading the answer: %w", err)
			}
			return Unknown, ErrStopped
		}
		switch reply(t.in.Text()) {
		case "y", "yes":
			return Yes, nil
		case "n", "no":
			return No, nil
		case "s", "skip":
			return Skipped, nil
		case "q", "quit":
			return Unknown, ErrStopped
		}
		fmt.Fprintln(t.out, "Type y for yes, n for no, s to skip this question or q to quit.")
	}
}

// reply is a line without what does not count: case, spaces, a carriage return, a byte-order mark.
func reply(line string) string {
	return strings.ToLower(strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")))
}
