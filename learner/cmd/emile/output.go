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
	if run.Learner.Progress().Stopped {
		fmt.Fprintln(c.err, "warning: the search stopped at a limit; the grammar agrees with every answer, but may be far from the language")
	}
	written, err := run.Write(s, format)
	if err == nil {
		_, err = fmt.Fprint(c.out, written)
	}
	return err
}
