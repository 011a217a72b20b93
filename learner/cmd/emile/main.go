//go:build !js

// Emile learns grammars, counts parse trees, replays sessions and marks hand-ins, with the same code as the page.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

const usage = `usage:
  emile learn [flags] SAMPLE               learn a grammar from one sentence a line
  emile parse [flags] GRAMMAR [SENTENCES]  count each sentence's parse trees
  emile replay [flags] LINK_OR_FILE        print the grammar of a shared session
  emile mark --target GRAMMAR HAND_IN...   mark links and session files, as CSV

A file named - is standard input. "emile COMMAND -h" lists a command's flags.`

// A console is the three standard streams.
type console struct {
	in       io.Reader
	out, err io.Writer
}

func main() { os.Exit(run(os.Args[1:], console{os.Stdin, os.Stdout, os.Stderr})) }

var errUsage = errors.New("wrong usage")

func run(args []string, c console) (status int) {
	commands := map[string]func(console, []string) error{"learn": learn, "parse": parse, "replay": replay, "mark": mark}
	if len(args) == 1 && (args[0] == "help" || args[0] == "-h" || args[0] == "--help") {
		fmt.Fprintln(c.out, usage)
		return 0
	}
	if len(args) == 0 || commands[args[0]] == nil {
		fmt.Fprintln(c.err, usage)
		return 2
	}
	switch err := commands[args[0]](c, args[1:]); {
	case err == nil, errors.Is(err, flag.ErrHelp):
		return 0
	case errors.Is(err, errUsage):
		return 2
	default:
		fmt.Fprintln(c.err, err)
		return 1
	}
}

func (c console) flags(command, operands string) *flag.FlagSet {
	flags := flag.NewFlagSet(command, flag.ContinueOnError)
	flags.SetOutput(c.err)
	flags.Usage = func() {
		fmt.Fprintf(c.err, "usage: emile %s [flags] %s\n", command, operands)
		flags.PrintDefaults()
	}
	return flags
}

// operands parses flags, also those after an operand, and returns one to most operands.
func operands(flags *flag.FlagSet, args []string, most int) ([]string, error) {
	var found []string
	for {
		if err := flags.Parse(args); err != nil {
			return nil, errors.Join(errUsage, err)
		}
		if flags.NArg() == 0 {
			break
		}
		found, args = append(found, flags.Arg(0)), flags.Args()[1:]
	}
	if len(found) == 0 || len(found) > most {
		flags.Usage()
		return nil, errUsage
	}
	return found, nil
}
