package view

import (
	"emile.example/emile-playground/learner/text"
)

func init() {
	// Markup that is not yet read may be why the examples have no run.
	on("markup", func(p *Page, _ nothing) ([]text.Markup, error) {
		if p.session == nil {
			return nil, errNoSession
		}
		return append([]text.Markup{}, text.MarkupIn(p.session.Examples, p.session.Words)...), nil
	})
	onRun("joints", func(p *Page, _ nothing) (text.Joints, error) {
		return remember(p, "joints", nil, func() text.Joints { return text.JointsOf(p.run.Examples) }), nil
	})
}

// marksAround writes the brackets that stand before each word of an example, and after its last.
func marksAround(e text.Example) []string {
	marks := make([]string, len(e.Words)+1)
	for _, b := range e.Brackets {
		marks[b.To] += "]"
	}
	for length := len(e.Words); length > 0; length-- {
		for _, b := range e.Brackets {
			if b.To-b.From == length {
				marks[b.From] += " [" + b.Label
			}
		}
	}
	return marks
}
