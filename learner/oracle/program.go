//go:build !js

package oracle

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"emile.example/emile-playground/learner/words"
)

// A Program is asked one question a line on its standard input, and answers each with
// a line, yes or no, on its standard output.
type Program struct {
	process *process
	answers *bufio.Reader
	asked   *words.Vocabulary
	failed  error // after a fault, answers can no longer be matched to questions
}

// StartProgram starts a command through the shell. What it writes to its standard error goes
// to stderr, which may be nil. The caller must Close it.
func StartProgram(command string, asked *words.Vocabulary, stderr io.Writer) (*Program, error) {
	if strings.TrimSpace(command) == "" {
		return nil, errors.New("the oracle command is empty")
	}
	process, err := startProcess(command, stderr)
	if err != nil {
		return nil, fmt.Errorf("starting the oracle program: %w", err)
	}
	return &Program{process: process, answers: bufio.NewReader(process), asked: asked}, nil
}

// Ask waits for the answer as long as the program runs. After an error, it only repeats that error.
func (p *Program) Ask(sentence words.Phrase) (Answer, error) {
	if p.failed != nil {
		return Unknown, p.failed
	}
	question := p.asked.Text(sentence)
	answer, err := p.exchange(question)
	if err != nil {
		p.failed = fmt.Errorf("asked %q, the oracle program %w", question, err)
	}
	return answer, p.failed
}

func (p *Program) exchange(question string) (Answer, error) {
	// Any other failure to write means that the program has gone, and its last words explain that best.
	if err := p.process.send(question + "\n"); errors.Is(err, os.ErrDeadlineExceeded) {
		return Unknown, errors.New("does not read its input; it must read one question a line")
	}
	line, err := p.answers.ReadSlice('\n')
	if len(line) == 0 && err != nil {
		return Unknown, fmt.Errorf("%s without an answer", p.process.fate())
	}
	var answer Answer
	switch reply(string(line)) {
	case "yes":
		answer = Yes
	case "no":
		answer = No
	default:
		return Unknown, fmt.Errorf("said %.60q; it must answer each question with a line, yes or no", bytes.TrimSpace(line))
	}
	if more, _ := p.answers.Peek(p.answers.Buffered()); len(more) > 0 {
		return Unknown, fmt.Errorf("answered and then also said %.20q; it must write just one line for each question", more)
	}
	return answer, nil
}

// Close ends the program's input, and kills the program if it does not exit soon after.
// How it exits is no error: every answer has been given by then.
func (p *Program) Close() error {
	if p.failed == nil {
		p.failed = errors.New("the oracle program is closed")
	}
	return p.process.stop(time.Second)
}
