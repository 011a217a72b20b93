package automaton

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/words"
)

// In these tests a word is a letter.
func phrase(letters string) words.Phrase {
	var p words.Phrase
	for _, letter := range letters {
		p = append(p, words.Word(letter-'a'))
	}
	return p
}

// build reads steps such as "+ab" (yes), "-ab" (no), "?ab" (skipped) and "ab=c".
func build(steps string) *Graph {
	g := New()
	for step := range strings.FieldsSeq(steps) {
		if expression, representative, ok := strings.Cut(step, "="); ok {
			g.Equate(phrase(expression), phrase(representative))
		} else {
			g.Add(phrase(step[1:]), oracle.Answer(strings.IndexByte(" +-?", step[0])))
		}
	}
	return g
}

// reachable lists the states breadth first.
func reachable(g *Graph) []State {
	states := []State{g.Root()}
	for i := 0; i < len(states); i++ {
		for _, e := range g.Edges(states[i]) {
			if !slices.Contains(states, e.To) {
				states = append(states, e.To)
			}
		}
	}
	return states
}

// dump writes each state as its number, answer and edges.
func dump(g *Graph) string {
	var states []string
	for _, s := range reachable(g) {
		text := fmt.Sprint(s) + [...]string{"", "+", "-", "?"}[g.Answer(s)]
		if g.Contradicted(s) {
			text += "!"
		}
		for _, e := range g.Edges(s) {
			text += fmt.Sprintf(" %c%d", 'a'+e.Word, e.To)
		}
		states = append(states, text)
	}
	return strings.Join(states, ", ")
}

func TestShapes(t *testing.T) {
	for _, c := range []struct{ name, steps, want string }{
		{"empty", "", "0"},
		{"the empty sentence", "+", "0+"},
		{"a trie with sorted edges", "+ac -ab ?b", "0 a1 b4, 1 b3 c2, 4?, 3-, 2+"},
		{"successors merge", "+ac -bcc b=a", "0 a1 b1, 1 c2, 2+ c5, 5-"},
		{"the representative's path is created", "+abc ab=d", "0 a1 d2, 1 b2, 2 c3, 3+"},
		{"no occurrence", "+ab c=a", "0 a1, 1 b2, 2+"},
		{"a loop", "+aaab aa=a", "0 a1, 1 a1 b4, 4+"},
		{"a longer cycle", "+ababc aba=a", "0 a1, 1 b2, 2 a1 c5, 5+"},
		{"an expression that spans a loop", "+aab aa=a aaab=c", "0 a1 c3, 1 a1 b3 c3, 3+"},
		{"yes and no erase each other for good", "+a -b b=a +a", "0 a1 b1, 1!"},
		{"an answer outranks a skip", "?a -b b=a", "0 a1 b1, 1-"},
		{"an equation leaves later sentences alone", "b=a +b", "0 b1, 1+"},
	} {
		if got := dump(build(c.steps)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestStateNumbersOutliveMerges(t *testing.T) {
	g := build("+ac")
	old := g.Add(phrase("bc"), oracle.Yes)
	b, _ := g.Step(g.Root(), 1)
	g.Equate(phrase("b"), phrase("a"))
	if g.Find(old) != 2 || g.Merged(old) != 2 || g.Answer(old) != oracle.Yes || g.Len() != 3 {
		t.Errorf("state %d became %d, standing for %d, in %s", old, g.Find(old), g.Merged(old), dump(g))
	}
	if to, ok := g.Step(b, 2); !ok || to != 2 {
		t.Errorf("a step from a merged state gives %d, %v", to, ok)
	}
	if _, ok := g.Step(b, words.Unknown); ok {
		t.Error("an unknown word has an edge")
	}
}

func TestLongChainsMergeWithoutRecursion(t *testing.T) {
	tail := strings.Repeat("c", 200_000)
	g := build("+a" + tail + " ?b" + tail + " b=a")
	if g.Len() != len(tail)+2 || g.Lookup(phrase("b"+tail)) != oracle.Yes {
		t.Errorf("%d states, answer %v", g.Len(), g.Lookup(phrase("b"+tail)))
	}
}

// A plainGraph is a list of edges that renames states until it is deterministic.
type plainGraph struct {
	edges   []plainEdge
	class   []int
	answers map[int][]oracle.Answer // by trie state
}

type plainEdge struct {
	from, to int
	word     words.Word
}

func (g *plainGraph) walk(s int, p words.Phrase, create bool) int {
	for _, w := range p {
		i := slices.IndexFunc(g.edges, func(e plainEdge) bool { return g.class[e.from] == g.class[s] && e.word == w })
		if i < 0 {
			if !create {
				return -1
			}
			i, g.edges = len(g.edges), append(g.edges, plainEdge{s, len(g.class), w})
			g.class = append(g.class, len(g.class))
		}
		s = g.edges[i].to
	}
	return s
}

func (g *plainGraph) join(a, b int) bool {
	a, b = g.class[a], g.class[b]
	for s, class := range g.class {
		if class == b {
			g.class[s] = a
		}
	}
	return a != b
}

func (g *plainGraph) equate(expression, representative words.Phrase) {
	var ends []int
	for s := range g.class {
		ends = append(ends, g.walk(s, expression, false))
	}
	for s, end := range ends {
		if end >= 0 {
			g.join(g.walk(s, representative, true), end)
		}
	}
	for changed := true; changed; {
		changed = false
		for _, e := range g.edges {
			for _, f := range g.edges {
				changed = e.word == f.word && g.class[e.from] == g.class[f.from] && g.join(e.to, f.to) || changed
			}
		}
	}
}

func (g *plainGraph) lookup(sentence words.Phrase) oracle.Answer {
	var answers []oracle.Answer
	if end := g.walk(0, sentence, false); end >= 0 {
		for s, class := range g.class {
			if class == g.class[end] {
				answers = append(answers, g.answers[s]...)
			}
		}
	}
	if answers = slices.Compact(answers); len(answers) == 1 {
		return answers[0]
	}
	return oracle.Unknown
}

func randomPhrase(r *rand.Rand, letters, longest int) words.Phrase {
	p := make(words.Phrase, 1+r.IntN(longest))
	for i := range p {
		p[i] = words.Word(r.IntN(letters))
	}
	return p
}

func TestAgreesWithPlainMerging(t *testing.T) {
	for seed := range uint64(400) {
		r := rand.New(rand.NewPCG(seed, 1))
		g, plain := New(), &plainGraph{class: []int{0}, answers: map[int][]oracle.Answer{}}
		for range 16 {
			if r.IntN(5) == 0 {
				e, f := randomPhrase(r, 3, 3), randomPhrase(r, 3, 2)
				g.Equate(e, f)
				plain.equate(e, f)
				continue
			}
			sentence, answer := randomPhrase(r, 3, 5), oracle.Yes+oracle.Answer(r.IntN(2))
			g.Add(sentence, answer)
			end := plain.walk(0, sentence, true)
			plain.answers[end] = append(plain.answers[end], answer)
		}
		states, merged := reachable(g), 0
		for _, s := range states {
			merged += g.Merged(s)
		}
		if want := len(slices.Compact(slices.Sorted(slices.Values(plain.class)))); g.Len() != want || len(states) != want || merged != int(g.created) {
			t.Fatalf("seed %d: Len %d, %d reachable, want %d; they stand for %d of %d", seed, g.Len(), len(states), want, merged, g.created)
		}
		for range 100 {
			if s := randomPhrase(r, 3, 6); g.Lookup(s) != plain.lookup(s) {
				t.Fatalf("seed %d: %v gives %v, want %v", seed, s, g.Lookup(s), plain.lookup(s))
			}
		}
	}
}

// Two phrases that move every state of an automaton alike are equal in all contexts of its language.
func TestTrueEquationsNeverInferAWrongAnswer(t *testing.T) {
	inferred := 0
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 2))
		var moves [3][4]int
		for i := range 12 {
			moves[i/4][i%4] = r.IntN(4)
		}
		effect := func(p words.Phrase) [4]int {
			states := [4]int{0, 1, 2, 3}
			for _, w := range p {
				for i, s := range states {
					states[i] = moves[w][s]
				}
			}
			return states
		}
		truth := func(p words.Phrase) oracle.Answer { return oracle.Yes + oracle.Answer(effect(p)[0]%2) }
		g, told := New(), map[string]bool{}
		for range 60 {
			s, e, f := randomPhrase(r, 3, 6), randomPhrase(r, 3, 4), randomPhrase(r, 3, 3)
			g.Add(s, truth(s))
			told[s.Key()] = true
			if effect(e) == effect(f) {
				g.Equate(e, f)
			}
		}
		for range 200 {
			s := randomPhrase(r, 3, 8)
			if got := g.Lookup(s); got != truth(s) && (got != oracle.Unknown || told[s.Key()]) {
				t.Fatalf("seed %d: %v gives %v", seed, s, got)
			} else if got != oracle.Unknown && !told[s.Key()] {
				inferred++
			}
		}
	}
	if inferred < 1000 {
		t.Errorf("only %d answers were inferred, too few to show anything", inferred)
	}
}

func BenchmarkGraph(b *testing.B) {
	for _, answers := range []int{50_000, 500_000} {
		r := rand.New(rand.NewPCG(1, 3))
		sentences := make([]words.Phrase, answers)
		for i := range sentences {
			sentences[i] = randomPhrase(r, 15, 16)
		}
		fill := func() *Graph {
			g := New()
			for _, s := range sentences {
				g.Add(s, oracle.No)
			}
			return g
		}
		b.Run(fmt.Sprintf("add/%d", answers), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				fill()
			}
		})
		b.Run(fmt.Sprintf("equate/%d", answers), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				g := fill()
				b.StartTimer()
				g.Equate(phrase("ab"), phrase("c"))
			}
		})
	}
}
