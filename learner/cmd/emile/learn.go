//go:build !js

package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/goccy/go-json"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/session"
)

type learnFlags struct {
	grammar, command, resume, save string
	recheck                        bool
	most                           int // answers to ask for, or session.ToTheEnd
}

func learn(c console, args []string) error {
	s, f := &session.Session{Format: session.Format}, learnFlags{most: session.ToTheEnd}
	flags := c.flags("learn", "SAMPLE")
	flags.StringVar(&s.Method, "method", "guided", "basic, pruned, graph or guided")
	flags.BoolVar(&s.Trusting, "trusting", false, "with the graph method, trust an inferred yes, as the thesis does")
	restructure := flags.String("restructure", "none", "none, or a list such as hierarchy,unfold,fold")
	flags.StringVar(&f.grammar, "oracle-grammar", "", "let the grammar in this `file` answer")
	flags.StringVar(&f.command, "oracle-command", "", "let this shell `command` answer: a line of yes or no for each line it reads")
	flags.BoolVar(&f.recheck, "recheck", false, "ask the command again when an answer looks like a slip")
	flags.StringVar(&f.resume, "resume", "", "start with the answers of this session `file` or link")
	flags.StringVar(&f.save, "save", "", "write the session to this `file`, which the page can open")
	flags.Func("max-questions", "stop after this `number` of answers, and print the grammar so far", func(value string) (err error) {
		if f.most, err = strconv.Atoi(value); err != nil || f.most < 0 {
			return errors.New("give a whole number, 0 or more")
		}
		return nil
	})
	format := formatFlag(flags)
	wordsFlag(flags, &s.Words)
	files, err := operands(flags, args, 1)
	if err != nil {
		return err
	}
	if *restructure != "none" {
		s.Restructure = strings.Split(*restructure, ",")
	}
	run, err := f.start(c, s, files[0])
	if err != nil {
		return err
	}
	if run.Target == nil {
		err = f.ask(c, run, s)
	}
	if err = f.keep(c, s, err); err != nil {
		return err
	}
	return c.print(run, s, *format)
}

func (f learnFlags) start(c console, s *session.Session, sample string) (run *session.Run, err error) {
	switch {
	case f.grammar != "" && f.command != "":
		return nil, errors.New("give either --oracle-grammar or --oracle-command, not both")
	case sample == "-" && f.grammar == "" && f.command == "":
		return nil, errors.New("the sample and your answers cannot both come from standard input; put the sample in a file")
	}
	if err = s.Validate(); err != nil {
		return nil, err
	}
	if s.Examples, err = c.readText(sample); err != nil {
		return nil, err
	}
	if f.resume != "" {
		earlier, err := c.readSession(f.resume)
		if err != nil {
			return nil, err
		}
		s.Steps = earlier.Steps
	}
	var target *grammar.Grammar
	if f.grammar != "" {
		if target, s.Target, err = c.readGrammar(f.grammar, s.Words); err != nil {
			return nil, err
		}
		if f.most != 0 {
			s.Steps = append(s.Steps, session.Step{Target: f.most})
		}
	}
	if run, err = session.Start(s, target); err != nil {
		return nil, inFile(sample, err)
	}
	for _, e := range run.AgainstTarget() {
		fmt.Fprintf(c.err, "%s:%d:1: warning: the grammar in %s disagrees with this example\n", sample, e.Line, f.grammar)
	}
	run.Finish()
	return run, nil
}

// keep saves the session where asked to, and also when an interruption would lose answers.
func (f learnFlags) keep(c console, s *session.Session, interruption error) error {
	name, rescue := f.save, interruption != nil && len(s.Steps) > 0
	if errors.Is(interruption, oracle.ErrStopped) {
		interruption = nil
	}
	if name == "" && rescue {
		file, err := os.CreateTemp("", "emile-*.json")
		if err != nil {
			return errors.Join(interruption, err)
		}
		name = file.Name()
		file.Close()
	}
	if name == "" {
		return interruption
	}
	data, err := json.Marshal(s)
	if err == nil {
		err = os.WriteFile(name, data, 0o644)
	}
	if err == nil && rescue {
		fmt.Fprintf(c.err, "The answers so far are saved. To go on, add: --resume %s\n", name)
	}
	return errors.Join(interruption, err)
}
