//go:build !js

package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

// inFile puts a file's name before an error, as "file:line:column: what is wrong".
func inFile(name string, err error) error {
	if _, placed := errors.AsType[*text.Error](err); !placed {
		return fmt.Errorf("%s:1:1: %w", name, err)
	}
	return fmt.Errorf("%s:%w", name, err)
}

func (c console) readText(name string) (string, error) {
	in := c.in
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return "", err
		}
		defer file.Close()
		in = file
	}
	data, err := io.ReadAll(io.LimitReader(in, session.MaxFileBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > session.MaxFileBytes {
		return "", inFile(name, fmt.Errorf("this file is over the limit of %d MB; split it", session.MaxFileBytes>>20))
	}
	source, err := text.Decode(data)
	if err != nil {
		return "", inFile(name, err)
	}
	return source, nil
}

// readGrammar also returns the file's text, and warns of useless symbols.
func (c console) readGrammar(name string, mode text.Mode, markup ...text.Markup) (*grammar.Grammar, string, error) {
	source, err := c.readText(name)
	if err != nil {
		return nil, "", err
	}
	g, err := session.ReadTarget(source, mode, markup...)
	if err == nil && g == nil {
		err = errors.New("there are no rules; write one such as S -> 'a' S | 'b'")
	}
	if err != nil {
		return nil, "", inFile(name, err)
	}
	for _, note := range g.Notes {
		fmt.Fprintf(c.err, "%s: note: %s\n", name, note)
	}
	for _, finding := range g.Check() {
		fmt.Fprintf(c.err, "%s: warning: %s\n", name, finding.Message)
	}
	return g, source, nil
}

func wordsFlag(flags *flag.FlagSet, mode *text.Mode) {
	*mode = text.Formal
	flags.Func("words", "how to read words: formal (the default), natural, prose or characters", func(value string) error {
		*mode = text.Mode(value)
		return mode.Check()
	})
}
