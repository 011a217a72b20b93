//go:build !js

package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/goccy/go-json"

	"emile.example/emile-playground/learner/session"
)

// A journal is a session file that is whole after every answer. Its steps come last, so an
// answer overwrites only the closing brackets, and costs the same however many came before.
type journal struct {
	file  *os.File
	end   int64 // where the closing brackets are
	steps int
}

const journalEnd = "]}\n"

// startJournal replaces a file with the session so far.
func startJournal(name string, s *session.Session) (*journal, error) {
	settings := *s
	settings.Steps = nil
	head, err := json.Marshal(&settings)
	if err != nil {
		return nil, err
	}
	data := append(bytes.TrimSuffix(head, []byte("}")), `,"steps":[`...)
	for i, step := range s.Steps {
		if data, err = appendStep(data, i, step); err != nil {
			return nil, err
		}
	}
	if err := replaceFile(name, append(data, journalEnd...)); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	return &journal{file, int64(len(data)), len(s.Steps)}, err
}

func appendStep(data []byte, index int, step session.Step) ([]byte, error) {
	if index > 0 {
		data = append(data, ',')
	}
	encoded, err := json.Marshal(&step)
	return append(data, encoded...), err
}

// add leaves the file as it was if the disk is full.
func (j *journal) add(step session.Step) error {
	data, err := appendStep(nil, j.steps, step)
	if err != nil {
		return err
	}
	if _, err := j.file.WriteAt(append(data, journalEnd...), j.end); err != nil {
		_, mending := j.file.WriteAt([]byte(journalEnd), j.end)
		return errors.Join(err, mending, j.file.Truncate(j.end+int64(len(journalEnd))))
	}
	j.end, j.steps = j.end+int64(len(data)), j.steps+1
	return nil
}

// replaceFile writes beside a file and renames, so that a failure leaves the earlier one whole.
func replaceFile(name string, data []byte) error {
	mode := fs.FileMode(0o644)
	if linked, err := filepath.EvalSymlinks(name); err == nil {
		name = linked
	}
	if earlier, err := os.Stat(name); err == nil {
		mode = earlier.Mode()
	}
	file, err := os.CreateTemp(filepath.Dir(name), ".emile-*")
	if err == nil {
		defer os.Remove(file.Name())
		_, err = file.Write(data)
		if err = errors.Join(err, file.Chmod(mode), file.Sync(), file.Close()); err == nil {
			err = os.Rename(file.Name(), name)
		}
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err // without the name of the file beside it
	}
	if err != nil {
		return fmt.Errorf("cannot save to %s: %w", name, err)
	}
	return nil
}
