// Package tuning holds the numbers that steer the guided method, each with its reason.
// The command in ../measure shows what a change to one of them does.
package tuning

// The rank of a proposal, which says what is tested first. A symbol in a rule has size 2.
const (
	// ExampleRank is added for each example that a proposal is the first to explain, as that
	// example would otherwise become a rule.
	ExampleRank = 12
	// GainRank is added for each unit by which a proposal is smaller.
	GainRank = 4
	// PartedRank is taken off for each rule that has one of two partners, such as an opening
	// bracket, without the other; and for each example whose own brackets are crossed.
	PartedRank = 12
	// MixedRank is taken off for each phrase in a type that lists words: "walks with" can
	// stand where "loves" does, but little else follows from that.
	MixedRank = 6
)

// The risk that a claim of a grammar is wrong while no accepted sentence shows it, in thousandths.
const (
	// LinkRisk is for a rule in a slot, and ClassmateRisk for a word where two of its class fit.
	LinkRisk      = 500
	ClassmateRisk = 300
	// SideRisk is for two parts of one rule together, which is where agreement fails.
	SideRisk = 300
	// EdgeRisk is for the first or last part of a rule, under the rule above: it touches that rule's words.
	EdgeRisk = 200
	// FarRisk is for any other two parts that are near each other in a tree.
	FarRisk = 60
	// WordPairRisk is for two words side by side, and is shared among the smaller of their classes:
	// "a" is tried with every noun, but not each of five articles.
	WordPairRisk = 400
	// FewWords is the most in a class whose words are each tried with every class beside them.
	FewWords = 6
	// TestRisk is the least that is worth a question while a proposal is tested. Smaller risks wait
	// until the grammar has stopped changing, when they are fewer and one sentence can show several.
	TestRisk = 350
	// CheckRisk is the least that is worth a question in the end.
	CheckRisk = 190
	// WordCost and StutterCost are taken off a test sentence for each word, and each word said twice.
	WordCost    = 15
	StutterCost = 150
	// StrangeWorth is added for each two words that have not met: a wrong rule shows there first.
	StrangeWorth = 40
)

// The surprise of a guess, in tenths of the natural logarithm of the odds against a yes. The weights
// down to Exchanged are rounded from a logistic regression on guesses in the development cases.
const (
	// Usual is where every guess starts, and EachWord is added for each of its words.
	Usual    = 35
	EachWord = 1
	// NewNeighbours is for two classes that have not stood side by side, and NewJoint comes on top
	// if more than one word for another has changed.
	NewNeighbours = 5
	NewJoint      = 8
	// Overdue grows with how often those two should have met by chance. It fades as more of the
	// sample's words occur only once.
	Overdue = 11
	// LikeMet is taken off if classes like them have met, and LikeBlamed added if those have led to a no.
	LikeMet    = 15
	LikeBlamed = 19
	// TripleOverdue and TripleBlamed are the same for three classes in a row.
	TripleOverdue = 5
	TripleBlamed  = 23
	// Alike and SameEnding are taken off when one word replaces another that it resembles.
	Alike      = 30
	SameEnding = 3
	// OtherFrequency and OtherLength are added when it does not: frequent, short words do other work.
	OtherFrequency = 5
	OtherLength    = 6
	// LongRun is for each word past the second that is taken out or put in.
	LongRun = 3
	// Failed grows with the noes that either expression has met.
	Failed = 4
	// Parted is for a sentence with one of two partners and not the other.
	Parted = 13
	// Refused is for two expressions of which one has failed in the other's place; Excused if that
	// no can be blamed on new neighbours, and this guess has none.
	Refused = 18
	Excused = 11
	// Exchanged is taken off if they fit the same context elsewhere.
	Exchanged = 35

	// A yes is worth more, so these are taken off, if it shows that words can be left out, sorts
	// a word that is in no class yet, or puts one whole phrase for another.
	OmissionWorth = 5
	SortingWorth  = 10
	PhraseWorth   = 10

	// FirstSurprise is the most for a guess before the first rule, EarlySurprise before an example
	// with much that is new, and LastSurprise when nothing else is left. Each "Check more" adds MoreSurprise.
	FirstSurprise = 33
	EarlySurprise = 38
	LastSurprise  = 58
	MoreSurprise  = 10
	// SureSurprise is the last for a sample that has shown everything. It rises towards LastSurprise by
	// the percentage of words that occur once, and the percentage that one example is of all.
	SureSurprise = 40
	// SketchedSurprise is the last after a sketch from guessed trees, which has tried most of them.
	// A sketch seldom tries leaving a word out, as in "dogs bark", so that gets OmissionCredit.
	SketchedSurprise = 48
	OmissionCredit   = 20
	// GroupMargin is how much more surprising than the best a guess may be, and still be asked with it.
	GroupMargin = 5
)

// How much is asked.
const (
	// ScreenQuestions are asked together, in up to ScreenFrames contexts. On the development cases
	// that takes no more questions than asking three at a time.
	ScreenQuestions = 8
	ScreenFrames    = 4
	// MuchNovelty is the length of a new rule from which an example has too many explanations.
	MuchNovelty = 3
	// MaxTests bounds the questions about one proposal. The check covers what they leave open.
	MaxTests = 4
	// MaxSkips is how many skipped sentences drop a proposal.
	MaxSkips = 2
	// WideningChance is the chance of a yes, in thousandths, below which the rest of a type is not tried in a slot.
	WideningChance = 20
	// ShortStrings is how many of the shortest strings are asked where words are single letters:
	// all up to 4 letters of two kinds, or up to 3 of three.
	ShortStrings = 40
	// LongSentences is how many are drawn at random in the end, and MoreSentences after "Check more" or
	// where words are letters, whose languages often turn on counting.
	LongSentences = 2
	MoreSentences = 6
	// Setbacks is after how many refuted proposals the grammar itself gets SetbackTests questions.
	Setbacks     = 3
	SetbackTests = 2
	// EarlyDoubt and LastDoubt are the least rank of a proposal that makes the one no against it
	// doubtful: while examples remain, and in the end.
	EarlyDoubt = 36
	LastDoubt  = 4
	// OddYes is the least oddness of a sentence whose yes is doubted at once.
	OddYes = 10
	// PromisingRank is the least rank of a proposal against which an unexplained no is doubted at once.
	PromisingRank = 24
	// IdleDoubts is how many doubts may come to nothing before the end, with one more every PerIdleDoubt
	// questions; and more seldom if many words occur once, as most surprises are then real.
	IdleDoubts   = 2
	PerIdleDoubt = 20
	// SlipDoubts is how many more are allowed for each answer that the user has changed.
	SlipDoubts = 3
	// Backlog is how many answers to other questions than the learner's make it catch up without asking.
	// With fewer, testing each change is safer, and only the result catches up, from Lag of them.
	Backlog = 25
	Lag     = 3
)

// Limits that make every run end, whatever the examples and the answers.
const (
	// QuestionWords is how many words a question may always have.
	QuestionWords = 12
	// RoundQuestions is the most in a round, with WordQuestions more for each distinct word.
	RoundQuestions = 500
	WordQuestions  = 4
	// MaxRules bounds the grammar, and MaxPhrases its rules of several symbols.
	MaxRules   = 800
	MaxPhrases = 120
	// Work is counted in the parser's steps, so that it is the same on every machine. These bound
	// a stage, the time between two questions, and a round.
	StageWork int64 = 20_000_000
	TurnWork  int64 = 200_000_000
	RoundWork int64 = 3_000_000_000
	// Lookahead is how many of the sentences that the grammar lacks inform a choice. Of all examples
	// MaxExamples do, and of the answers the last MaxAnswers. The grammar still agrees with the rest.
	Lookahead   = 40
	MaxExamples = 150
	MaxAnswers  = 1000
	// MaxRefuters is how many noes a change is held against while it is made. Its trial tries all.
	MaxRefuters = 300
	// MaxClasses bounds the classes that guesses are made from, as their cost grows with its cube.
	MaxClasses = 100
)
