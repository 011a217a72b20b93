package course

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"emile.example/emile-playground/learner/session"
	"emile.example/emile-playground/learner/text"
)

// A Key is the teacher's own copy of what was set: a whole sheet, or one grammar for every problem.
// A hand-in holds its problems too, but a student can alter those.
type Key struct {
	sheet     *session.Exercise    // or nil
	target    string               // if there is no sheet
	languages map[string]*Language // by target and its reading
}

// ReadKey reads a sheet's link or session file, or else a grammar.
func ReadKey(source string) (*Key, error) {
	k := &Key{target: source, languages: map[string]*Language{}}
	for _, found := range ReadHandIns(source, "") {
		if found.Text == "" {
			continue
		}
		s, err := found.read()
		if err != nil {
			return nil, err
		}
		k.sheet = s.Sheet()
		for i, p := range k.sheet.Problems {
			if _, err := k.language(p); err != nil {
				return nil, fmt.Errorf("the grammar of problem %d cannot be read: %s", i+1, placed(err))
			}
		}
		return k, nil
	}
	_, err := k.language(session.Problem{Target: source, Words: text.Formal})
	return k, err
}

// Titles lists the sheet's problems. A grammar has none.
func (k *Key) Titles() []string {
	titles := []string{}
	if k.sheet != nil {
		for _, p := range k.sheet.Problems {
			titles = append(titles, p.Title)
		}
	}
	return titles
}

func (k *Key) language(p session.Problem) (l *Language, err error) {
	r := fmt.Sprint(p.Words, p.Markup, p.Target)
	if l = k.languages[r]; l == nil {
		l, err = ReadLanguage(p)
		k.languages[r] = l
	}
	return l, err
}

// The verdicts on a whole hand-in.
const (
	Right      = "right" // every problem is
	Wrong      = "wrong"
	Unreadable = "unreadable"
)

// A Mark is one row of the table of marks.
type Mark struct {
	Name     string    `json:"name"`
	Source   string    `json:"source"`
	Verdict  string    `json:"verdict"`
	Problems []Verdict `json:"problems,omitempty"`
	Remarks  []string  `json:"remarks,omitempty"` // what a teacher should know beside the verdicts
	Note     string    `json:"note"`              // the student's
}

// Mark marks one hand-in. One that cannot be read gets a mark that says why.
func (k *Key) Mark(h HandIn) Mark {
	m := Mark{Name: cmp.Or(h.Student, h.Label), Source: h.Source, Verdict: Unreadable}
	s, err := h.read()
	if err != nil {
		m.Remarks = []string{capital(placed(err)) + "."}
		return m
	}
	sheet := s.Sheet()
	signed := strings.Join(strings.Fields(sheet.Name), " ")
	m.Name, m.Note, m.Verdict = cmp.Or(h.Student, signed, h.Label), sheet.Note, Right
	if signed != "" && !sameName(signed, m.Name) {
		m.Remarks = append(m.Remarks, "It is signed "+signed+".")
	}
	for i, set := range k.problems(sheet) {
		handedIn, present := workOn(sheet, i, set)
		v, remarks := k.judge(set, handedIn)
		if !present {
			remarks = []string{"is not in this hand-in"}
		}
		for _, remark := range remarks {
			m.Remarks = append(m.Remarks, fmt.Sprintf("Problem %d %s.", i+1, remark))
		}
		if m.Problems = append(m.Problems, v); !v.Right {
			m.Verdict = Wrong
		}
	}
	return m
}

func (k *Key) judge(set, handedIn session.Problem) (v Verdict, remarks []string) {
	l, err := k.language(set)
	if err != nil {
		return Verdict{Reason: "With the words of this hand-in, the teacher's grammar cannot be read: " + placed(err) + "."}, nil
	}
	if k.altered(l, set, handedIn) {
		remarks = append(remarks, "is not as you set it, and was judged as you set it")
	}
	if handedIn.Work != nil && slices.ContainsFunc(handedIn.Work.Steps, func(s session.Step) bool { return s.Target != 0 }) {
		remarks = append(remarks, "was answered by a target grammar, not only by hand")
	}
	if v = l.Judge(set, handedIn); v.Right && set.Kind == session.Teach && !l.relearns(*handedIn.Work) {
		remarks = append(remarks, "stores a right grammar that this release does not learn from its answers: another release made it, or it was forged")
	}
	return v, remarks
}

// altered says whether a hand-in's problem has another language, budget or pair of expressions.
func (k *Key) altered(l *Language, set, handedIn session.Problem) bool {
	if set.MaxExamples != handedIn.MaxExamples || set.MaxQuestions != handedIn.MaxQuestions || !slices.Equal(set.Expressions, handedIn.Expressions) {
		return true
	}
	return handedIn.Target != "" && handedIn.Target != set.Target && !l.judgeGrammar(handedIn.Target).Right
}

// problems are those that a hand-in is judged by.
func (k *Key) problems(handedIn *session.Exercise) []session.Problem {
	if k.sheet != nil {
		return slices.Clone(k.sheet.Problems)
	}
	problems := slices.Clone(handedIn.Problems)
	for i := range problems {
		problems[i].Target = k.target
	}
	return problems
}

func workOn(sheet *session.Exercise, i int, set session.Problem) (_ session.Problem, present bool) {
	if i < len(sheet.Problems) && sheet.Problems[i].Kind == set.Kind {
		return sheet.Problems[i], true
	}
	return session.Problem{}, false
}

// Open returns a hand-in's work under the teacher's problems, so that its page shows the same
// verdicts as its mark.
func (k *Key) Open(h HandIn) (*session.Exercise, error) {
	s, err := h.read()
	if err != nil {
		return nil, err
	}
	sheet := s.Sheet()
	problems := k.problems(sheet)
	for i := range problems {
		work, _ := workOn(sheet, i, problems[i])
		problems[i].Answer, problems[i].Asked, problems[i].Work = work.Answer, work.Asked, work.Work
	}
	sheet.Problems, sheet.Name = problems, cmp.Or(h.Student, sheet.Name, h.Label)
	return sheet, nil
}

// sameName ignores case, commas and order, as in "Lovelace, Ada".
func sameName(a, b string) bool {
	parts := func(name string) []string {
		return slices.Sorted(strings.FieldsSeq(strings.ToLower(strings.ReplaceAll(name, ",", " "))))
	}
	return slices.Equal(parts(a), parts(b))
}

// capital begins one of our own messages as a sentence.
func capital(message string) string {
	if message == "" || message[0] < 'a' || message[0] > 'z' {
		return message
	}
	return strings.ToUpper(message[:1]) + message[1:]
}
