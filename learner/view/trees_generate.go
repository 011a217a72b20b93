package view

import "emile.example/emile-playground/learner/language"

const generatedAtOnce = 5

// generate draws sentences of the learned grammar that are neither examples nor answered.
func (p *Page) generate(seed uint64) ([][]string, error) {
	accepted := map[string]bool{}
	for _, sentence := range p.accepted() {
		accepted[sentence.Key()] = true
	}
	known := func(split []string) bool {
		// Nearly all known sentences of the grammar are accepted ones, which spares a search of the log.
		sentence := p.run.Sample.Words.FindAll(split)
		return accepted[sentence.Key()] || p.evidence(sentence, 0, 0).Source != ""
	}
	return append([][]string{}, language.Generate(p.learned().Grammar, seed, generatedAtOnce, known)...), nil
}
