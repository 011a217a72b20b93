package phrase

// findNouns gives roles to the categories. A noun is a class that can occur twice in a sentence, and
// that leans on no other such. Its function words are on the side where it is less often at the edge.
func (s *survey) findNouns() {
	for x := range s.roles {
		s.roles[x].noun = s.twice[x] && s.roles[x].words > 1
	}
	for _, t := range s.tallies[:len(s.tallies):len(s.tallies)] {
		for at := range 2 {
			if x, other := t.pair[at], t.pair[1-at]; s.roles[other].noun && x != other && s.leans(t, at) {
				s.roles[x].noun = false
			}
		}
	}
	// Where verbs come last they too follow nouns, so it takes two particles to show that nouns are marked.
	particles := make([]int, len(s.roles))
	for _, t := range s.tallies[:len(s.tallies):len(s.tallies)] {
		if x := t.pair[1]; s.leans(t, 1) && !s.final[x] {
			particles[t.pair[0]] += 1 + one(s.twice[x])
		}
	}
	for x, r := range s.roles {
		first, last := s.of(border, category(x)).count, s.of(category(x), border).count
		s.roles[x].marked = [2]bool{r.noun && first < last, r.noun && last < first && !s.final[x] && particles[x] > 1}
	}
	for _, t := range s.tallies[:len(s.tallies):len(s.tallies)] {
		for at := range 2 {
			if s.roles[t.pair[1-at]].marked[at] && s.leans(t, at) && s.twice[t.pair[at]] {
				s.roles[t.pair[at]].marker[at] = true
			}
		}
	}
	nouns, last := 0, 0
	for x, r := range s.roles {
		nouns, last = nouns+one(r.noun), last+one(r.noun && s.final[x])
	}
	if s.verbFinal = nouns > 0 && last == 0; !s.verbFinal {
		s.findArticles()
	}
}

// findArticles finds the short words that open a sentence, also stand inside one or before a paradigm,
// and are followed by a longer word. That word is a noun, even if no answer has shown it in two places.
func (s *survey) findArticles() {
	inside, before := make([]bool, len(s.roles)), make([]int, len(s.roles))
	precedesNoun := func(t *tally) bool {
		return t.count > 0 && t.lexical[1] && s.roles[t.pair[1]].letters >= max(shortWord, s.roles[t.pair[0]].letters)
	}
	for _, t := range s.tallies {
		inside[t.pair[1]] = inside[t.pair[1]] || t.pair[0] != border && t.optional[0] < t.count
		before[t.pair[0]] += t.count * one(precedesNoun(t))
	}
	for _, t := range s.tallies[:len(s.tallies):len(s.tallies)] {
		x := t.pair[0]
		if r := s.roles[x]; r.isShort() && !r.marked[1] && (inside[x] || s.precedesParadigm(x)) && s.optional[x] < s.count[x] && !s.final[x] && s.of(border, x).count > 0 && before[x] == s.count[x] && precedesNoun(t) {
			s.roles[x].marker[0], s.roles[x].noun, s.roles[x].marked = true, false, [2]bool{}
			s.roles[t.pair[1]].noun, s.roles[t.pair[1]].marked[0] = true, true
		}
	}
}

// leans reports whether one member of a pair is a class of words, no larger than the other, that
// hardly occurs without it.
func (s *survey) leans(t *tally, at side) bool {
	return t.count > 0 && t.lexical[at] && s.roles[t.pair[at]].weight() <= s.roles[t.pair[1-at]].weight() && s.bound(t, at) >= 0.5
}

// isMarker reports whether one member of a pair is a function word of the other, such as an article
// or a case particle. Adjectives may part an article from its noun, but nothing parts a particle.
func (s *survey) isMarker(t *tally, at side) bool {
	own, host := s.roles[t.pair[at]], s.roles[t.pair[1-at]]
	if own.phrasal || own.noun || t.count == 0 || at == 1 && len(t.between) > 0 {
		return false
	}
	return host.marked[at] && s.leans(t, at) || own.marker[at] && !host.marker[at] && t.lexical[1-at] && t.optional[1-at] < t.count
}

// noteMarker remembers a function word that is about to join its noun.
func (s *survey) noteMarker(t *tally) {
	for at := range 2 {
		own := &s.roles[t.pair[at]]
		if t.lexical[1-at] && (s.isMarker(t, at) || t.replaced > 0 && s.leans(t, at) && own.isShort()) {
			s.joinedMarker[at], own.marker[at] = true, own.marker[at] || own.isShort()
		}
	}
}

// precedesParadigm reports whether a category is followed by two others that have forms of one word,
// as "the" is by dog and dogs. A pronoun is followed by one form of each verb.
func (s *survey) precedesParadigm(x category) bool {
	followers := map[string]category{}
	for slot, set := range s.slots {
		if y, used := s.ofItem[^item(slot)]; used && s.of(x, s.find(y)).count > 0 {
			for _, w := range set {
				followers[s.words.Name(w)] = s.find(y)
			}
		}
	}
	for word, y := range followers {
		for cut := max(shortWord, len(word)-shortWord); cut < len(word); cut++ {
			if other, found := followers[word[:cut]]; found && other != y {
				return true
			}
		}
	}
	return false
}

// isEnding reports whether a category may be a verb's ending or auxiliary. Where verbs come last,
// these follow the whole verb phrase: "[[kitap oku] iyor]".
func (c *chunker) isEnding(x, before category) bool {
	r, host := c.roles[c.find(x)], c.roles[c.find(before)]
	return c.verbFinal && !r.noun && !r.phrasal && r.words > 0 && r.letters <= shortWord+1 && !host.noun && (host.phrasal || r.weight() <= host.weight()+1)
}
