// Package emile holds the three methods of Dörnenburg 1997, each as a machine that waits for answers.
//
// All three cut the examples into contexts and expressions, ask about the cells of the
// substitution matrix a column at a time, shortest expression first, make a type of the
// expressions that fit the same contexts, and write rules over the types.
//
//   - The basic method (section 3.3) asks about every cell.
//   - The pruned method (section 5.1) rewrites equal expressions, so rows and columns leave the matrix.
//   - The graph method (section 5.2) also infers answers from the equations.
package emile

import (
	"slices"

	"emile.example/emile-playground/learner/automaton"
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// Limits on contexts times expressions.
const (
	// MaxBasicCells bounds NewBasic, which keeps five bytes for each cell.
	MaxBasicCells = 30_000_000
	// MaxPrunedCells bounds NewPruned and NewGraph, which keep only the cells they visit.
	MaxPrunedCells = 400_000_000
)

// A Learner runs one of the three methods.
type Learner struct {
	begin    func() explorer
	explorer explorer
	sample   method.Sample
	result   *method.Result
	revision int // of the explorer, when result was made
}

var _ method.Restarter = (*Learner)(nil)

// An explorer fills in the substitution matrix.
type explorer interface {
	method.Matrix
	next() (method.Question, bool)
	tell(sentence words.Phrase, answer oracle.Answer)
	progress() method.Progress
	sentence(row, column int) words.Phrase
	// cluster sorts the columns into types, in order of their first members.
	cluster() ([]class, []method.Equation)
	// revision changes whenever cluster's result may have.
	revision() int
}

// NewBasic starts the method that asks about every cell.
func NewBasic(sample method.Sample) (*Learner, error) {
	x, err := explodeWithin(sample, MaxBasicCells, "use the pruned, graph or guided method, or fewer or shorter examples")
	if err != nil {
		return nil, err
	}
	return beginWith(func() explorer { return newBasic(x) }, sample), nil
}

// NewPruned starts the method that rewrites equal expressions.
func NewPruned(sample method.Sample) (*Learner, error) { return newRewriting(sample, inferNothing) }

// NewGraph starts the method that infers answers. It has the oracle confirm an inferred yes,
// unless it is trusting, as the thesis's is.
func NewGraph(sample method.Sample, trusting bool) (*Learner, error) {
	if trusting {
		return newRewriting(sample, inferBoth)
	}
	return newRewriting(sample, inferNo)
}

func newRewriting(sample method.Sample, infers trust) (*Learner, error) {
	x, err := explodeWithin(sample, MaxPrunedCells, "use the guided method, or fewer or shorter examples")
	if err != nil {
		return nil, err
	}
	return beginWith(func() explorer { return newPruned(x, infers) }, sample), nil
}

func beginWith(begin func() explorer, sample method.Sample) *Learner {
	return &Learner{begin: begin, explorer: begin(), sample: sample}
}

// Restart returns a learner with the same examples and method, and no answers. It is quicker than a
// new one, which has to cut the examples and count the sentences again. The two learners are not
// for concurrent use.
func (l *Learner) Restart() method.Learner { return beginWith(l.begin, l.sample) }

// Next returns the question that waits, or false when nothing is left to ask.
func (l *Learner) Next() (method.Question, bool) { return l.explorer.next() }

// Tell answers the waiting question, or volunteers an answer about any other sentence.
// A later Yes or No replaces an earlier answer. Examples stay accepted, and Skipped replaces nothing.
func (l *Learner) Tell(sentence words.Phrase, answer oracle.Answer) {
	if answer != oracle.Unknown && len(sentence) > 0 {
		l.explorer.tell(sentence, answer)
	}
}

// Progress says how far the run is.
func (l *Learner) Progress() method.Progress { return l.explorer.progress() }

// Result is what has been learned so far, taking open cells not to fit.
// The basic method makes no Equations.
func (l *Learner) Result() *method.Result {
	if l.result != nil && l.revision == l.explorer.revision() {
		return l.result
	}
	l.revision = l.explorer.revision()
	classes, equations := l.explorer.cluster()
	columns := l.explorer.Columns()
	labelColumns(columns, classes)
	result := generalise(l.sample.Words, l.explorer.Rows(), columns, classes)
	// The empty sentence has no cell, so as an example it can only be a rule of its own.
	if slices.ContainsFunc(l.sample.Examples, func(p words.Phrase) bool { return len(p) == 0 }) {
		result.Grammar.Rules = append(result.Grammar.Rules, grammar.Rule{Left: grammar.Start})
	}
	result.Equations = equations
	if l.result == nil || !sameResult(l.result, result) {
		l.result = result
	}
	return l.result
}

// Matrix is the substitution matrix, valid until the next Tell. Its rows are in order of first
// occurrence, and its columns in shortlex order of their original expressions.
func (l *Learner) Matrix() method.Matrix { return matrix{l.explorer, l} }

// Sentence is the sentence whose answer a cell shows, and so the one to Tell about when the cell
// is clicked. It differs from how the cell reads now if an equation rewrote the row afterwards.
func (l *Learner) Sentence(row, column int) words.Phrase { return l.explorer.sentence(row, column) }

// Graph is the answer graph, or nil unless the method is graph. It must not be changed.
// An answer that overturns an earlier or an inferred one starts a new graph.
func (l *Learner) Graph() *automaton.Graph {
	if p, ok := l.explorer.(*pruned); ok {
		return p.graph
	}
	return nil
}

// A matrix brings the columns' types up to date only when they are wanted.
type matrix struct {
	method.Matrix
	learner *Learner
}

func (m matrix) Columns() []method.Column {
	m.learner.Result()
	return m.Matrix.Columns()
}
