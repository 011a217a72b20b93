package phrase

// A tag is a part of speech or a kind of phrase in the universal grammar.
type tag uint8

const (
	// Tags of words alone.
	determiner     tag = iota
	postDeterminer     // or a suffix of number or owner
	preposition
	postposition
	nominative // the particle of a subject or topic
	linker     // follows an owner, as Japanese "no" does
	degree
	auxiliary // or whatever else opens a predicate, such as a negation
	ending    // or an auxiliary or copula that closes a predicate
	particle  // closes a sentence
	conjunction
	relativizer
	verb      // before its objects
	finalVerb // after its object

	// Tags of words and of phrases.
	adjective
	postAdjective
	noun
	nounPhrase
	adverbial
	verbPhrase

	// Tags of phrases alone.
	nominal
	subject
	predicate
	clause
	genitive
	prepositional

	// Tags that only make rules binary. Their parts are sisters of what they join.
	relative
	conjunct
	nextClause
	possessed
	arguments
	tags

	alone = tags // the right of a rule that has only a left
)

func (t tag) isPhrasal() bool  { return t >= adjective }
func (t tag) isSpliced() bool  { return t >= relative }
func (t tag) isModifier() bool { return t >= genitive && t < arguments }

// An order is the place of the verb among its arguments.
type order int

const (
	verbMedial order = iota
	verbFinal
	verbFirst
	orders
)

type weights [orders]float64

// A production has a weight for each order. 100 is about as much as all uses of its parent.
type production struct {
	parent, left, right tag
	weights
}

// universal is the phrase structure that textbooks give to most languages. Rules of one child come
// last, and after those for that child. The weights are fitted together with the profiles.
var universal = []production{
	{adjective, degree, adjective, weights{12, 6.6, 7.7}},
	{postAdjective, degree, postAdjective, weights{12, 11, 26}},
	{noun, adjective, noun, weights{6.9, 92, 5.3}},
	{nominal, nominal, postAdjective, weights{11, 43, 20}},
	{nominal, nominal, prepositional, weights{2.3, 0, 3.3}},
	{nominal, nominal, relative, weights{2.5, 0, 2.4}},
	{relative, relativizer, predicate, weights{59, 0, 97}},
	{nounPhrase, determiner, nominal, weights{19, 13, 310}},
	{nounPhrase, determiner, nounPhrase, weights{.56, 2.1, .59}},
	{nounPhrase, nominal, postDeterminer, weights{2.2, 15, 3.3}},
	{nounPhrase, genitive, nominal, weights{4.2, 10, .54}},
	{nounPhrase, genitive, nounPhrase, weights{.98, 1.3, .85}},
	{nounPhrase, nounPhrase, possessed, weights{4.6, 5.2, 0}},
	{nounPhrase, nounPhrase, conjunct, weights{1, 1.1, .6}},
	{genitive, nounPhrase, linker, weights{59, 110, 120}},
	{possessed, linker, nominal, weights{17, 170, 38}},
	{conjunct, conjunction, nounPhrase, weights{180, 47, 210}},
	{prepositional, preposition, nounPhrase, weights{53, 36, 190}},
	{adverbial, nounPhrase, postposition, weights{.43, 190, 0}},
	{subject, nounPhrase, nominative, weights{0, 81, 0}},

	{verbPhrase, verb, nounPhrase, weights{530, 0, 0}},
	{verbPhrase, verb, adjective, weights{3.3, 0, 0}},
	{verbPhrase, verb, postAdjective, weights{24, 0, 0}},
	{verbPhrase, verb, predicate, weights{.23, 0, 0}},
	{verbPhrase, verb, prepositional, weights{4.6, 0, 0}},
	{verbPhrase, verb, arguments, weights{.44, 0, 0}},
	{verbPhrase, verb, clause, weights{.98, 0, 0}},
	{verbPhrase, verbPhrase, adverbial, weights{28, 0, 0}},
	{verbPhrase, nounPhrase, finalVerb, weights{1.1, 60, 0}},
	{verbPhrase, adverbial, verbPhrase, weights{0, 120, 0}},
	{verbPhrase, nounPhrase, verbPhrase, weights{0, .69, 0}},
	{arguments, nounPhrase, nounPhrase, weights{220, 0, 40}},
	{arguments, nounPhrase, postAdjective, weights{0, 0, 7.5}},
	{arguments, nounPhrase, prepositional, weights{0, 0, 9.6}},
	{predicate, auxiliary, predicate, weights{60, 2.2, 0}},
	{predicate, adverbial, predicate, weights{1.7, 0, 0}},
	{predicate, predicate, ending, weights{1.5, 150, 0}},
	{predicate, nounPhrase, ending, weights{0, 1.5, 0}},
	{predicate, adverbial, ending, weights{0, 4.5, 0}},

	{clause, subject, predicate, weights{390, 180, 0}},
	{clause, subject, clause, weights{0, .67, 0}},
	{clause, verbPhrase, nounPhrase, weights{0, 0, 29}},
	{clause, verb, arguments, weights{.98, 0, 37}},
	{clause, clause, adverbial, weights{0, 0, 84}},
	{clause, adverbial, clause, weights{11, 1, .64}},
	{clause, auxiliary, clause, weights{0, 0, 6.5}},
	{clause, clause, particle, weights{3.9, 6.2, 0}},
	{clause, clause, nextClause, weights{7.6, 4, 1.7}},
	{nextClause, conjunction, clause, weights{45, 160, 27}},

	{nominal, noun, alone, weights{210, 72, 230}},
	{nounPhrase, nominal, alone, weights{59, 140, 31}},
	{subject, nounPhrase, alone, weights{150, 120, 0}},
	{adverbial, prepositional, alone, weights{24, 11, 120}},
	{verbPhrase, verb, alone, weights{2.5, 0, 1.1}},
	{verbPhrase, finalVerb, alone, weights{0, 9.3, 0}},
	{predicate, verbPhrase, alone, weights{57, 34, 0}},
	{predicate, adjective, alone, weights{1.5, 12, 0}},
	{clause, predicate, alone, weights{7.4, 17, 0}},
}
