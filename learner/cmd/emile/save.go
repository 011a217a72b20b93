//go:build !js

package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"

	"github.com/goccy/go-json"

	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/session"
)

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// isStream tells a pipe or a device, such as /dev/stdout, which can only be written once.
func isStream(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// checkSave keeps --save from destroying an input, or answers that a person gave before.
func (f learnFlags) checkSave(c console, sample string) error {
	if f.save == "" || isStream(f.save) {
		return nil
	}
	if sameFile(f.save, sample) || sameFile(f.save, f.grammar) {
		return fmt.Errorf("saving to %s would overwrite an input; give --save another file", f.save)
	}
	if !f.byHand() || sameFile(f.save, f.resume) {
		return nil
	}
	data, _ := os.ReadFile(f.save) // a file that cannot be read has no answers to keep
	if earlier, err := session.ReadFile(data); err == nil && len(earlier.Steps) > 0 {
		name := f.save + ".1"
		for n := 2; sameFile(name, name); n++ {
			name = fmt.Sprintf("%s.%d", f.save, n)
		}
		fmt.Fprintf(c.err, "The answers that were in %s are kept in %s. To go on from them, add: --resume %[2]s\n", f.save, name)
		return replaceFile(name, data)
	}
	return nil
}

// askAndKeep has each answer on disk before the next question: in the --save file, or else in
// a temporary one, which stays only if the run is cut short.
func (f learnFlags) askAndKeep(c console, run *session.Run, s *session.Session) error {
	name := f.save
	if name == "" || isStream(name) {
		file, err := os.CreateTemp("", "emile-*.json")
		if err != nil {
			return fmt.Errorf("%w; name a file for the answers with --save", err)
		}
		name = file.Name()
		file.Close()
	}
	j, err := startJournal(name, s)
	if err != nil {
		return err
	}
	if f.byHand() && run.Method.Asks { // said now, as a closed terminal shows nothing later
		fmt.Fprintf(c.err, "Each answer is saved in %s as you give it.\n", name)
	}
	howToGoOn := func() { fmt.Fprintf(c.err, "The answers so far are saved. To go on, add: --resume %s\n", name) }
	defer onInterrupt(howToGoOn)()

	err = f.ask(c, run, s, j)
	closing := j.file.Close()
	if err != nil && j.steps > 0 {
		howToGoOn()
	} else if name != f.save {
		os.Remove(name)
	}
	if errors.Is(err, oracle.ErrStopped) {
		err = nil
	}
	return errors.Join(err, closing)
}

// onInterrupt says last words after Ctrl-C, until stop is called.
func onInterrupt(say func()) (stop func()) {
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	go func() {
		if _, interrupted := <-interrupts; interrupted {
			say()
			os.Exit(130)
		}
	}()
	return func() {
		signal.Stop(interrupts)
		close(interrupts)
	}
}

func save(name string, s *session.Session) error {
	data, err := json.Marshal(s)
	if err != nil {
		return err
	}
	if isStream(name) {
		return os.WriteFile(name, data, 0)
	}
	return replaceFile(name, data)
}
