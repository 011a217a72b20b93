package text

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

var allMarkup = []Markup{Brackets, Hyphens, Glosses}

// written puts an example's markup back, in one style.
func written(e Example) string {
	out := slices.Clone(e.Words)
	for _, b := range slices.Backward(e.Brackets) {
		out[b.From] = "[" + strings.TrimPrefix(b.Label+":", ":") + out[b.From]
		out[b.To-1] += "]"
	}
	for _, at := range e.Hyphens {
		out[at] = "-" + out[at]
	}
	if e.Ungrammatical {
		out[0] = "*" + out[0]
	}
	return strings.TrimSuffix(strings.Join(out, " ")+" = "+e.Gloss, " = ")
}

var marked = []struct {
	mode         Mode
	source, want string
}{
	{Natural, "[The dog] [chases [a cat]].", "[the dog] [chases [a cat]]"},
	{Formal, "[ the dog ] barks\nx + [y * z]\n( x )", "[the dog] barks; x + [y * z]; ( x )"},
	{Natural, "[NP the dog] [VP barks.]\n[ NP a cat ] [.Mod very well]", "[NP:the dog] [VP:barks]; [NP:a cat] [Mod:very well]"},
	{Natural, "[John Smith] runs\n[A dog] runs\n[I] run\n[N]", "[john smith] runs; [a dog] runs; [i] run; [n]"},
	{Formal, "[S [Subject a] [Rest b c]]", "[S:[Subject:a] [Rest:b c]]"},
	{Natural, "(S (NP (DT The) (NN dog)) (VP barks) (. .))", "[S:[NP:[DT:the] [NN:dog]] [VP:barks]]"},
	{Formal, "( (S (NP a)\n   (VP [ b ])) )\nc d", "[[S:[NP:a] [VP:[ b ]]]]; c d"},
	{Natural, "(the dog) (chases (a cat))", "[the dog] [chases [a cat]]"},
	{Formal, `\[ [a , b] \]`, "[ [a , b] ]"},
	{Characters, "a[ab]b", "a [a b] b"},
	{Natural, "[a b] c d\na b [c d]\n*[b a] c", "[a b] [c d]; *[b a] c"},
	{Natural, "Ni-na-[ku-penda]\tI love you\nm-toto a-lala ‘the child's asleep’.", "ni -na -[ku -penda] = I love you; m -toto a -lala = the child's asleep"},
	{Formal, `x - y -z "a gloss"` + "\ndogs' bones", "x - y -z = a gloss; dogs' bones"},
	{Prose, "A [big] dog-sled runs.", "a big dog-sled runs"},

	{Natural, "a b\n* [the [big dog] barks", "2:3: this [ is never closed"},
	{Natural, "the dog] barks", "1:8: this ] closes nothing"},
	{Formal, "[ ] a", "1:1: these brackets hold no words"},
	{Formal, "(S (NP a)\n(S b)", "1:1: this ( is never closed"},
	{Formal, "[a b] c\nd\na [b c]", "3:3: [b c] overlaps [a b] on line 1"},
	{Formal, strings.Repeat("[", 1000), "1:242: the brackets are nested over 240 deep"},
}

func TestMarkup(t *testing.T) {
	for _, test := range marked {
		examples, err := ReadExamples(test.source, test.mode, allMarkup...)
		var read []string
		for _, e := range examples {
			read = append(read, written(e))
		}
		if got := strings.Join(read, "; "); err == nil && got != test.want || err != nil && !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("%.60q: got %s (%v), want %s", test.source, got, err, test.want)
		}
	}
}

func TestMarkupIsOnlyReadOnRequest(t *testing.T) {
	examples, err := ReadExamples("[ a-b ]\t'c'", Formal)
	if err != nil || written(examples[0]) != "[ a-b ] 'c'" || examples[0].Brackets != nil {
		t.Errorf("got %v, %v", examples, err)
	}
}

func TestMarkupIn(t *testing.T) {
	for source, want := range map[string]string{
		"the dog barks\n[a cat] sleeps":               "[brackets]",
		"(S (NP a) b)":                                "[brackets]",
		"[ 1 , 2 ]\n( x + y )":                        "[]",
		"ni-na-lala\t'I sleep'\na-li-lala\t'I slept'": "[hyphens glosses]",
		"a well-read man\na b\nc d":                   "[]",
		"a\tb\tc":                                     "[]",
	} {
		if got := fmt.Sprint(MarkupIn(source, Formal)); got != want {
			t.Errorf("%q: got %s, want %s", source, got, want)
		}
	}
}

func TestJoints(t *testing.T) {
	examples, _ := ReadExamples("ev-ler büyük\nev büyük", Natural, Hyphens)
	if got := fmt.Sprint(JointsOf(examples)); got != "{map[ev:false] map[ler:true]}" {
		t.Errorf("got %s", got)
	}
}

func FuzzMarkup(f *testing.F) {
	for _, test := range marked {
		f.Add(test.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		for _, mode := range modes {
			examples, err := ReadExamples(source, mode, allMarkup...)
			if place := (*Error)(nil); err != nil && !errors.As(err, &place) {
				t.Fatalf("the error has no place: %v", err)
			}
			JointsOf(examples)
			for _, e := range examples {
				if slices.ContainsFunc(e.Brackets, func(b Bracket) bool { return b.From < 0 || b.From >= b.To || b.To > len(e.Words) }) {
					t.Fatalf("%s: %q has the brackets %v", mode, e.Words, e.Brackets)
				}
			}
		}
	})
}
