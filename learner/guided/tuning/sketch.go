package tuning

// When a grammar is sketched from the examples' trees.
const (
	// SketchRarity is the least percentage of words that occur once, and SketchExamples the most
	// examples, for which trees are guessed. On other samples the search alone asks less.
	SketchRarity   = 20
	SketchExamples = 16
	// SketchWords is the fewest distinct words. With fewer a sketch saves nothing, and asks odder questions.
	SketchWords = 10
	// MaxNodes bounds the distinct words and phrases of the trees, as the cells grow with its square.
	MaxNodes = 120
	// Trees are guessed again after every RecutAnswers, up to Recuts times in a row, until LastRecut
	// questions. New ones are kept if the grammar's size is at most RecutGrowth percent: the answers
	// were to cells of the old ones, which is to those trees' advantage.
	RecutAnswers = 15
	Recuts       = 3
	LastRecut    = 400
	RecutGrowth  = 125
	// LostCells is how many of the cells that the search has dropped are asked at once, or may fail.
	LostCells = 3
	// SketchChecks bounds a check after a sketch, whose cells have tested most claims already.
	SketchChecks = 10
)

// How a sketch is induced.
const (
	// Two types are merged after each link if they share EagerShare percent of their rules, and in
	// the end from LeastShare. ParallelShare is what a label or two parallel rules count as.
	EagerShare    = 50
	LeastShare    = 30
	ParallelShare = 55
	// IncludingRules is how many rules a type must share with another to be given the rest.
	IncludingRules = 2
	// Inductions is how many orders of the yeses are tried while some stay unexplained.
	// Each of those adds UnexplainedSize to the size of a grammar.
	Inductions      = 3
	UnexplainedSize = 8
	// Of the links that explain a yes, the best has the longest phrase, as that claims least:
	// SpanCredit a word. RelatedCredit is for types that share a filler, FramedCredit for the place
	// that was asked about, and UnlikeCost for another side, or a word against a phrase.
	SpanCredit    = 8
	RelatedCredit = 6
	FramedCredit  = 4
	UnlikeCost    = 2
)

// Which cells are asked, by their surprise.
const (
	// CellSurprise is the most for a cell that the grammar rejects: about one chance in 40. It is
	// KnownSurprise if the trees are known, as the weights then tell more. For examples that have
	// shown everything it is SureCell, and rises as for a guess. It falls by one for every DroughtNoes in a row.
	CellSurprise  = 37
	KnownSurprise = 30
	SureCell      = 8
	DroughtNoes   = 5
	// SameRole is the LikeRoles from which two nodes are taken to have one: an even chance. Up to
	// FewNodes, such phrases are tried for each other again after a no. With more, that costs too much.
	SameRole = 175
	FewNodes = 45
	// ClaimSurprise is the most for a no to a cell that the grammar accepts. The check sees to the rest.
	ClaimSurprise = 18
	// ClaimWorth moves such a cell up, as a wrong claim misleads the next questions. LoneWorth is for
	// a node that is like no other yet, and FrameWorth for a context that is on the screen already.
	ClaimWorth = 10
	LoneWorth  = 6
	FrameWorth = 3
	// BlindRank moves a cell with a phrase down until the trees have been guessed from some answers.
	BlindRank = 20
	// ScreenMargin is how much worse than the best a cell may be, and still be asked with it.
	ScreenMargin = 35
)
