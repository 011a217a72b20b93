package session

import (
	"strings"
	"testing"
)

func TestAStoredResultOutlastsItsLearner(t *testing.T) {
	const earlier = "S -> Name 'walks' | Name 'loves' Name\nName -> 'John' | 'Mary'\n"
	s := experiment1("guided", Step{Target: 2})
	s = s.WithResult(replay(t, s), s)
	today := s.Result.Grammar
	if !s.Result.Waiting || s.Result.Questions != 2 {
		t.Fatalf("stored %+v", s.Result)
	}
	s.Result.Grammar, s.Result.Waiting = earlier, false // as another release might have had it
	s.Names, s.View = map[string]string{"Mary": "NP"}, map[string]string{"order": "original"}

	r := replay(t, s)
	shows := func(when, want string) {
		t.Helper()
		r.Finish()
		if got := r.Learner.Result().Grammar.String(); got != want {
			t.Errorf("%s: got\n%swant\n%s", when, got, want)
		}
	}
	shows("opened", earlier)
	if _, waiting := r.Learner.Next(); waiting || r.Learned(s).Grammar.Names[1] != "NP" || len(r.Learner.Matrix().Columns()) == 0 {
		t.Error("it should be finished, with its names and its matrix")
	}
	if got, _ := s.Outcome(); got.Grammar.String() != earlier || s.WithResult(r, s).Result.Grammar != earlier {
		t.Errorf("the outcome is\n%s", got.Grammar)
	}
	r.Seek(1)
	r.Finish()
	r.Seek(ToTheEnd)
	shows("back at the end of the timeline", earlier)
	r.Edit(1, nil)
	shows("edited", today)

	s.Steps = []Step{{Target: 3}}
	if got, _ := s.Outcome(); got.Questions != 3 || s.WithResult(nil, nil).Result != nil {
		t.Error("the result still counts after another answer")
	}
}

func TestTheResultIsStoredWhereverTheTimelineStands(t *testing.T) {
	s := experiment1("guided", finish)
	want, r := s.WithResult(replay(t, s), s).Result, replay(t, s)
	r.Seek(1)
	r.Finish()
	if got := s.WithResult(r, s).Result; got.Grammar != want.Grammar || got.Questions != want.Questions || got.Waiting {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTheEmptySentence(t *testing.T) {
	for _, c := range []struct {
		method, examples string
		steps            []Step
		want             bool // an empty sentence is accepted
	}{
		{"basic", "a b\nε", nil, true},
		{"graph", "ϵ\nε\na b", []Step{finish}, true},
		{"basic", "a b", []Step{yes("ε")}, true},
		{"basic", "a b", []Step{yes("ε"), no("ε")}, false},
		{"basic", "a ε\nε", nil, false},
		{"basic", "a ε", []Step{yes("ε")}, false},
	} {
		s := experiment1(c.method, c.steps...)
		s.Examples, s.Target = c.examples, "S -> 'a' S 'b' |"
		r, empties := replay(t, s), 0
		for _, sentence := range r.Accepted() {
			if len(sentence) == 0 {
				empties++
			}
		}
		if (empties == 1) != c.want || len(r.Dormant()) > 0 {
			t.Errorf("%q, %v: %d empty sentences, dormant %q", c.examples, c.steps, empties, r.Dormant())
		}
		if example := c.want && strings.Contains(c.examples, "ε"); r.Learned(s).Grammar.Nullable()[0] != example || example && len(r.AgainstTarget()) > 0 {
			t.Errorf("%q gave\n%s", c.examples, r.Learned(s).Grammar)
		}
	}
}
