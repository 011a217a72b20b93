package session

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/registry"
	"emile.example/emile-playground/learner/text"
)

func experiment1(method string, steps ...Step) *Session {
	return &Session{
		Format: Format, Words: text.Formal, Method: method, Steps: steps,
		Examples: "John loves Mary\nMary walks", Target: "S -> N 'walks' | N 'loves' N\nN -> 'John' | 'Mary'",
	}
}

func yes(sentence string) Step { return Step{Sentence: sentence, Answer: "yes"} }
func no(sentence string) Step  { return Step{Sentence: sentence, Answer: "no"} }

var finish = Step{Target: ToTheEnd}

func replay(t testkit.Failer, s *Session) *Run {
	t.Helper()
	target, err := ReadTarget(s.Target, s.Words)
	if err != nil {
		t.Fatalf("%v", err)
	}
	r, err := Start(s, target)
	if err != nil {
		t.Fatalf("%v", err)
	}
	r.Finish()
	return r
}

// visible is all that a user can see of a run.
func visible(r *Run) string {
	var b strings.Builder
	question, waiting := r.Learner.Next()
	fmt.Fprintln(&b, r.Answered, waiting, r.Sample.Words.Text(question.Sentence), r.Learner.Progress(), r.Conflicts())
	for i := range r.Log.Len() {
		fmt.Fprintln(&b, fmt.Sprint(r.Log.At(i)))
	}
	matrix := r.Learner.Matrix()
	for row := range matrix.Rows() {
		for column := range matrix.Columns() {
			fmt.Fprint(&b, matrix.Cell(row, column))
		}
	}
	return b.String() + r.Learner.Result().Grammar.String()
}

func drawStep(t *rapid.T, r *Run, steps []Step) Step {
	answer := rapid.SampledFrom([]string{"no", "no", "yes", "skip"}).Draw(t, "answer")
	question, waiting := r.Learner.Next()
	switch kind := rapid.IntRange(0, 9).Draw(t, "kind"); {
	case kind < 4 && waiting:
		return Step{Sentence: r.Sample.Words.Text(question.Sentence), Answer: answer}
	case kind < 6:
		return Step{Target: rapid.SampledFrom([]int{1, 2, 5, ToTheEnd}).Draw(t, "count")}
	case kind == 6:
		return Step{Check: true}
	case kind == 7 && r.Log.Len() > 0 && len(steps) > 0:
		sentence, _, _ := r.Log.At(rapid.IntRange(0, r.Log.Len()-1).Draw(t, "earlier"))
		return Step{Sentence: r.Sample.Words.Text(sentence), Answer: answer}
	}
	word := rapid.SampledFrom([]string{"John", "Mary", "loves", "walks", "Sue"})
	return Step{Sentence: strings.Join(rapid.SliceOfN(word, 1, 3).Draw(t, "words"), " "), Answer: answer}
}

// Answering, undoing, changing and removing, one at a time, must equal replaying at once.
func TestEditingEqualsReplaying(t *testing.T) {
	testkit.Check(t, 80, func(t *rapid.T) {
		method := rapid.SampledFrom(registry.Names()).Draw(t, "method")
		r, steps := replay(t, experiment1(method)), []Step(nil)
		for range rapid.IntRange(1, 14).Draw(t, "edits") {
			keep, add := len(steps), []Step{drawStep(t, r, steps)}
			if keep > 0 && rapid.IntRange(0, 3).Draw(t, "goes back") == 0 {
				keep = rapid.IntRange(0, keep-1).Draw(t, "keep")
				add = rapid.SampledFrom([][]Step{nil, add, slices.Clone(steps[keep+1:])}).Draw(t, "add")
			}
			steps = append(steps[:keep], add...)
			r.Edit(keep, add)
			for !r.Advance(func() bool { return true }) {
				r.Learner.Result()
			}
			if got, want := visible(r), visible(replay(t, experiment1(method, steps...))); got != want {
				t.Fatalf("after %v:\n%s\nreplayed:\n%s", steps, got, want)
			}
		}
	})
}

func TestUndoRestoresTheView(t *testing.T) {
	testkit.Check(t, 40, func(t *rapid.T) {
		r, steps := replay(t, experiment1(rapid.SampledFrom(registry.Names()).Draw(t, "method"))), []Step(nil)
		for range 8 {
			before, step := visible(r), drawStep(t, r, steps)
			r.Edit(len(steps), []Step{step})
			r.Finish()
			r.Edit(len(steps), nil)
			r.Finish()
			if after := visible(r); after != before {
				t.Fatalf("undoing %v after %v:\n%s\nwas:\n%s", step, steps, after, before)
			}
			r.Edit(len(steps), []Step{step})
			r.Finish()
			steps = append(steps, step)
		}
	})
}

func TestTimeline(t *testing.T) {
	for _, method := range registry.Names() {
		r := replay(t, experiment1(method, finish))
		total := r.Total()
		for _, at := range []int{total - 1, 1, 5, 0, total, 4} {
			r.Seek(at)
			r.Finish()
			want := experiment1(method)
			if at > 0 {
				want.Steps = []Step{{Target: at}}
			}
			if visible(r) != visible(replay(t, want)) || r.Total() != total {
				t.Errorf("%s at %d of %d differs from a run that stops there", method, at, total)
			}
		}
	}
}

func TestWhatCounts(t *testing.T) {
	for _, c := range []struct {
		name, examples string
		steps          []Step
		want           string // the sentences accepted; then the dormant ones, and the conflicts
	}{
		{"the last answer", "", []Step{yes("john walks"), no("John walks.")}, "[] [] 0"},
		{"a hand answer over the target", "", []Step{finish, no("john walks")}, "[john loves john mary loves mary] [] 0"},
		{"an example over a no", "", []Step{no("mary walks")}, "[] [mary walks] 1"},
		{"a star over a yes", "\n*John walks", []Step{yes("john walks")}, "[] [john walks] 1"},
		{"a word that no example has", "", []Step{yes("sue walks")}, "[] [sue walks] 0"},
		{"until an example has it", "\nSue loves John", []Step{yes("sue walks")}, "[sue walks] [] 0"},
	} {
		s := experiment1("basic", c.steps...)
		s.Words, s.Examples = text.Natural, s.Examples+c.examples
		r := replay(t, s)
		var accepted []string
		for _, sentence := range r.Accepted()[len(r.Sample.Examples):] {
			accepted = append(accepted, r.Sample.Words.Text(sentence))
		}
		if got := fmt.Sprint(accepted, r.Dormant(), len(r.Conflicts())); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestNames(t *testing.T) {
	for _, c := range []struct {
		names map[string]string
		want  string
	}{
		{nil, "[S A B C D E]"},
		{map[string]string{"John": "NP", "loves": "V"}, "[S NP V C D E]"},
		{map[string]string{"Mary": "NP"}, "[S NP B C D E]"},
		{map[string]string{"loves": "A", "walks": "S"}, "[S A2 A S2 D E]"},
		{map[string]string{"John": "no spaces", "gone": "X"}, "[S A B C D E]"},
	} {
		s := experiment1("basic", finish)
		s.Names = c.names
		if got := fmt.Sprint(replay(t, s).Learned(s).Grammar.Names); got != c.want {
			t.Errorf("%v: got %s, want %s", c.names, got, c.want)
		}
	}
}
