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
	o, err := readOutline(source)
	if err != nil {
		return nil, err
	}
	r := reader{outline: o, g: &Grammar{Words: &words.Vocabulary{}}, symbols: map[string]Symbol{}}
	if err := r.numberNames(); err != nil {
		return nil, err
	}
	for _, d := range o.definitions {
		if err := r.readAlternatives(d); err != nil {
			return nil, err
		}
	}
	return r.finish()
}

type reader struct {
	*outline
	g        *Grammar
	symbols  map[string]Symbol
	typed    []Rule // with repeats
	weights  []float64
	weighted bool
	size     int // symbols read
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

func (r *reader) readAlternatives(d definition) error {
	left := r.nonterminal(d.left)
	var symbols []token
	weight := float64(noWeight)
	for _, s := range d.right {
		for s.rest() != "" {
			t, err := r.scan(s)
			if err != nil {
				return err
			}
			switch t.kind {
			case barToken:
				err = r.addRule(s, left, symbols, weight)
				symbols, weight = symbols[:0], noWeight
			case weightToken:
				weight, err = readWeight(s, t, weight)
				r.weighted = true
			case nameToken, wordToken:
				symbols = append(symbols, t)
				if r.size++; r.size > MaxSymbols {
					err = s.errorf("the grammar is over the limit of %d symbols; use a smaller one", MaxSymbols)
				}
			}
			if err != nil {
				return err
			}
			s = s.skip(t.length)
		}
	}
	return r.addRule(d.place, left, symbols, weight)
}

func readWeight(s span, t token, earlier float64) (float64, error) {
	weight, _ := strconv.ParseFloat(t.text, 64) // scan has checked it
	if earlier != noWeight {
		return 0, s.errorf("found a second weight, [%s]; give each alternative one, and put | between them", excerpt(t.text))
	}
	if math.Signbit(weight) || weight > maxWeight {
		return 0, s.errorf("the weight [%s] is out of range; write a probability from 0 to 1", excerpt(t.text))
	}
	return weight, nil
}

func (r *reader) addRule(place span, left Symbol, symbols []token, weight float64) error {
	if len(r.typed) == MaxRules {
		return place.errorf("the grammar is over the limit of %d rules; use a smaller one", MaxRules)
	}
	right := make([]Symbol, 0, len(symbols))
	for _, t := range symbols {
		switch {
		case t.bare && meansEmpty(t.text, len(symbols) == 1):
		case t.kind == nameToken:
			right = append(right, r.nonterminal(t.text))
		default:
			// No sentence has a word with a space in it, so 'New York' is two words and '' is none.
			for word := range strings.FieldsSeq(t.text) {
				if r.entities {
					word = fromEntities.Replace(word)
				}
				right = append(right, Terminal(r.g.Words.Add(word)))
			}
		}
	}
	r.typed, r.weights = append(r.typed, Rule{left, right}), append(r.weights, weight)
	return nil
}

// meansEmpty takes λ for the empty phrase only when alone, because the lambda calculus has it as a word.
func meansEmpty(symbol string, alone bool) bool {
	return symbol == "ε" || symbol == "ϵ" || symbol == "λ" && alone
}

func (r *reader) finish() (*Grammar, error) {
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
