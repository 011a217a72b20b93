package unaided

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/method"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/parser"
	"emile.example/emile-playground/learner/text"
	"emile.example/emile-playground/learner/words"
)

func level(n int) map[string]float64 { return map[string]float64{Evidence: float64(n)} }

func sampleOf(t testkit.Failer, source string, mode text.Mode) method.Sample {
	examples, err := text.ReadExamples(source, mode)
	if err != nil {
		t.Fatalf("%v", err)
	}
	s := method.Sample{Words: new(words.Vocabulary)}
	for _, e := range examples {
		s.Examples = append(s.Examples, s.Words.AddAll(e.Words))
	}
	return s
}

func reader(t testing.TB) *Learner {
	return New(sampleOf(t, testkit.File(t, "reader/text.txt"), text.Prose), level(UsualLevel))
}

// typeOf is the first type that was seen with an expression, or the start symbol.
func typeOf(l *Learner, expression string) grammar.Symbol {
	phrase := l.sample.Words.FindAll(strings.Fields(expression))
	for i := range l.Result().Types {
		if t := grammar.Symbol(i + 1); slices.ContainsFunc(l.Grounds(t).Seen, func(p words.Phrase) bool { return slices.Equal(p, phrase) }) {
			return t
		}
	}
	return grammar.Start
}

func TestReader(t *testing.T) {
	l := reader(t)
	seen := map[grammar.Symbol]bool{grammar.Start: true}
	for _, group := range [][]string{
		{"dog", "cat", "fox"},
		{"ball", "river", "table"},
		{"runs", "sleeps", "swims"},
		{"finds", "eats", "closes"},
		{"in", "under", "behind"},
		{"little", "red", "long"},
		{"tom", "ann", "sue"},
		{"the dog", "the fox"},
		{"by the river", "over the wall"},
	} {
		found := typeOf(l, group[0])
		if seen[found] || slices.ContainsFunc(group, func(e string) bool { return typeOf(l, e) != found }) {
			t.Errorf("%q are not a type of their own", group)
		}
		seen[found] = true
	}
	p := parser.New(l.Result().Grammar)
	for sentence, want := range map[string]bool{"the fox opens the window": true, "sue swims under the bridge": true, "the the dog": false, "window opens fox the": false} {
		if p.Accepts(l.sample.Words.FindAll(strings.Fields(sentence))) != want {
			t.Errorf("accepting %q is not %v", sentence, want)
		}
	}
}

func TestGuessesForTheReaderHold(t *testing.T) {
	l, target := reader(t), testkit.Grammar(t, testkit.File(t, "reader/grammar.cfg"))
	p, vocabulary, held := parser.New(target), l.sample.Words, 0
	accepts := func(s words.Phrase) bool { return p.Accepts(target.Words.FindAll(vocabulary.Names(s))) }
	for _, example := range l.sample.Examples {
		if !accepts(example) {
			t.Errorf("the target rejects %q", vocabulary.Text(example))
		}
	}
	guesses := l.Guesses()
	for _, g := range guesses {
		s := slices.Clone(l.sample.Examples[slices.IndexFunc(l.sample.Examples, func(s words.Phrase) bool { return slices.Contains(s, g.Like[0]) })])
		if s[slices.Index(s, g.Like[0])] = g.Expression[0]; accepts(s) {
			held++
		}
	}
	if len(guesses) != maxGuesses || 10*held < 8*len(guesses) {
		t.Errorf("%d of %d guesses hold", held, len(guesses))
	}
}

func TestGrounds(t *testing.T) {
	l := New(sampleOf(t, "the cat sleeps\nthe dog sleeps\nmy dog barks", text.Formal), level(UsualLevel))
	g, v := l.Grounds(typeOf(l, "cat")), l.sample.Words
	want := method.Grounds{
		Seen:   []words.Phrase{{v.Find("dog")}, {v.Find("cat")}},
		Before: []method.Shared{{Word: v.Find("the"), Members: 2}}, After: []method.Shared{{Word: v.Find("sleeps"), Members: 2}},
	}
	if fmt.Sprint(g) != fmt.Sprint(want) {
		t.Errorf("got %v, want %v", g, want)
	}
}

// Another alphabet gives the same classes, so none rests on a language's words.
func TestNoLanguageIsKnown(t *testing.T) {
	l := reader(t)
	other := method.Sample{Words: new(words.Vocabulary), Examples: l.sample.Examples}
	for w := range words.Word(l.sample.Words.Len()) {
		other.Words.Add(strings.Map(func(r rune) rune {
			if r >= 'a' && r <= 'z' {
				return 'я' - (r - 'a')
			}
			return r
		}, l.sample.Words.Name(w)))
	}
	if fmt.Sprint(New(other, level(UsualLevel)).Result().Grammar.Rules) != fmt.Sprint(l.Result().Grammar.Rules) {
		t.Error("the rules differ")
	}
}

func TestNothingToGoBy(t *testing.T) {
	for source, want := range map[string]string{
		"the dog sees the cat and the dog sees the cat and the dog sees the cat and the dog sees the cat": "One sentence",
		"dogs bark\ncats sleep":  "No word occurs twice",
		"a a a\nb b b":           "No words are alike",
		"a b c d\nd e f g h i a": "No words are alike",
	} {
		l := New(sampleOf(t, source, text.Formal), level(MostLevel))
		if open := l.Progress().Open; len(l.Result().Types) > 0 || !strings.HasPrefix(open[0], want) {
			t.Errorf("%q has %d types, and says %q", source, len(l.Result().Types), open)
		}
	}
}

func TestAnswersAreShownButNotUsed(t *testing.T) {
	l := reader(t)
	before := l.Result()
	l.Tell(l.sample.Words.FindAll(strings.Fields("the fox opens the window")), oracle.No)
	if open := l.Progress().Open; l.Result() != before || len(open) != 2 || !strings.Contains(open[1], "with 1 of") {
		t.Errorf("it says %q", open)
	}
	if open := l.Restart().Progress().Open; len(open) != 1 {
		t.Errorf("after a restart it says %q", open)
	}
}

func TestEveryLevel(t *testing.T) {
	testkit.Check(t, 60, func(t *rapid.T) {
		lines := rapid.SliceOfN(rapid.StringMatching(`[a-c][a-h]{0,3}[a-z]{0,3}`), 1, 150).Draw(t, "lines")
		for range rapid.IntRange(0, 60).Draw(t, "more") {
			lines = append(lines, rapid.StringMatching(`([ab][cd]?[ef]){1,3}[g-k]`).Draw(t, "line"))
		}
		sample := sampleOf(t, strings.Join(lines, "\n"), text.Characters)
		l, coarser := New(sample, nil), []class(nil)
		for n := LeastLevel; n <= MostLevel; n++ {
			l = l.at(level(n))
			p := parser.New(l.Result().Grammar)
			if i := slices.IndexFunc(sample.Examples, func(s words.Phrase) bool { return !p.Accepts(s) }); i >= 0 {
				t.Fatalf("level %d rejects %q", n, sample.Words.Text(sample.Examples[i]))
			}
			groups := l.groups()
			for _, group := range groups {
				within := func(c class) bool {
					return !slices.ContainsFunc(group, func(w words.Word) bool { return !slices.Contains(c, w) })
				}
				if coarser != nil && !slices.ContainsFunc(coarser, within) {
					t.Fatalf("level %d joins words that the level below keeps apart: %v", n, group)
				}
			}
			coarser = groups
		}
		n := rapid.IntRange(LeastLevel, MostLevel).Draw(t, "level")
		if l.Tuned(level(n)).Result().Grammar.String() != New(sample, level(n)).Result().Grammar.String() {
			t.Fatalf("level %d depends on the levels seen before", n)
		}
	})
}

// zipfText has about ten words a sentence, and a vocabulary that grows as a real one does.
func zipfText(b *testing.B, sentences int) method.Sample {
	random := rand.New(rand.NewPCG(1, 2))
	zipf := rand.NewZipf(random, 1.5, 2, 1<<20)
	var source strings.Builder
	for range sentences {
		for part := range 3 + random.IntN(15) {
			fmt.Fprintf(&source, "w%d%c ", zipf.Uint64(), 'a'+(part+random.IntN(2))%8)
		}
		source.WriteString("\n")
	}
	return sampleOf(b, source.String(), text.Formal)
}

func BenchmarkText(b *testing.B) {
	for _, sentences := range []int{500, 5000} {
		sample := zipfText(b, sentences)
		b.Run(fmt.Sprint("first/", sentences), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				New(sample, level(UsualLevel)).Result()
			}
		})
		b.Run(fmt.Sprint("slide/", sentences), func(b *testing.B) {
			l := New(sample, level(UsualLevel+1))
			for b.Loop() {
				l.readings[l.level], l.poll.levels = nil, first(l.poll.levels, l.level)
				l.Result()
			}
		})
	}
}
