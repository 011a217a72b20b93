package phrase

import "slices"

// What each constituency test counts for, when it holds wherever a pair occurs. A run that can be
// left out beats one that a word can replace: "sleeps [on it]", not "[sleeps on] it" for "sees it".
const (
	bySubstitution = 2.0
	byRecurrence   = 2.0
	byOmission     = 3.0
	byMarker       = 3.0
	enough         = 1.0
	mostly         = 0.75
)

// likeliest returns the pattern with the best evidence of being a phrase, if any has enough.
func (s *survey) likeliest() (p pattern, found bool) {
	most := 0.0
	for i := 0; i < len(s.tallies); i++ { // looking a pair up may add to them
		t := s.tallies[i]
		if slices.Contains(t.pair[:], border) {
			continue
		}
		if score := s.score(t); score > most {
			if first, ok := s.firstStep(t); ok {
				p, found, most = first, true, score
			}
		}
	}
	if found {
		s.noteMarker(s.of(p.parts[0], p.parts[1]))
	}
	return p, found
}

// bound is the share of one member's occurrences that are in the pair, or parted from the other
// only by something optional.
func (s *survey) bound(t *tally, at side) float64 {
	count := t.count
	for _, x := range t.between {
		count += s.beside(t.pair[at], at, x).count
	}
	return min(1, share(count, s.count[t.pair[at]]))
}

func (s *survey) score(t *tally) float64 {
	left, right := s.bound(t, 0), s.bound(t, 1)
	evidence := 0.0
	if !s.isSubject(t) && !s.isRunOfParticles(t) && (t.whole || !s.isEnding(t.pair[1], t.pair[0])) {
		evidence = bySubstitution*share(t.replaced, t.count) + byOmission*max(share(t.omitted, t.count), float64(one(t.whole)))
		if len(t.outside[0]) > 1 && len(t.outside[1]) > 1 && max(left, right) >= mostly {
			evidence += byRecurrence
		}
	}
	if s.isMarker(t, 0) || s.isMarker(t, 1) {
		evidence += byMarker
	}
	switch {
	case evidence >= enough:
		return evidence + left + right
	case s.modifiesNoun(t, 0) || s.modifiesNoun(t, 1) || s.isLikeMarked(t, 0) || s.isLikeMarked(t, 1):
		return enough
	}
	return 0
}

// isSubject reports whether a pair is a noun or phrase at the start of a sentence, and what follows
// it. One verb can replace both where subjects are dropped, yet they are no phrase.
func (s *survey) isSubject(t *tally) bool {
	first := s.roles[t.pair[0]]
	return !t.whole && (!t.lexical[0] || t.omitted == 0 && (first.noun || first.phrasal)) && slices.Equal(t.outside[0], []category{border})
}

// isRunOfParticles reports whether a pair is like "do not": two short words, and more must follow.
func (s *survey) isRunOfParticles(t *tally) bool {
	a, b := s.roles[t.pair[0]], s.roles[t.pair[1]]
	return t.lexical == [2]bool{true, true} && a.letters <= shortWord+1 && b.isShort() && b.words == 1 &&
		!a.noun && !b.noun && !slices.Contains(t.outside[1], border)
}

// firstStep returns the pattern for a pair or, if there is one, for an optional part that joins the
// pair's larger class first: "the [big dog]", "el [gato negro]".
func (s *survey) firstStep(t *tally) (pattern, bool) {
	larger := one(s.roles[t.pair[1]].weight() >= s.roles[t.pair[0]].weight())
	for at := range 2 {
		if s.isMarker(t, at) {
			larger = 1 - at
		}
	}
	host := t.pair[larger]
	for _, x := range t.between {
		if u := s.beside(host, larger, x); s.admits(u) {
			return pattern{u.pair[:], host}, true
		}
	}
	if next := t.outside[1]; s.isMarker(t, 0) && len(next) == 1 && s.roles[next[0]].marked[0] && next[0] != host {
		if u := s.of(host, next[0]); u.lexical[1] && u.count == s.count[host] && s.admits(u) {
			return pattern{u.pair[:], next[0]}, true // an adjective that is never left out
		}
	}
	// Of the optional parts around a phrase, those after it are inner: "no [[lee cartas] hoy]".
	for i := 0; i < len(s.tallies) && t.optional[0] > 0 && s.roles[t.pair[1]].phrasal && !s.roles[t.pair[1]].noun; i++ {
		if u := s.tallies[i]; u.pair[0] == t.pair[1] && s.star[u.pair[1]] && s.admits(u) {
			return pattern{u.pair[:], u.pair[0]}, true
		}
	}
	for i := 0; i < len(s.tallies) && t.lexical[0] && t.lexical[1] && !s.star[t.pair[0]] && !s.star[t.pair[1]]; i++ {
		if u := s.tallies[i]; u.pair[1-larger] == host && s.isInner(u, larger, t) && s.admits(u) {
			return pattern{u.pair[:], host}, true
		}
	}
	for at := range 2 {
		if t.optional[at] >= max(t.count, 1) {
			return pattern{t.pair[:], t.pair[1-at]}, s.admits(t)
		}
	}
	return pattern{t.pair[:], border}, s.admits(t)
}

// admits reports whether a pair can be joined somewhere, and the brackets are not against it.
func (s *survey) admits(t *tally) bool {
	if !t.joinable {
		return false
	}
	votes := s.poll(t.pair[:])
	return votes[unmarked]+votes[forbidden] <= votes[bracketed]
}

// coverage is the share of a host's occurrences that can take the optional piece on one side.
func (s *survey) coverage(t *tally, at side) float64 {
	return share(t.optional[at], s.count[t.pair[1-at]]-t.count)
}

// isInner reports whether an optional piece modifies the word beside it and not that word's phrase.
// It then goes with that word alone or everywhere, and less with what can replace the phrase.
func (s *survey) isInner(t *tally, at side, phrase *tally) bool {
	x, host, coverage := t.pair[at], t.pair[1-at], s.coverage(t, at)
	proForm := phrase.proForm
	if proForm == border && phrase.optional[at] > 0 {
		proForm = phrase.pair[1-at] // a verb that can do without its object
	}
	if 2*t.optional[at] <= t.count || proForm != border && s.coverage(s.beside(x, at, proForm), at) >= coverage {
		return false
	}
	// What follows a subject may as well open the predicate, as "not" and "often" do.
	if at == 1 && !s.twice[host] && (phrase.optional[0] > 0 || !s.star[x] && s.roles[x].words < 2) {
		return false
	}
	if at == 1 && (s.twice[host] || coverage < mostly) && !s.endsLines(x) {
		return false
	}
	return t.optional[at] == s.optional[x] || coverage >= mostly && (s.star[x] || t.lexical[at])
}

// modifiesNoun reports whether an optional piece goes with a noun wherever that stands, or opens a
// sentence before a weightier word that takes no object.
func (s *survey) modifiesNoun(t *tally, at side) bool {
	x, host := t.pair[at], t.pair[1-at]
	if 2*t.optional[at] <= t.count || !t.lexical[1-at] {
		return false
	}
	return s.roles[host].noun && s.twice[host] && s.coverage(t, at) >= mostly && (at == 0 || s.endsLines(x)) ||
		at == 0 && (t.lexical[0] || s.star[x]) && s.of(border, x).optional[1] > 0 && s.roles[x].weight() <= s.roles[host].weight() && !s.takesNoun(t)
}

// endsLines reports whether an optional piece can come last. One that cannot, though it follows nouns,
// more likely precedes the verb.
func (s *survey) endsLines(x category) bool { return s.of(x, border).optional[0] > 0 }

func (s *survey) takesNoun(t *tally) bool {
	return slices.ContainsFunc(t.outside[1], func(x category) bool { return s.roles[x].noun })
}

// isLikeMarked reports whether two words that only occur together look like the function words and
// nouns already joined. Agreement hides them from the other tests: "las casas" beside "el coche".
func (s *survey) isLikeMarked(t *tally, at side) bool {
	own, host := t.pair[at], t.pair[1-at]
	a, b := s.roles[own], s.roles[host]
	atEdge := slices.Contains(t.outside[0], border) || slices.Equal(t.outside[1], []category{border})
	return s.joinedMarker[at] && atEdge && s.leans(t, at) && t.lexical[1-at] && s.bound(t, 1-at) >= mostly && !s.takesNoun(t) &&
		a.isShort() && a.letters < b.letters && !a.noun && !a.phrasal && !b.phrasal
}
