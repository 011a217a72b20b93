//go:build !js

package main

import (
	"fmt"
	"io"
	"math"

	"emile.example/emile-playground/learner/course"
)

func mark(c console, args []string) error {
	flags := c.flags("mark", "--target GRAMMAR_OR_SHEET HAND_IN...")
	target := flags.String("target", "", "your own grammar, or the link or session file of the sheet that you set")
	names, err := operands(flags, args, math.MaxInt)
	if err != nil {
		return err
	}
	if *target == "" {
		flags.Usage()
		return errUsage
	}
	name, source, err := c.readLinkOrFile(*target)
	if err != nil {
		return err
	}
	key, err := course.ReadKey(source)
	if err != nil {
		return inFile(name, err)
	}
	var marks []course.Mark
	for _, name := range names {
		name, source, err := c.readLinkOrFile(name)
		handIns := course.ReadHandIns(source, name)
		if err != nil {
			fmt.Fprintln(c.err, "warning:", err)
			handIns = []course.HandIn{{Label: name, Source: name, Fault: err.Error()}}
		}
		for _, handIn := range handIns {
			marks = append(marks, key.Mark(handIn))
		}
	}
	_, err = io.WriteString(c.out, course.CSV(marks))
	return err
}
