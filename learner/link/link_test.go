package link

import (
	"bytes"
	"compress/flate"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/internal/testkit"
	"emile.example/emile-playground/learner/oracle"
	"emile.example/emile-playground/learner/registry"
	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

func encode(t testkit.Failer, s *session.Session) string {
	t.Helper()
	fragment, err := new(Encoder).Encode(s)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return fragment
}

func TestRoundTrip(t *testing.T) {
	word := rapid.OneOf(rapid.SampledFrom([]string{"a", "b", "->", `"`}), rapid.StringOfN(rapid.RuneFrom(nil, unicode.L, unicode.P, unicode.So), 1, 4, -1))
	sentence := rapid.Map(rapid.SliceOfN(word, 1, 6), func(w []string) string { return strings.Join(w, " ") })
	step := rapid.Custom(func(t *rapid.T) session.Step {
		return rapid.SampledFrom([]session.Step{
			{Sentence: sentence.Draw(t, "sentence"), Answer: rapid.SampledFrom(answerCodes).Draw(t, "answer")},
			{Target: rapid.IntRange(1, 1<<30).Draw(t, "count")}, {Target: session.ToTheEnd}, {Check: true},
			{Expression: sentence.Draw(t, "expression"), Like: "a"},
		}).Draw(t, "step")
	})
	var encoder Encoder
	testkit.Check(t, 200, func(t *rapid.T) {
		s := &session.Session{
			Format: session.Format, Words: text.Formal, Method: rapid.SampledFrom(registry.Names()).Draw(t, "method"),
			Examples: sentence.Draw(t, "example") + "\n" + rapid.String().Draw(t, "more"), Target: rapid.String().Draw(t, "target"),
			Names: rapid.MapOfN(rapid.String(), rapid.String(), 1, 3).Draw(t, "names"),
			Steps: rapid.SliceOfN(step, 1, 20).Draw(t, "steps"),
		}
		fragment, err := encoder.Encode(s)
		if err != nil || strings.ContainsFunc(fragment, func(r rune) bool { return r > 'z' || !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			t.Fatalf("%q, %v", fragment, err)
		}
		if got, err := Decode("https://example.org/a/#" + fragment); err != nil || !reflect.DeepEqual(got, s) {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

// byHand is a session in which someone has clicked the target grammar's answers.
func byHand(t testing.TB, method, examples, target string, most int) *session.Session {
	s := &session.Session{Format: session.Format, Words: text.Formal, Method: method, Examples: examples, Target: target}
	run, err := session.Start(s, nil)
	if err != nil {
		t.Fatal(err)
	}
	truth := oracle.NewGrammar(testkit.Grammar(t, target), run.Sample.Words)
	for q, waiting := run.Learner.Next(); waiting && len(s.Steps) < most; q, waiting = run.Learner.Next() {
		answer, _ := truth.Ask(q.Sentence)
		s.Steps = append(s.Steps, session.Step{Sentence: run.Spell(q.Sentence), Answer: answer.String()})
		run.Edit(len(s.Steps)-1, s.Steps[len(s.Steps)-1:])
		run.Finish()
	}
	return s.WithResult(run, s)
}

func john(t testing.TB, method string, answers int) *session.Session {
	return byHand(t, method, testkit.File(t, "john-extended/sample-1.txt"), testkit.File(t, "john-extended/target.cfg"), answers)
}

func TestLength(t *testing.T) {
	for _, method := range registry.Names() {
		small := len(encode(t, byHand(t, method, "John loves Mary\nMary walks", "S -> N 'walks' | N 'loves' N\nN -> 'John' | 'Mary'", 1000)))
		large := len(encode(t, john(t, method, 200)))
		t.Logf("%s: Experiment 1 takes %d characters, and up to 200 answers on john-extended %d", method, small, large)
		if small > 300 || large > 2000 {
			t.Errorf("%s: over 300 or 2,000", method)
		}
	}
}

func sealed(body []byte) string {
	var deflated bytes.Buffer
	w, _ := flate.NewWriterDict(&deflated, 1, []byte(dictionaries[session.Format]))
	_, _ = w.Write(body)
	_ = w.Close()
	fragment, _ := seal(deflated.Bytes())
	return fragment
}

const head = `{"format":1,"words":"formal","method":"basic","examples":"a b"}` + "\n"

func TestFaultyLinks(t *testing.T) {
	good := strings.TrimSpace(testkit.File(t, "format-1/everything.link"))
	swapped := []byte(good)
	swapped[strings.LastIndexAny(good, "abcdefgh")] ^= 'a' ^ 'A'
	for _, c := range []struct{ link, want string }{
		{good[:len(good)-1], "cut short: it has"},
		{"#v1n3", "cut short"},
		{string(swapped), "altered"},
		{good[:70] + "x" + good[70:], "altered"},
		{good[:len(good)-5] + "?utm_source=x", "cut short"},
		{strings.Replace(good, "v1n", "v3n", 1), "a newer release"},
		{"https://example.org/#top", "not a link to a session"},
		{"v1n200000d" + strings.Repeat("1", 200000), "over the limit"},
		{sealed(make([]byte, MaxInflated+1)), "more than the limit of 4 MB"},
		{sealed([]byte(head + "\x7f\x00")), "damaged"},
		{sealed([]byte(head + "\x06")), "damaged"},
		{sealed([]byte(strings.Repeat(`{"a":`, 9000))), "damaged"},
	} {
		if _, err := Decode(c.link); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.50s: got %v, want %s", c.link, err, c.want)
		}
	}
}

func TestLinksAsMailAndBrowsersDeliverThem(t *testing.T) {
	good := strings.TrimSpace(testkit.File(t, "format-1/everything.link"))
	for _, inside := range []string{"", "\r\n  ", "%20", "%0D%0A", "\n> ", "%E2%80%8B"} {
		for _, after := range []string{"", ").", "%3E", "%22", "”", "%E2%80%9D", "%E3%80%82", "?utm_source=x", "&a=b", "%20and%20more", "#top"} {
			if _, err := Decode("(" + good[:70] + inside + good[70:] + after); err != nil {
				t.Errorf("with %q inside and %q after: %v", inside, after, err)
			}
		}
	}
}

// Every later release must open these whole. They are never regenerated.
func TestFormat1(t *testing.T) {
	links, _ := filepath.Glob(testkit.Path("format-1/*.link"))
	if len(links) < 3 {
		t.Fatalf("fixtures are missing: %v", links)
	}
	for _, path := range links {
		name := "format-1/" + strings.TrimSuffix(filepath.Base(path), ".link")
		file := testkit.File(t, name+".json")
		linked, linkErr := Decode(testkit.File(t, name+".link"))
		saved, fileErr := session.ReadFile([]byte(file))
		if linkErr != nil || fileErr != nil || !reflect.DeepEqual(linked, saved) {
			t.Fatalf("%s: link %+v, %v; file %+v, %v", name, linked, linkErr, saved, fileErr)
		}
		if len(saved.Steps) < strings.Count(file, `"answer"`) {
			t.Errorf("%s: answers are lost", name)
		}
	}
}

// FuzzDecode also unpacks its input directly, as the checksum keeps it from all but the header.
func FuzzDecode(f *testing.F) {
	f.Add([]byte(testkit.File(f, "format-1/everything.link")))
	f.Add([]byte(head + "\x06\x07\x01\x05\x02hi\x00\x03\x00\x04"))
	var encoder Encoder
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = Decode(string(data))
		s, err := unpack(data)
		if err != nil {
			return
		}
		fragment, err := encoder.Encode(s)
		if err != nil {
			return
		}
		if again, err := Decode(fragment); err != nil || len(again.Steps) != len(s.Steps) {
			t.Errorf("a session that opened does not open again: %v", err)
		}
	})
}

func BenchmarkEncode(b *testing.B) {
	for name, answers := range map[string]int{"usual": 200, "tenfold": 2000} {
		s := john(b, "pruned", answers)
		b.Run(name, func(b *testing.B) {
			var encoder Encoder
			for b.Loop() {
				_, _ = encoder.Encode(s)
			}
		})
	}
}
