package session

import (
	"strings"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/text"
	"emile.example/emile-playground/learner/words"
)

// A script is the steps as a run reads them. The last answer to a sentence counts, at the place
// of the first, so a step can change what earlier ones mean. Pushing and popping therefore
// return the first step whose meaning changed. Both take constant time.
type script struct {
	mode   text.Mode
	target *grammar.Grammar
	parser *parser.Parser // of the target, made when first needed

	moves      []move
	latest     map[string]int // the last move about each sentence
	overruling int            // moves that overrule
}

type move struct {
	Step             // with its sentence split by the script's mode
	previous    int  // the last earlier move about the same sentence, or -1
	firstTarget int  // the first move of the target grammar up to here, or -1
	overrules   bool // it contradicts the target grammar, which may have answered it before
}

// verdict is the answer by hand that counts for a sentence.
func (s *script) verdict(sentence string) oracle.Answer {
	if i, answered := s.latest[sentence]; answered {
		return answers[s.moves[i].Answer]
	}
	return oracle.Unknown
}

func (s *script) push(step Step) (changed int) {
	at := len(s.moves)
	m := move{Step: step, previous: -1, firstTarget: -1}
	if at > 0 {
		m.firstTarget = s.moves[at-1].firstTarget
	}
	if step.Target != 0 && m.firstTarget < 0 {
		m.firstTarget = at
	}
	if step.Sentence != "" {
		split := s.mode.Split(step.Sentence)
		m.Sentence = strings.Join(split, " ")
		if previous, answered := s.latest[m.Sentence]; answered {
			m.previous = previous
		}
		s.latest[m.Sentence] = at
		if m.overrules = m.firstTarget >= 0 && s.contradictsTarget(split, answers[m.Answer]); m.overrules {
			s.overruling++
		}
	}
	s.moves = append(s.moves, m)
	return s.reach(at)
}

func (s *script) pop() (changed int) {
	at := len(s.moves) - 1
	m, changed := s.moves[at], s.reach(at)
	if m.overrules {
		s.overruling--
	}
	if m.previous >= 0 {
		s.latest[m.Sentence] = m.previous
	} else if m.Answer != "" {
		delete(s.latest, m.Sentence)
	}
	s.moves = s.moves[:at]
	return changed
}

// reach is the first move whose meaning depends on the given one.
func (s *script) reach(at int) int {
	m := s.moves[at]
	first, overrules := at, m.overrules
	if m.previous >= 0 && s.moves[m.previous].Answer != m.Answer {
		for i := m.previous; i >= 0; i = s.moves[i].previous {
			first = i
		}
		overrules = m.firstTarget >= 0
	}
	if overrules {
		return min(first, m.firstTarget) - 1 // before it, as no part of that move stays valid
	}
	return first
}

func (s *script) contradictsTarget(sentence []string, answer oracle.Answer) bool {
	if s.target == nil {
		return false
	}
	if s.parser == nil {
		s.parser = parser.New(s.target)
	}
	phrase := s.target.Words.FindAll(sentence)
	if text.Spell(sentence) == text.Empty && s.target.Words.Find(text.Empty) == words.Unknown {
		phrase = nil
	}
	return answer == oracle.Skipped || s.parser.Accepts(phrase) != (answer == oracle.Yes)
}
