package emile

// Inference (Dörnenburg 1997, section 5.2): a sentence without a real answer is looked up in the
// answer graph. An equation is only known to hold in the sample's contexts, so an inferred answer
// can be wrong. A wrong no loses a few sentences; a wrong yes breeds more false equations.

import (
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
)

// A trust says which inferred answers are taken without asking.
type trust uint8

const (
	inferNothing trust = iota
	inferNo
	inferBoth
)

// infer tries to answer the posed question from the graph, and otherwise sets its purpose.
func (p *pruned) infer(id recordID) bool {
	p.question.Purpose = method.Substitute
	if p.graph == nil || p.answers.records[id].source == withdrawn {
		return false
	}
	answer := p.graph.Lookup(p.question.Sentence)
	if answer == oracle.No || answer == oracle.Yes && p.infers == inferBoth {
		p.note(id, p.question.Sentence, answer, inferred)
		p.tally.settled++
		p.tally.inferred++
		return true
	}
	if answer == oracle.Yes {
		p.question.Purpose = method.Confirm
	}
	return false
}

// withdrawAgainst takes back the inferences that a real answer contradicts, because their
// sentences end in the same state. It reports whether there were any.
func (p *pruned) withdrawAgainst(id recordID) (found bool) {
	told := p.answers.records[id]
	if p.graph == nil || told.answer == oracle.Skipped || !p.graph.Contradicted(told.state) {
		return false
	}
	for i := range p.answers.records {
		r := &p.answers.records[i]
		if r.source == inferred && r.answer != told.answer && p.graph.Find(r.state) == told.state {
			r.answer, r.source, found = oracle.Unknown, withdrawn, true
		}
	}
	return found
}
