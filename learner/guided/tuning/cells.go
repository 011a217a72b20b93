package tuning

// A Term is a part of the surprise of a cell, where one node of an example's tree takes the place of
// another. Terms that count are logarithms, and shares run up to 1.
type Term int

// The terms, each with what it measures.
const (
	Constant     Term = iota
	Length            // of the sentence, in fours of words
	Joints            // the surprise of its two new pairs of neighbours, as for a guess
	Familiar          // words of those classes have met before, at both joints
	Strangers         // joints whose very words have not met
	Stutter           // joints between two words of one class
	FirstWords        // the surprise of the filler's first word in place of the old one, as for a guess
	LastWords         // and of its last
	Overlap           // the place's type shares fillers with one of the filler's, of which none has failed there
	FailedHere        // the share of such a type's fillers that have failed in this one
	FailedThere       // and of this one's that have failed in that
	Elsewhere         // such failures were all in other places: a subject agrees with its verb, but an object need not
	YesesNear         // accepted cells of like types with like fillers
	NoesNear          // and rejected ones
	Precedent         // fillers that were accepted both in this place and in another of the filler's
	Travelled         // places where the filler was accepted
	Crowd             // fillers of the type
	Unseen            // how often the examples should have shown the cell, were it right
	FillerNoes        // types where the filler has failed
	TypeNoes          // fillers that have failed in the type
	SameSide          // both nodes are first, middle or last among their sisters,
	LikeParents       // and their parents' types overlap,
	LikeSisters       // as do their sisters'
	SamePath          // and they are reached from the top by the same turns
	LikeRoles         // the chance that both are the same part of speech or kind of phrase
	WholeExample      // the filler is a whole example
	OneWordOut        // it replaces one word
	OwnChild          // it is a part of the phrase that it replaces
	Terms
)

// The kinds of cell, which weigh the terms differently.
const (
	WordCell    = iota // the grammar rejects it, and a word replaces a word
	PhraseCell         // any other that it rejects
	ClaimedCell        // it accepts it
)

// CellWeights are in the unit of a guess's surprise. They are rounded from a logistic regression on
// the cells of development runs. A rejected cell counted as right only if the target needs no other
// rules for it than the examples use, so that questions stay with the constructions that were shown.
var CellWeights = [Terms][3]int{
	Constant:     {36, 32, -10},
	Length:       {-1, 2, 7},
	Joints:       {6, 7, 11},
	Familiar:     {-3, -4, -7},
	Strangers:    {-1, 1, 5},
	Stutter:      {6, 8, 9},
	FirstWords:   {5, 3, 0},
	LastWords:    {5, 2, 0},
	Overlap:      {-9, -11, -13},
	FailedHere:   {8, 10, 18},
	FailedThere:  {39, 24, 8},
	Elsewhere:    {-4, -7, -10},
	YesesNear:    {-4, -4, 1},
	NoesNear:     {6, 5, 1},
	Precedent:    {-10, -8, -8},
	Travelled:    {-2, -2, -8},
	Crowd:        {-4, 0, 0},
	Unseen:       {4, 2, 3},
	FillerNoes:   {4, 2, 3},
	TypeNoes:     {2, 2, -1},
	SameSide:     {-1, -1, 0},
	LikeParents:  {-1, 0, 1},
	LikeSisters:  {-1, -2, -1},
	SamePath:     {2, -4, -2},
	LikeRoles:    {-5, -8, -4},
	WholeExample: {0, 12, 11},
	OneWordOut:   {0, 1, 3},
	OwnChild:     {0, 1, -6},
}

// KnownWeights take their place where typed examples have brackets. Roles then tell far more.
var KnownWeights = [Terms][3]int{
	Constant:     {52, 40, 6},
	Length:       {-5, -2, -3},
	Joints:       {9, 8, 11},
	Familiar:     {-2, -4, -5},
	Strangers:    {-4, -1, 5},
	Stutter:      {11, 8, 9},
	FirstWords:   {3, 2, 0},
	LastWords:    {3, 2, 0},
	Overlap:      {-6, -16, -18},
	FailedHere:   {-4, 9, 21},
	FailedThere:  {43, 28, 10},
	Elsewhere:    {3, -11, -11},
	YesesNear:    {-5, -3, 1},
	NoesNear:     {5, 5, 1},
	Precedent:    {-4, -9, -10},
	Travelled:    {0, 0, -8},
	Crowd:        {-4, 0, 1},
	Unseen:       {2, 2, -1},
	FillerNoes:   {2, 3, 2},
	TypeNoes:     {2, 2, -1},
	SameSide:     {-1, 1, 1},
	LikeParents:  {-4, -3, -1},
	LikeSisters:  {-4, -13, -9},
	SamePath:     {1, -6, -4},
	LikeRoles:    {-12, -14, -7},
	WholeExample: {0, 15, 17},
	OneWordOut:   {0, 2, 8},
	OwnChild:     {0, 2, -8},
}
