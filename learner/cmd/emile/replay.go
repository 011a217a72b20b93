//go:build !js

package main

import (
	"errors"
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
	if s, err = taught(s); err != nil {
		return err
	}
	target, err := session.ReadTarget(s.Target, s.Words, s.Markup...)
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

// taught is the session itself, unless it is a sheet that is open at a problem without the learner.
// Then it is the first work with the learner.
func taught(s *session.Session) (*session.Session, error) {
	if s.Exercise == nil || s.Exercise.Problems[s.Exercise.Open].Kind == session.Teach {
		return s, nil
	}
	for _, p := range s.Exercise.Problems {
		if p.Work != nil {
			return p.Work, nil
		}
	}
	return nil, errors.New("nothing was taught to the learner in this sheet; see its other work with emile mark")
}

// readLinkOrFile takes a link for its own text, and reads any other name as a file.
func (c console) readLinkOrFile(operand string) (name, source string, err error) {
	if _, missing := os.Stat(operand); missing != nil && (strings.Contains(operand, "#") || strings.HasPrefix(operand, "v") && !strings.Contains(operand, ".")) {
		return "link", operand, nil
	}
	source, err = c.readText(operand)
	return operand, source, err
}

// readSession takes a link, a file that holds one, or a session file.
func (c console) readSession(operand string) (s *session.Session, err error) {
	name, source, err := c.readLinkOrFile(operand)
	if err != nil {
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
