package language

import (
	"math/rand/v2"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/text"
	"emile.example/emile-playground/learner/words"
)

// Teach draws up to n distinct sentences as the fair teacher of Dörnenburg (1997), section 3.4.4:
// a complexity c with probability proportional to exp(-c/4), then one of its trees at random.
// Sentences have from 1 to text.MaxWords words. A language with fewer than n of them comes whole.
func Teach(g *grammar.Grammar, seed uint64, n int) [][]string {
	d := newDrawing(seed, n, nil)
	d.drawFrom(newTeacher(g, d.words))
	if !d.done() {
		d.takeInOrder(newListing(g, d.words))
	}
	return d.sentences
}

// Generate draws up to n distinct sentences that are not known: a length, shorter ones likelier,
// then one of its sentences at random. They have from 1 to text.MaxWords words. Known may be nil.
func Generate(g *grammar.Grammar, seed uint64, n int, known func([]string) bool) [][]string {
	d := newDrawing(seed, n, known)
	l := newListing(g, d.words)
	d.drawFrom(l)
	d.takeInOrder(l)
	if !d.done() && l.spent() { // a tree can be drawn where sentences are too many to list
		d.drawFrom(newTeacher(g, d.words))
	}
	return d.sentences
}

// A source sorts sentences into levels 0, 1, 2 and so on.
type source interface {
	// level says whether a level has sentences, or that it and all higher ones are out of reach.
	level(level int) (inhabited, inReach bool)
	// draw picks a sentence of an inhabited level. It may fail, with nil.
	draw(level int, random *rand.Rand) words.Phrase
}

const (
	// decay is exp(-1/4), the odds of a level against the one below.
	decay = 0.7788007830714049
	// A level counts as used up after this many draws in a row that bring nothing new.
	patience = 40
	// A drawing looks at no more sentences than this, besides those it keeps.
	mostRefused = 20_000
)

// A drawing collects distinct sentences.
type drawing struct {
	words     *words.Vocabulary
	random    *rand.Rand
	wanted    int
	known     func([]string) bool
	seen      map[string]bool
	refused   int
	sentences [][]string
}

func newDrawing(seed uint64, n int, known func([]string) bool) *drawing {
	return &drawing{words: &words.Vocabulary{}, random: rand.New(rand.NewPCG(seed, 0)), wanted: n, known: known, seen: map[string]bool{}}
}

func (d *drawing) done() bool { return len(d.sentences) >= d.wanted }

// offer keeps a sentence if it is new.
func (d *drawing) offer(sentence words.Phrase) bool {
	key := sentence.Key()
	if len(sentence) == 0 || d.seen[key] {
		return false
	}
	d.seen[key] = true
	names := d.words.Names(sentence)
	if d.known != nil && d.known(names) {
		d.refused++
		return false
	}
	d.sentences = append(d.sentences, names)
	return true
}

func (d *drawing) drawFrom(s source) {
	usedUp := map[int]bool{}
	// next finds the lowest level from here on that may have something new.
	next := func(level int) (int, bool) {
		for ; ; level++ {
			if inhabited, inReach := s.level(level); !inReach || inhabited && !usedUp[level] {
				return level, inReach
			}
		}
	}
	for lowest, ok := next(0); ok && !d.done(); lowest, ok = next(lowest) {
		level := lowest
		for d.random.Float64() < decay {
			level++
		}
		if inhabited, inReach := s.level(level); inReach && inhabited && !usedUp[level] {
			usedUp[level] = !d.drawAt(s, level)
		}
	}
}

func (d *drawing) drawAt(s source, level int) bool {
	for try := 0; try < patience && d.refused < mostRefused; try++ {
		if d.offer(s.draw(level, d.random)) {
			return true
		}
	}
	return false
}

// takeInOrder adds the sentences that chance passed over, shortest first.
func (d *drawing) takeInOrder(l *listing) {
	more := func() bool { return !d.done() && d.refused < mostRefused }
	for length := 1; more(); length++ {
		found, listed := l.sentences(length)
		if !listed {
			return
		}
		l.each(found.phrases, make(words.Phrase, 0, text.MaxWords), func(sentence words.Phrase) bool {
			d.offer(sentence)
			return more()
		})
	}
}

// The levels of a listing are lengths.
func (l *listing) level(length int) (inhabited, inReach bool) {
	found, listed := l.sentences(length)
	return found.phrases != nothing, listed
}

func (l *listing) draw(length int, random *rand.Rand) words.Phrase {
	sentence := make(words.Phrase, length)
	x := l.cells[length][startNode].phrases
	for i := range sentence {
		branches := l.branches[x]
		b := branches[choose(random, l.size[x], len(branches), func(k int) float64 { return l.size[branches[k].rest] })]
		sentence[i], x = b.word, b.rest
	}
	return sentence
}

// choose picks one of n alternatives in proportion to their weights, which add up to total.
func choose(random *rand.Rand, total float64, n int, weight func(int) float64) (chosen int) {
	left := float64(random.Float64() * total)
	for k := 0; k < n && left >= 0; k++ {
		if w := weight(k); w > 0 {
			chosen, left = k, left-w
		}
	}
	return chosen
}
