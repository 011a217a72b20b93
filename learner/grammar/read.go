package grammar

import (
	"math"
	"strconv"
	"strings"

	"emile.example/emile-playground/learner/text"
	"emile.example/emile-playground/learner/words"
)

// Limits on a grammar that is read.
const (
	MaxBytes   = 8 << 20
	MaxRules   = 200_000
	MaxSymbols = 1_000_000 // in all right-hand sides together
	maxWeight  = 1e15
)

// noWeight marks an alternative that was typed without one.
const noWeight = -1

// Read reads NLTK's CFG and PCFG notation and the textbook forms in docs/grammars.md.
// The grammar has a vocabulary of its own. An error is a *text.Error.
func Read(source string) (*Grammar, error) {
	if len(source) > MaxBytes {
		return nil, text.Errorf(1, 1, "the grammar is over the limit of %d MB; use a smaller one", MaxBytes>>20)
	}
	read := readRules
	if isJFLAP(source) {
		read = readJFLAP
	}
	o, err := read(source)
	if err != nil {
		return nil, err
	}
	r := reader{outline: o, g: &Grammar{Words: &words.Vocabulary{}, Notes: o.notes}, symbols: map[string]Symbol{}, helpers: map[string]Symbol{}, stems: map[string]int{}}
	if err := r.numberNames(); err != nil {
		return nil, err
	}
	for i := range o.definitions {
		if err := r.addRules(&o.definitions[i]); err != nil {
			return nil, err
		}
	}
	return r.finish()
}

// readRules runs the passes that say what each character of a text is. What a symbol or a bracket
// means depends on the whole text, so each pass sees all of it.
func readRules(source string) (*outline, error) {
	o, err := readOutline(source)
	if err == nil {
		err = o.scanAll()
	}
	if err == nil {
		o.dropTerminators()
		o.readSlashes()
		err = o.readCommas()
	}
	if err == nil {
		err = o.findOperators()
	}
	if err == nil && !o.quoted {
		err = o.separate()
	}
	return o, err
}

type reader struct {
	*outline
	g        *Grammar
	symbols  map[string]Symbol
	typed    []Rule // with repeats
	weights  []float64
	weighted bool
	size     int // symbols read

	helpers map[string]Symbol // the nonterminals made for operators, by what they derive
	stems   map[string]int    // how often each was the beginning of a helper's name
	made    []Rule            // the helpers' rules
}

// numberNames numbers the start symbol and then the left-hand sides, so that String keeps their order.
func (r *reader) numberNames() error {
	if r.start == "" {
		r.start = r.definitions[0].left
	}
	r.nonterminal(r.start)
	hasRule := false
	for _, d := range r.definitions {
		hasRule = r.nonterminal(d.left) == Start || hasRule
	}
	if !hasRule {
		return r.startPlace.errorf("the start symbol %q has no rule; give it one, or name another", excerpt(r.start))
	}
	return nil
}

func (r *reader) nonterminal(typed string) Symbol {
	name := typed
	if angleLength(typed) == len(typed) {
		name = strings.Join(strings.Fields(strings.Trim(typed, "<>⟨⟩")), "_")
	}
	s, known := r.symbols[name]
	if !known {
		s = Symbol(len(r.g.Names))
		r.symbols[name] = s
		r.g.Names = append(r.g.Names, name)
	}
	return s
}

// fresh makes a nonterminal whose name is not taken.
func (r *reader) fresh(stem string) Symbol {
	for {
		name := stem
		if r.stems[stem]++; r.stems[stem] > 1 {
			name += strconv.Itoa(r.stems[stem])
		}
		if _, taken := r.symbols[name]; !taken {
			return r.nonterminal(name)
		}
	}
}

func (r *reader) addRules(d *definition) error {
	left, e := r.nonterminal(d.left), expansion{reader: r, d: d}
	return e.alternatives(func(all forms, weight float64) error {
		if weight != noWeight {
			weight /= float64(len(all))
		}
		for _, right := range all {
			r.typed, r.weights = append(r.typed, Rule{left, right}), append(r.weights, weight)
		}
		if len(r.typed)+len(r.made) > MaxRules {
			return d.place.errorf("the grammar is over the limit of %d rules; use a smaller one", MaxRules)
		}
		return nil
	})
}

func (e *expansion) readWeight(t token, earlier float64) (float64, error) {
	weight, _ := strconv.ParseFloat(t.text, 64) // scan has checked it
	if earlier != noWeight {
		return 0, e.d.errorAt(t, "found a second weight, [%s]; give each alternative one, and put | between them", excerpt(t.text))
	}
	if math.Signbit(weight) || weight > maxWeight {
		return 0, e.d.errorAt(t, "the weight [%s] is out of range; write a probability from 0 to 1", excerpt(t.text))
	}
	e.weighted = true
	return weight, nil
}

// meansEmpty takes most spellings of the empty phrase only when alone, as λ is a word of the lambda calculus.
func meansEmpty(symbol string, alone bool) bool {
	switch symbol {
	case "ε", "ϵ":
		return true
	case "λ", "Λ", "ɛ", "𝜀", "𝜖", "∅", "∈", "Ø", "epsilon", "Epsilon", "EPSILON", "eps", `\epsilon`, `\varepsilon`, `\lambda`, "%empty", "<empty>":
		return alone
	}
	return false
}

func (r *reader) finish() (*Grammar, error) {
	for _, rule := range r.made {
		r.typed, r.weights = append(r.typed, rule), append(r.weights, noWeight)
	}
	if r.weighted {
		if err := r.completeWeights(); err != nil {
			return nil, err
		}
	}
	var set ruleSet
	for i, rule := range r.typed {
		set.add(rule, r.weights[i])
	}
	r.g.Rules = set.rules
	if r.weighted {
		r.g.Weights = set.weights
	}
	return r.g, nil
}

// completeWeights makes the weights of each left-hand side sum to 1. Alternatives without
// a weight share what the others leave.
func (r *reader) completeWeights() error {
	const roundingError = 1e-5 // of the six digits that String writes
	sums, unweighted := make([]float64, len(r.g.Names)), make([]float64, len(r.g.Names))
	for i, rule := range r.typed {
		if r.weights[i] == noWeight {
			unweighted[rule.Left]++
		} else {
			sums[rule.Left] += r.weights[i]
		}
	}
	for _, d := range r.definitions {
		if left := r.nonterminal(d.left); sums[left] == 0 && unweighted[left] == 0 {
			return d.place.errorf("every rule of %s has weight 0; make its weights sum to 1", d.left)
		}
	}
	for i, rule := range r.typed {
		switch sum, n := sums[rule.Left], unweighted[rule.Left]; {
		case r.weights[i] == noWeight:
			r.weights[i] = max(0, 1-sum) / n
		case sum > 1 && r.weights[i] > 1, sum > 1+roundingError, sum < 1-roundingError && n == 0:
			r.weights[i] /= sum
		}
	}
	return nil
}
