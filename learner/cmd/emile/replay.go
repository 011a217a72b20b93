//go:build !js

package main

import (
	"fmt"
	"os"
	"strings"

	"emile.example/emile-playground/learner/link"
	"emile.example/emile-playground/learner/session"
)

func replay(c console, args []string) error {
	flags := c.flags("replay", "LINK_OR_SESSION_FILE")
	format := formatFlag(flags)
	names, err := operands(flags, args, 1)
	if err != nil {
		return err
	}
	s, err := c.readSession(names[0])
	if err != nil {
		return err
	}
	target, err := session.ReadTarget(s.Target, s.Words)
	if err != nil {
		// The page goes on without it too.
		fmt.Fprintln(c.err, "warning:", inFile("target grammar", err))
	}
	run, err := session.Start(s, target)
	if err != nil {
		return inFile("examples", err)
	}
	run.Seek(s.At())
	run.Finish()
	return c.print(run, s, *format)
}

// readSession takes a link, a file that holds one, or a session file.
func (c console) readSession(name string) (s *session.Session, err error) {
	source := name
	if _, missing := os.Stat(name); missing != nil && (strings.Contains(name, "#") || strings.HasPrefix(name, "v") && !strings.Contains(name, ".")) {
		name = "link"
	} else if source, err = c.readText(name); err != nil {
		return nil, err
	}
	if strings.HasPrefix(strings.TrimSpace(source), "{") {
		s, err = session.ReadJSON([]byte(source))
	} else {
		s, err = link.Decode(source)
	}
	if err != nil {
		return nil, inFile(name, err)
	}
	return s, nil
}
