//go:build !js

package main

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/session"
)

func formatFlag(flags *flag.FlagSet) *string {
	format, choices := "nltk", strings.Join(session.Notations, ", ")
	flags.Func("format", "what to print: "+choices+" (default nltk)", func(value string) error {
		if format = value; !slices.Contains(session.Notations, value) {
			return fmt.Errorf("use one of %s", choices)
		}
		return nil
	})
	return &format
}

func (c console) print(run *session.Run, s *session.Session, format string) error {
	for _, open := range run.Progress().Open {
		fmt.Fprintln(c.err, "Still open:", open)
	}
	written, err := run.Write(s, format)
	if err == nil {
		_, err = fmt.Fprint(c.out, written)
	}
	return err
}
