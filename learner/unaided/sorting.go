package unaided

// One sorting of the words, by Gibbs sampling in a class bigram model (Brown and others 1992) with
// its probabilities integrated out. As in Clark (2003), a class also predicts its words' spelling,
// and large classes attract: that is what places a word that occurs once.
// A sweep costs the distinct pairs of neighbours, plus the classes beside each word times slots.

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"

	"emile.example/emile-playground/learner/alike"
	"emile.example/emile-playground/learner/words"
)

const (
	slots  = 24 // classes that one sorting may use; the edge of the sentence is one more
	sweeps = 30 // more gain little: several short sortings that vote beat one long one

	// A large vocabulary is mostly rare words, which follow the frequent ones. They sit out one more
	// sweep in a row for each so many words, up to a limit, but all take part in the last.
	rareCount, wordsPerRest, longestRest = 2, 700, 4

	// Large classes attract by their size to this power. At 1, rare words form classes by chance.
	sizePower = 1.25
	// A class's spelling is taken to be like the whole vocabulary's until it has about so many words.
	usualSpelling = 40
	// The traits of a spelling overlap, so each counts as a half.
	traitShare = 2

	// A word of n occurrences is sampled at a temperature of cold × n^heat, which falls to cold
	// by the last sweep. Without it, a frequent word never leaves the class that it starts in.
	cold, heat = 0.8, 0.85
)

// The evidence on words is what every sorting starts from. It never changes.
type evidence struct {
	order         []words.Word        // those that occur, most frequent first
	before, after [][]alike.Neighbour // by word
	count         []int32             // by word: the sum of after
	traits        [][]int32           // by word
	traitLogs     [][]score           // by trait, and by how many other words of a class have it
	gammas        []score             // see logGammas: every count has a quarter added
	pairs         []int32             // gammas for whole counts, packed closer; differences survive their overflow
	sizeLogs      []score             // by the size of a class: what does not depend on the word
	noise         []float64           // Gumbel's: the best of scores with noise is a sample
}

func newEvidence(vocabulary *words.Vocabulary, n alike.Neighbours) *evidence {
	e := &evidence{before: others(n.Before), after: others(n.After), count: make([]int32, len(n.After))}
	total := 0
	for w, list := range e.after {
		for _, next := range list {
			e.count[w] += next.Times
		}
		if total += int(e.count[w]); len(list) > 0 {
			e.order = append(e.order, words.Word(w))
		}
	}
	e.order = ranked(e.order, func(w words.Word) int64 { return int64(e.count[w]) })
	e.gammas = logGammas(4*(total+slots) + len(e.order))
	for at := 1; at < len(e.gammas); at += 4 {
		e.pairs = append(e.pairs, int32(e.gammas[at]))
	}
	e.spell(vocabulary)
	random := rand.NewPCG(0, 0)
	for range 1<<12 + slots {
		e.noise = append(e.noise, float64(-logOf(-math.Log((float64(random.Uint64()>>40)+0.5)/(1<<24)))))
	}
	return e
}

// others drops a word's meetings with itself, which say nothing of its class.
func others(lists [][]alike.Neighbour) [][]alike.Neighbour {
	all := make([][]alike.Neighbour, len(lists))
	for w, list := range lists {
		all[w] = slices.DeleteFunc(slices.Clone(list), func(n alike.Neighbour) bool { return n.Word == words.Word(w) })
	}
	return all
}

func (e *evidence) spell(vocabulary *words.Vocabulary) {
	var numbers words.Vocabulary
	var having []int
	e.traits = make([][]int32, vocabulary.Len())
	traits := 0
	for _, w := range e.order {
		s := alike.Spell(vocabulary.Name(w))
		if s.Length <= 2 {
			s.Endings[0] = "" // so short a word has no stem before its ending
		}
		if s.Length <= 3 {
			s.Endings[1] = ""
		}
		often := bits.Len32(uint32(e.count[w] + 1))
		values := []string{s.Endings[0], s.Endings[1], strconv.Itoa(s.Length), strconv.Itoa(int(s.Kind)), strconv.Itoa(often)}
		traits = len(values)
		for i, value := range values {
			trait := numbers.Add(strconv.Itoa(i) + value)
			if int(trait) == len(having) {
				having = append(having, 0)
			}
			having[trait]++
			e.traits[w] = append(e.traits[w], int32(trait))
		}
	}
	for _, n := range having {
		e.traitLogs = append(e.traitLogs, logs(usualSpelling*float64(n)/float64(len(e.order)), n))
	}
	for size := range len(e.order) + 1 {
		e.sizeLogs = append(e.sizeLogs, score(sizePower*float64(logOf(float64(size+1))))-score(traits)*logOf(float64(size+usualSpelling))/traitShare)
	}
}

// A sorting gives each word a slot, and keeps the counts that follow from that.
type sorting struct {
	*evidence
	slot         []uint8                     // by word + 1, as the edge is word -1
	follow, lead [slots + 1][slots + 1]int32 // [a][b]: b after a, and b before a
	size, tokens [slots]int32
	spelled      [][slots]int32 // by trait
	left, right  side           // of the word in hand
}

// A side is the slots that stand on one side of a word, and how often.
type side struct {
	times [slots + 1]int32
	used  []uint8
}

// sort returns a slot for each word.
func (e *evidence) sort(seed uint64) []uint8 {
	random := rand.NewPCG(seed, 1)
	s := &sorting{evidence: e, slot: make([]uint8, len(e.count)+1), spelled: make([][slots]int32, len(e.traitLogs))}
	for i := range s.slot {
		s.slot[i] = unsorted
	}
	s.slot[0] = slots
	for _, w := range e.order {
		s.look(w)
		s.move(w, uint8(random.Uint64()%slots), 1)
	}
	gap := min(max(1, len(e.order)/wordsPerRest), longestRest+1)
	for sweep := range sweeps {
		count, temperature := int32(-1), 0.0
		for _, w := range e.order {
			if e.count[w] <= rareCount && (sweep+int(w))%gap != 0 && sweep < sweeps-1 {
				continue
			}
			if e.count[w] != count {
				count = e.count[w]
				temperature = math.Round(nat*cold*math.Pow(float64(max(1, count)), heat*float64(sweeps-1-sweep)/(sweeps-1))) / nat
			}
			s.look(w)
			s.move(w, s.slot[w+1], -1)
			s.move(w, s.draw(w, temperature, e.noise[random.Uint64()%uint64(len(e.noise)-slots):]), 1)
		}
	}
	return s.slot[1:]
}

const unsorted = math.MaxUint8

// look takes a word in hand.
func (s *sorting) look(w words.Word) {
	s.left.gather(s.before[w], s.slot)
	s.right.gather(s.after[w], s.slot)
}

func (x *side) gather(neighbours []alike.Neighbour, slot []uint8) {
	x.times, x.used = [slots + 1]int32{}, x.used[:0]
	for _, n := range neighbours {
		k := slot[n.Word+1]
		if k == unsorted {
			continue
		}
		if x.times[k] == 0 {
			x.used = append(x.used, k)
		}
		x.times[k] += n.Times
	}
}

// move adds the word in hand to a slot, or with sign -1 takes it out.
func (s *sorting) move(w words.Word, k uint8, sign int32) {
	for _, j := range s.left.used {
		s.follow[j][k] += sign * s.left.times[j]
		s.lead[k][j] = s.follow[j][k]
	}
	for _, j := range s.right.used {
		s.follow[k][j] += sign * s.right.times[j]
		s.lead[j][k] = s.follow[k][j]
	}
	for _, trait := range s.traits[w] {
		s.spelled[trait][k] += sign
	}
	s.slot[w+1] = k
	s.size[k] += sign
	s.tokens[k] += sign * s.count[w]
}

// draw samples a slot for the word in hand, by how probable the text is with the word there.
func (s *sorting) draw(w words.Word, temperature float64, noise []float64) (best uint8) {
	var scores [slots]score
	g := s.gammas
	for _, trait := range s.traits[w] {
		table, having := s.traitLogs[trait], &s.spelled[trait]
		for k := range scores {
			scores[k] += table[having[k]]
		}
	}
	for k := range scores {
		size, was, now := s.size[k], 4*s.tokens[k], 4*(s.tokens[k]+s.count[w])
		// The class chooses this word among its others, and must be followed by something each time.
		scores[k] = scores[k]/traitShare + s.sizeLogs[size] + g[size+1] - g[size+1+now] - g[size] + g[size+was] - g[slots+1+now] + g[slots+1+was]
	}
	s.left.score(&scores, &s.follow, s.pairs)
	s.right.score(&scores, &s.lead, s.pairs)
	top := score(math.MinInt64)
	for k, x := range scores {
		if x += score(temperature * noise[k]); x > top {
			best, top = uint8(k), x
		}
	}
	return best
}

// score adds, for each slot, how well it goes with the neighbours on this side.
func (x *side) score(scores *[slots]score, pairs *[slots + 1][slots + 1]int32, g []int32) {
	for _, j := range x.used {
		row, more := &pairs[j], x.times[j]
		for k := range scores {
			scores[k] += score(g[row[k]+more] - g[row[k]])
		}
	}
}
