package graph

import "slices"

// A Light is a set of reasons to pick out an edge or a state. The page relies on these numbers.
type Light int

// The reasons.
const (
	Question Light = 1 << iota // the path of the waiting question
	Pinned                     // of the pinned sentence
	Witness                    // of the real answer behind it
	Member                     // of a selected expression
)

// step finds the edge that leaves a state by a word, or nil.
func (s *Scene) step(from int, word string) *Edge {
	for _, e := range s.leaving[from] {
		if slices.Contains(s.Edges[e].Words, word) {
			return &s.Edges[e]
		}
	}
	return nil
}

// lightPath lights a sentence from the root, and adds the states that the graph lacks for it.
func (s *Scene) lightPath(sentence []string, light Light) {
	at := 0
	for _, word := range sentence[:min(len(sentence), maxPath)] {
		e := s.step(at, word)
		if e == nil {
			e = s.addWord(at, s.addState(State{Path: s.after(at, word)}), word)
		}
		e.Lit, at = e.Lit|light, e.To
	}
	if n := len(sentence); n > 0 && n <= maxPath {
		s.States[at].Lit |= light
	}
}

// LightMember lights an expression wherever all of it is drawn, or a sentence from the root alone.
func (s *Scene) LightMember(expression []string, isSentence bool) {
	var path []*Edge
	for at := range s.States {
		if isSentence && at > 0 {
			return
		}
		path = path[:0]
		for _, word := range expression {
			e := s.step(at, word)
			if e == nil {
				path = path[:0]
				break
			}
			path, at = append(path, e), e.To
		}
		for _, e := range path {
			e.Lit |= Member
		}
	}
}
