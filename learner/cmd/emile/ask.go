//go:build !js

package main

import (
	"cmp"
	"fmt"

	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/session"
)

// ask puts the run's questions to a program or a person, and adds the answers to the session and the journal.
func (f learnFlags) ask(c console, run *session.Run, s *session.Session, j *journal) error {
	asked := run.Sample.Words
	var source oracle.Oracle = oracle.NewTerminal(c.in, c.err, asked)
	if f.command != "" {
		program, err := oracle.StartProgram(f.command, asked, c.err)
		if err != nil {
			return err
		}
		defer program.Close()
		source = program
	}
	for given := 0; given != f.most; {
		question, waiting := run.Learner.Next()
		if !waiting {
			return nil
		}
		sentence, doubt := cmp.Or(asked.Text(question.Sentence), "ε"), question.Purpose == method.Doubt
		answer := run.StandingAnswer(sentence)
		if doubt && f.command == "" {
			fmt.Fprintln(c.err, question.Reason)
		}
		if !doubt || f.command == "" || f.recheck {
			var err error
			if answer, err = source.Ask(question.Sentence); err != nil {
				return err
			}
			given++
		}
		s.Steps = append(s.Steps, session.Step{Sentence: sentence, Answer: answer.String()})
		if err := j.add(s.Steps[len(s.Steps)-1]); err != nil {
			return fmt.Errorf("cannot save the answer: %w", err)
		}
		run.Edit(len(s.Steps)-1, s.Steps[len(s.Steps)-1:])
		run.Finish()
	}
	return nil
}
