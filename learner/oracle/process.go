//go:build !js

package oracle

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// A process is a shell command between two pipes. Deadlines on the pipes keep a command that
// misbehaves from hanging us; where the system has none, reading and writing simply block.
type process struct {
	cmd           *exec.Cmd
	input, output *os.File
	stderr        io.Writer
	exited        chan struct{}
	patience      time.Duration // before a silent command earns a hint, or a full pipe an error
	hasSpoken     bool
}

const pollInterval = 200 * time.Millisecond

func startProcess(command string, stderr io.Writer) (*process, error) {
	theirInput, input, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirInput.Close()
	output, theirOutput, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, input.Close())
	}
	defer theirOutput.Close()

	p := &process{cmd: shell(command), input: input, output: output, stderr: shareable(stderr),
		exited: make(chan struct{}), patience: 10 * time.Second}
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = theirInput, theirOutput, p.stderr
	p.cmd.WaitDelay = pollInterval // its children may hold standard error open
	if err := p.cmd.Start(); err != nil {
		return nil, errors.Join(err, input.Close(), output.Close())
	}
	go func() {
		_ = p.cmd.Wait() // fate reads the outcome
		close(p.exited)
	}()
	return p, nil
}

func (p *process) send(line string) error {
	_ = p.input.SetWriteDeadline(time.Now().Add(p.patience))
	_, err := p.input.WriteString(line)
	return err
}

// Read reads the command's output, which ends when the command does, even if a child of it lives on.
func (p *process) Read(buffer []byte) (int, error) {
	for waited := pollInterval; ; waited += pollInterval {
		gone := p.exitsWithin(0) // checked first, so that its last words are still read
		_ = p.output.SetReadDeadline(time.Now().Add(pollInterval))
		n, err := p.output.Read(buffer)
		switch {
		case !errors.Is(err, os.ErrDeadlineExceeded):
			p.hasSpoken = true
			return n, err
		case gone:
			return 0, io.EOF
		case waited >= p.patience && !p.hasSpoken:
			p.hasSpoken = true
			fmt.Fprintln(p.stderr, "still waiting for the oracle program; it must flush its output after each answer")
		}
	}
}

func (p *process) exitsWithin(limit time.Duration) bool {
	select {
	case <-p.exited:
		return true
	default:
		if limit == 0 {
			return false
		}
	}
	select {
	case <-p.exited:
		return true
	case <-time.After(limit):
		return false
	}
}

// fate says why the output has ended.
func (p *process) fate() string {
	if !p.exitsWithin(time.Second) {
		return "closed its output"
	}
	return fmt.Sprintf("ended (%v)", p.cmd.ProcessState)
}

func (p *process) stop(grace time.Duration) error {
	p.input.Close()
	defer p.output.Close()
	if p.exitsWithin(grace) {
		return nil
	}
	if err := p.cmd.Process.Kill(); err != nil && !errors.Is(err, os.ErrProcessDone) {
		return fmt.Errorf("stopping the oracle program: %w", err)
	}
	<-p.exited
	return nil
}

// shareable returns a writer that the command's standard error and our hint can use at once.
func shareable(w io.Writer) io.Writer {
	switch w := w.(type) {
	case nil:
		return io.Discard
	case *os.File:
		return w
	}
	return &lockedWriter{w: w}
}

type lockedWriter struct {
	mutex sync.Mutex
	w     io.Writer
}

func (l *lockedWriter) Write(data []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.w.Write(data)
}
