//go:build !js

package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"emile.example/emile-playground/learner/registry"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

type learnFlags struct {
	grammar, command, resume, save string
	recheck                        bool
	most                           int // answers to ask for, or session.ToTheEnd
}

func (f learnFlags) byHand() bool { return f.grammar == "" && f.command == "" }

func learn(c console, args []string) error {
	s, f := &session.Session{Format: session.Format}, learnFlags{most: session.ToTheEnd}
	flags := c.flags("learn", "SAMPLE")
	flags.StringVar(&s.Method, "method", registry.Default, registry.Choices())
	flags.BoolVar(&s.Trusting, "trusting", false, "with the graph method, trust an inferred yes, as the thesis does")
	flags.Func("restructure", "none (the default), or a `list` such as hierarchy,unfold,fold", func(list string) error {
		if s.Restructure = strings.Split(list, ","); list == "none" {
			s.Restructure = nil
		}
		return nil
	})
	flags.StringVar(&f.grammar, "oracle-grammar", "", "let the grammar in this `file` answer")
	flags.StringVar(&f.command, "oracle-command", "", "let this shell `command` answer: a line of yes or no for each line it reads")
	flags.BoolVar(&f.recheck, "recheck", false, "ask the command again when an answer looks like a slip")
	flags.StringVar(&f.resume, "resume", "", "start with the answers and settings of this session `file` or link")
	flags.StringVar(&f.save, "save", "", "write the session to this `file`, which the page can open")
	flags.Func("max-questions", "stop after this `number` of answers, and print the grammar so far", func(value string) (err error) {
		if f.most, err = strconv.Atoi(value); err != nil || f.most < 0 {
			return errors.New("give a whole number, 0 or more")
		}
		return nil
	})
	format := formatFlag(flags)
	wordsFlag(flags, &s.Words)
	markupFlag(flags, s, text.Brackets, "read [ and ], or Penn-style round brackets, as marks around phrases")
	markupFlag(flags, s, text.Hyphens, "read hyphens inside a word as parting its morphemes")
	markupFlag(flags, s, text.Glosses, "leave out a gloss that follows an example after a tab or in quotes")
	files, err := operands(flags, args, 1)
	if err != nil {
		return err
	}
	if f.resume != "" {
		earlier, err := c.readSession(f.resume)
		if err != nil {
			return err
		}
		// The flags write into the session, so reading them again lets them override its settings.
		*s = *earlier
		s.View, s.Result = nil, nil
		_, _ = operands(flags, args, 1)
	}
	run, err := f.start(c, s, files[0])
	if err == nil {
		err = f.checkSave(c, files[0])
	}
	if err == nil && f.grammar == "" {
		err = f.askAndKeep(c, run, s)
	}
	if err == nil && f.save != "" {
		err = save(f.save, s.WithResult(run, s))
	}
	if err != nil {
		return err
	}
	return c.print(run, s, *format)
}

func markupFlag(flags *flag.FlagSet, s *session.Session, m text.Markup, usage string) {
	flags.BoolFunc(string(m), usage, func(value string) error {
		on, err := strconv.ParseBool(value)
		if s.Markup = slices.DeleteFunc(s.Markup, func(other text.Markup) bool { return other == m }); on {
			s.Markup = append(s.Markup, m)
		}
		return err
	})
}

func (f learnFlags) start(c console, s *session.Session, sample string) (run *session.Run, err error) {
	switch {
	case f.grammar != "" && f.command != "":
		return nil, errors.New("give either --oracle-grammar or --oracle-command, not both")
	case sample == "-" && f.byHand():
		return nil, errors.New("the sample and your answers cannot both come from standard input; put the sample in a file")
	}
	if err = s.Validate(); err != nil {
		return nil, err
	}
	if s.Examples, err = c.readText(sample); err != nil {
		return nil, err
	}
	// A resumed session's own target repeats the answers that it gave.
	target, _ := session.ReadTarget(s.Target, s.Words, s.Markup...)
	if f.grammar != "" {
		if target, s.Target, err = c.readGrammar(f.grammar, s.Words, s.Markup...); err != nil {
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
		fmt.Fprintf(c.err, "%s:%d:1: warning: the grammar in %s disagrees with this example\n", sample, e.Line, cmp.Or(f.grammar, f.resume))
	}
	run.Finish()
	return run, nil
}
