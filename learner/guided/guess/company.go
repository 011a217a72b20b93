package guess

import (
	"math/bits"
	"unicode/utf8"

	"emile.example/emile-playground/learner/alike"
	"emile.example/emile-playground/learner/grammar"
	"emile.example/emile-playground/learner/guided/tuning"
	"emile.example/emile-playground/learner/words"
)

// A Company rates words by the company that they keep: it has the terms of a surprise that depend
// on two classes alone, in hundredths. Its tables are by both classes.
type Company struct {
	*usage
	n       int   // classes, with the edge
	members []int // by class
	met     []bool
	joint   []int // the surprise of the two side by side
	swap    []int // and of one in the other's place
}

// Log is about log2(1 + x), where both are in hundredths.
func Log(x int) int {
	x += whole
	n := bits.Len(uint(x/whole)) - 1
	return n*whole + x>>n - whole
}

func is(b bool) int {
	if b {
		return whole
	}
	return 0
}

func distance(a, b int) int { return max(Log(a)-Log(b), Log(b)-Log(a)) }

// NewCompany studies the evidence.
func NewCompany(e Evidence) *Company {
	u := newUsage(e)
	n := len(u.first)
	c := &Company{usage: u, n: n, members: make([]int, n), met: make([]bool, n*n), joint: make([]int, n*n), swap: make([]int, n*n)}
	counts, letters, spellings := make([]int, n), make([]int, n), make([]alike.Spelling, n)
	for w, class := range u.classes {
		c.members[class]++
		letters[class] += whole * utf8.RuneCountInString(e.Words.Name(words.Word(w)))
	}
	for class, w := range u.first {
		if counts[class] = u.count(int32(class)); class != edge {
			spellings[class] = alike.Spell(e.Words.Name(w.Word()))
		}
	}
	like, met, blamed := u.likeness(e.Words), make([]int, n*n), make([]int, n*n)
	for i := range met {
		pair := pattern{int32(i / n), int32(i % n)}
		c.met[i] = u.has(pair...)
		met[i], blamed[i] = is(c.met[i]), min(whole, u.blame[pair.key()])
	}
	met, blamed = spread(met, like, n), spread(blamed, like, n)
	for i := range met {
		a, b := i/n, i%n
		if !c.met[i] {
			overdue := u.overdue(counts[a], counts[b], e.Rarity)
			c.joint[i] = tuning.NewNeighbours*whole + tuning.Overdue*overdue - tuning.LikeMet*met[i] + tuning.LikeBlamed*blamed[i]
		}
		if a != edge && b != edge {
			c.swap[i] = tuning.OtherFrequency*distance(whole*counts[a]/c.members[a], whole*counts[b]/c.members[b]) +
				tuning.OtherLength*distance(letters[a]/c.members[a], letters[b]/c.members[b]) - tuning.Alike*like[i]
			for k, ending := range spellings[a].Endings[:2] {
				c.swap[i] -= tuning.SameEnding * is(ending != "" && ending == spellings[b].Endings[k])
			}
		}
	}
	return c
}

// Pair numbers the classes of two words together. In place of a word, 0 is the edge of a sentence.
func (c *Company) Pair(a, b grammar.Symbol) int { return c.class(a)*c.n + c.class(b) }

func (c *Company) class(s grammar.Symbol) int {
	if !s.IsWord() {
		return edge
	}
	return int(c.classes[s.Word()])
}

// Joint is the surprise of a pair side by side, and whether an accepted sentence has it so.
func (c *Company) Joint(pair int) (surprise int, met bool) { return c.joint[pair], c.met[pair] }

// Swap is the surprise of one of a pair in the other's place.
func (c *Company) Swap(pair int) int { return c.swap[pair] }

// overdue grows with how often two classes, each seen so many times, would have met if they could.
// Any one class can be followed by about a quarter of the others.
func (u *usage) overdue(a, b, rarity int) int {
	return Log(4*whole*a*b/max(1, u.tokens)) * max(0, whole-2*rarity) / whole
}

// likeness says how alike each two classes are.
func (u *usage) likeness(vocabulary *words.Vocabulary) []int {
	standing := &words.Vocabulary{} // one word for each class, numbered one lower
	for _, w := range u.first[1:] {
		standing.Add(vocabulary.Name(w.Word()))
	}
	phrases := make([]words.Phrase, len(u.accepted))
	for i, s := range u.accepted {
		for _, class := range s.pattern[1 : len(s.pattern)-1] {
			phrases[i] = append(phrases[i], words.Word(class-1))
		}
	}
	n, studied := len(u.first), alike.New(standing, phrases)
	like := make([]int, n*n)
	for a := range n {
		for b := range a + 1 {
			like[a*n+b] = int(whole * studied.Score(words.Word(a-1), words.Word(b-1)))
			like[b*n+a] = like[a*n+b]
		}
	}
	return like
}

// spread gives each pair of classes the value of the pair most like it, lessened by how they differ.
func spread(values, like []int, n int) []int {
	for range 2 { // once for each side, turning the table over
		turned := make([]int, n*n)
		for i, value := range values {
			for b := 0; b < n && value > 0; b++ {
				at := b*n + i/n
				turned[at] = max(turned[at], value*like[i%n*n+b]/whole)
			}
		}
		values = turned
	}
	return values
}
