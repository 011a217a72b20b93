package guided

// A few typed sentences show most words and constructions once, and the greedy search then builds
// odd types on its first guesses. So their grammar is first sketched from their trees, by package
// skeleton: trees that the user has bracketed, or that are guessed again as answers come. The search
// is left with the yeses that the sketch cannot explain, and with checking.

import (
	"slices"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/guess"
	"emile.example/emile-playground/learner/guided/probe"
	"emile.example/emile-playground/learner/guided/skeleton"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/phrase"
)

type sketch struct {
	hypothesis *skeleton.Hypothesis // nil if the run has no sketch
	sketching  bool                 // the search has not taken over
	stale      bool                 // an answer has gone against it since it was revised
	trusted    []guess.Guess        // the cells that it accepts without an answer
	recut      int                  // how many answers there were when its trees were last guessed
}

// startSketch begins one if the trees are known, or if the examples are typed rather than drawn.
func (l *Learner) startSketch() {
	switch {
	case !l.uses(sketching):
	case l.thorough:
		var trees []skeleton.Tree
		for _, m := range l.marks {
			if len(m.Sentence) > 0 {
				trees = append(trees, skeleton.Tree{Sentence: draft.FormOf(m.Sentence), Phrases: m.Brackets})
			}
		}
		slices.SortStableFunc(trees, func(a, b skeleton.Tree) int { return byLength(a.Sentence, b.Sentence) })
		l.hypothesis = skeleton.Start(trees)
	case l.typed() && len(l.examples) <= tuning.SketchExamples && l.words >= tuning.SketchWords:
		l.hypothesis = skeleton.Start(l.guessTrees(l.whole()))
	}
	l.sketching = l.hypothesis != nil
}

// guessTrees cuts the examples as a linguist would cut a grammar's sentences.
func (l *Learner) guessTrees(g *draft.Grammar) (trees []skeleton.Tree) {
	p := parser.New(phrase.Rewrite(&grammar.Grammar{Words: l.vocabulary, Names: make([]string, g.Types), Rules: g.Rules}, l.marks))
	for _, example := range l.examples {
		tree := p.Parse(draft.PhraseOf(example)).Ranked(1)[0].Tree
		trees = append(trees, skeleton.Tree{Sentence: example, Phrases: phrase.Of(tree), Guessed: true})
	}
	return trees
}

// resketch makes a sketch from all the answers the present step.
func (l *Learner) resketch() {
	l.revised(l.hypothesis)
	told := len(l.answers.told)
	l.recut = max(l.recut, told-tuning.Recuts*tuning.RecutAnswers)
	for ; !l.thorough && l.recut+tuning.RecutAnswers <= told && l.asked < tuning.LastRecut; l.recut += tuning.RecutAnswers {
		old, h := l.hypothesis, skeleton.Start(l.guessTrees(l.whole()))
		if h == nil || h.SameTrees(old) {
			continue
		}
		if l.revised(h); 100*l.hypothesis.Size > tuning.RecutGrowth*old.Size {
			l.revised(old)
		}
	}
}

func (l *Learner) revised(h *skeleton.Hypothesis) {
	l.hypothesis, l.stale = h.Revise(l.chart, l.answers.yes, l.answers.no), false
	g := l.chart.Simplify(l.hypothesis.Grammar)
	l.moveTo(&step{g, probe.NewLayout(g), l.step.first(), l.chart.Rejected(g, l.examples)})
}

// askCells asks a screen of the sketch's doubtful cells. When none is left, the search takes over.
func (l *Learner) askCells() {
	if !l.sketching {
		return
	}
	next := l.stage
	l.resketch()
	l.stage = next
	usable := func(sentence draft.Form) bool {
		return len(sentence) <= l.maxWords && l.known(sentence) == oracle.Unknown
	}
	screen, trusted := l.hypothesis.Doubtful(l.chart, l.guessEvidence(l.hypothesis.Grammar.Classes(l.size)), l.typed(), l.cellLimit(), usable)
	for _, g := range screen {
		l.ask(guessed, g.Sentence, g.Contrast, method.Substitute)
	}
	l.sketching, l.trusted = len(l.queue) > 0, trusted
	l.again()
}

// askLost asks about cells that the sketch trusted and the search has dropped, as it keeps only
// what some accepted sentence needs. It gives up after a few noes.
func (l *Learner) askLost() {
	room := tuning.LostCells
	for _, g := range l.trusted {
		if l.known(g.Sentence) == oracle.No {
			room--
		}
	}
	for _, g := range l.trusted {
		if len(l.queue) < room && l.known(g.Sentence) == oracle.Unknown && !l.waits(g.Sentence) && !l.chart.Accepts(l.step.grammar, g.Sentence) {
			l.ask(guessed, g.Sentence, g.Contrast, method.Substitute)
		}
	}
}

// cellLimit is the most surprise for a cell. The more the examples have shown, and the longer the
// noes have run, the less is left to find.
func (l *Learner) cellLimit() int {
	limit, noes := tuning.CellSurprise, 0
	if l.thorough {
		limit = tuning.KnownSurprise
	}
	for _, a := range slices.Backward(l.answers.told) {
		if a.Answer == oracle.Yes {
			break
		}
		noes++
	}
	return min(limit, tuning.SureCell+l.unshown()) - noes/tuning.DroughtNoes
}

// sketched reports whether the sketch has done the work of the bolder stages. "Check more" runs them too.
func (l *Learner) sketched() bool { return l.hypothesis != nil && l.rounds == 0 }

// followAnswers drops the sketch if a run's first answers are to the questions that the search would
// ask without one. They come from a stored session, and the search makes most of its own answers.
func (l *Learner) followAnswers() {
	if !l.sketching || l.asked >= tuning.ScreenQuestions || len(l.answers.told) > tuning.Backlog {
		return
	}
	plain := newLearner(l.lesson, l.matrix)
	if plain.TellAll(l.answers.told); plain.asked > max(l.asked, tuning.Lag) {
		*l = *plain
	}
}

// dropSketch leaves all to the search, which copes better with very many answers.
func (l *Learner) dropSketch() {
	l.sketch = sketch{}
	l.moveTo(l.step.first())
}
