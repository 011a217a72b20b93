package graph

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/internal/testkit/runs"
	"emile.example/emile-playground/learner/session"
)

const johnAndMary = "S -> N 'walks' | N 'loves' N\nN -> 'John' | 'Mary'"

func telescope(t testing.TB, method string, questions int) *session.Run {
	t.Helper()
	examples, target := testkit.File(t, "thesis/40-1.txt"), testkit.File(t, "john-extended/target.cfg")
	return runs.After(t, method, examples, target, session.Step{Target: questions})
}

func complete(s *Store, run *session.Run) *Answers {
	for {
		if a := s.Update(run, false); a.Pending == 0 {
			return a
		}
	}
}

// outline writes each state but the root as its path, answer, hidden edges, and ? if the graph lacks it.
func outline(s *Scene) string {
	var states []string
	for _, state := range s.States[1:] {
		text := strings.TrimSuffix(state.Path+":"+state.Answer, ":")
		if state.Hidden > 0 {
			text += fmt.Sprintf("+%d", state.Hidden)
		}
		if state.Merged == 0 {
			text += "?"
		}
		states = append(states, text)
	}
	return strings.Join(states, ", ")
}

func TestHiding(t *testing.T) {
	no := func(sentence string) session.Step { return session.Step{Sentence: sentence, Answer: "no"} }
	run := runs.After(t, "basic", "a b", "", no("a a"), no("b a"), no("b b"))
	for _, c := range []struct {
		focus Focus
		want  string
	}{
		{Focus{Rows: 9}, "a, b, a a:no, a b:yes, b a:no, b b:no"},
		{Focus{Rows: 2}, "a+1, b+1, a b:yes, b b:no"},
		{Focus{Rows: 2, Open: []string{"a", "gone", "a b a"}}, "a, b+1, a a:no, a b:yes, b b:no"},
		{Focus{Rows: 2, Pinned: "b a"}, "a+1, b, a b:yes, b a:no, b b:no"},
		{Focus{Rows: 2, Question: "a b a", Pinned: "a b a z"}, "a+1, b+1, a b:yes, b b:no, a b a?, a b a z?"},
	} {
		if got := outline(complete(&Store{}, run).Scene(c.focus)); got != c.want {
			t.Errorf("%+v\n got %s\nwant %s", c.focus, got, c.want)
		}
	}
}

func TestEveryAnswerEndsInItsState(t *testing.T) {
	for _, method := range []string{"basic", "pruned", "graph", "guided"} {
		run := runs.After(t, method, "John loves Mary\nMary walks", johnAndMary, session.Step{Target: session.ToTheEnd})
		a := complete(&Store{}, run)
		s := a.Scene(Focus{Rows: 1000})
		merged := slices.ContainsFunc(s.States, func(s State) bool { return s.Merged > 1 })
		if s.Hidden != 0 || merged != (method == "graph" || method == "guided") || merged != (len(a.Equations) > 0) {
			t.Errorf("%s: %d hidden, merged %v by %d equations", method, s.Hidden, merged, len(a.Equations))
		}
		for i := range run.Log.Len() {
			sentence, answer, _ := run.Log.At(i)
			at := 0
			for _, word := range run.Sample.Words.Names(sentence) {
				at = s.step(at, word).To
			}
			if got := s.States[at].Answer; got != answer.String() {
				t.Errorf("%s: %s ends in %q, not %s", method, run.Sample.Words.Text(sentence), got, answer)
			}
		}
	}
}

func TestAStoreThatFollowsEqualsANewOne(t *testing.T) {
	for _, method := range []string{"basic", "graph", "guided"} {
		run, store := runs.After(t, method, "John loves Mary\nMary walks", johnAndMary), &Store{}
		for _, questions := range []int{1, 2, 9, 4, 30, 31, 3} {
			learner := run.Learner
			run.Edit(0, []session.Step{{Target: questions}})
			if run.Finish(); run.Learner != learner {
				store = &Store{} // it only follows forwards
			}
			got, want := complete(store, run).Scene(Focus{Rows: 99}), complete(&Store{}, run).Scene(Focus{Rows: 99})
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%s after %d:\n got %s\nwant %s", method, questions, outline(got), outline(want))
			}
		}
	}
}

func TestALongRunIsReadInBatchesAndPartlyHidden(t *testing.T) {
	run, store := telescope(t, "basic", 2*batch+5), &Store{}
	for _, want := range []int{batch + 5, 5, 0} {
		if got := store.Update(run, false).Pending; got != want {
			t.Fatalf("%d answers pending, want %d", got, want)
		}
	}
	s := store.Update(run, false).Scene(Focus{Rows: 12})
	if len(s.States) > 100 || len(s.States)+s.Hidden != s.Total || s.Total < batch {
		t.Errorf("%d states drawn and %d hidden, of %d", len(s.States), s.Hidden, s.Total)
	}
}

func TestRefutedEquationsMergeNothing(t *testing.T) {
	run := runs.After(t, "guided", testkit.File(t, "toy/arithmetic/sample-1.txt"), testkit.File(t, "toy/arithmetic/target.cfg"), session.Step{Target: 60})
	a := complete(&Store{}, run)
	if len(a.Equations) == 0 || len(a.Equations)+a.Refuted != len(run.Learner.Result().Equations) {
		t.Errorf("%d equations kept and %d refuted", len(a.Equations), a.Refuted)
	}
	for i := range run.Log.Len() {
		if sentence, answer, _ := run.Log.At(i); a.Graph.Lookup(sentence) != answer {
			t.Errorf("%s has lost its answer", run.Sample.Words.Text(sentence))
		}
	}
}

func TestMembersLightWholePaths(t *testing.T) {
	s := complete(&Store{}, runs.After(t, "basic", "a b c\nb a c", "")).Scene(Focus{Rows: 9})
	s.LightMember([]string{"a", "c"}, false)
	s.LightMember([]string{"b", "c"}, true)
	var lit []string
	for _, e := range s.Edges {
		if e.Lit == Member {
			lit = append(lit, s.States[e.To].Path)
		}
	}
	if want := []string{"b a", "b a c"}; !slices.Equal(lit, want) {
		t.Errorf("lit the edges into %q, want %q", lit, want)
	}
}

// BenchmarkScene is the cost after one more answer, at a usual size and ten times that.
func BenchmarkScene(b *testing.B) {
	for _, c := range []struct {
		method  string
		answers int
	}{{"basic", 30_000}, {"basic", 300_000}, {"graph", 5000}, {"graph", 50_000}, {"guided", 15}, {"guided", 150}} {
		b.Run(fmt.Sprintf("%s/%d", c.method, c.answers), func(b *testing.B) {
			run, store := telescope(b, c.method, c.answers), &Store{}
			complete(store, run)
			for b.Loop() {
				store.merged = merging{}
				store.Update(run, false).Scene(Focus{Rows: 12})
			}
			b.ReportMetric(float64(run.Log.Len()), "answers")
		})
	}
}
