package method

import "emile.example/emile-playground/learner/internal/bitset"

// Direct lists the inclusions that do not follow from two others (a Hasse diagram), ordered by
// Narrow and then Wide. wider[t] holds all the types that are strictly wider than t.
func Direct(wider []*bitset.BitSet) []Inclusion {
	var inclusions []Inclusion
	for narrow, all := range wider {
		direct := all.Clone()
		for between := range all.EachSet() {
			direct.InPlaceDifference(wider[between])
		}
		for wide := range direct.EachSet() {
			inclusions = append(inclusions, Inclusion{narrow, int(wide)})
		}
	}
	return inclusions
}
