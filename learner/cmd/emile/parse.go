//go:build !js

package main

import (
	"bufio"
	"errors"
	"fmt"
	"strings"

	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/text"
)

func parse(c console, args []string) error {
	var mode text.Mode
	flags := c.flags("parse", "GRAMMAR [SENTENCES]")
	wordsFlag(flags, &mode)
	empty := flags.Bool("empty", false, "read a blank line as the empty sentence, instead of skipping it")
	files, err := operands(flags, args, 2)
	if err != nil {
		return err
	}
	if files = append(files, "-"); files[0] == "-" && files[1] == "-" {
		return errors.New("the grammar and the sentences cannot both come from standard input")
	}
	g, _, err := c.readGrammar(files[0], mode)
	if err != nil {
		return err
	}
	source, err := c.readText(files[1])
	if err != nil {
		return err
	}
	var sentences [][]string
	lines := len(text.Lines(source))
	for line, sentence := range mode.Sentences(source) {
		split := mode.Split(sentence)
		if len(split) > maxParsedWords {
			return inFile(files[1], text.Errorf(line, 1, "this line has %d words, over the limit of %d; put one sentence on each line", len(split), maxParsedWords))
		}
		if len(split) > 0 || *empty && line < lines {
			sentences = append(sentences, split)
		}
	}
	p, out := parser.New(g), bufio.NewWriter(c.out)
	for _, split := range sentences {
		fmt.Fprintf(out, "%s\t%s\n", p.Parse(g.Words.FindAll(split)).Count(), strings.Join(split, " "))
	}
	return out.Flush()
}

const maxParsedWords = 5000
