package unaided

// Phrase types, found greedily in the examples with each word replaced by its class. A round takes
// the run of symbols that is most like a phrase: it recurs more than chance allows, and much can
// stand on either side of it (Harris 1955). The run becomes a type, which takes in the types that
// have like neighbours. What is left of each example is a rule for the start symbol.
// A round is linear in the text, and rounds are bounded.

import "slices"

const (
	maxRounds    = 24
	maxRun       = 3    // symbols in a phrase's rule
	shortlist    = 16   // the most cohesive runs, whose neighbours a round looks at
	leastSupport = 3    // occurrences of a run; higher levels ask for more
	leastFreedom = 0.2  // below it, a run is a piece of something longer
	neverLast    = 0.2  // what is left of the freedom of a run that ends no sentence, such as "in the"
	aboveUsual   = 0.05 // two types must overlap by so much more than one of them does with any word
)

func (r *reduction) findPhrases(level int) {
	r.level, r.table = level, make([]int32, maxSymbols*maxSymbols*maxSymbols)
	for range maxRounds {
		best, found := r.bestRun()
		if !found {
			return
		}
		r.kinds = append(r.kinds, kind{runs: []run{best}})
		t := uint8(len(r.kinds) - 1)
		r.replace(best, t)
		r.gatherLike(t)
	}
}

// eachRun visits every run of two or more symbols that is not a whole example. Its slot is its
// place in a table that is all zero between rounds.
func (r *reduction) eachRun(visit func(slot *int32, from, to int)) {
	items := r.items
	for from, x := range items {
		if x.symbol <= rare {
			continue
		}
		number, isFirst := int(x.symbol), items[from-1].symbol == edge
		for to := from + 1; to-from < maxRun && items[to].symbol > rare; to++ {
			if number = number*maxSymbols + int(items[to].symbol); !isFirst || items[to+1].symbol != edge {
				visit(&r.table[number], from, to+1)
			}
		}
	}
}

// bestRun weighs how much more often a run occurs than its symbols predict, and its freedom.
func (r *reduction) bestRun() (best run, found bool) {
	type candidate struct {
		run
		slot     *int32
		cohesion score
		setting  *setting
	}
	var counts [maxSymbols]float64
	for _, x := range r.items {
		counts[x.symbol]++
	}
	var all []candidate
	enough := int32(leastSupport + r.level*r.level/4)
	r.eachRun(func(slot *int32, from, to int) {
		if *slot++; *slot == enough {
			c := candidate{slot: slot}
			for i, x := range r.items[from:to] {
				c.run[i] = x.symbol
			}
			all = append(all, c)
		}
	})
	for i, c := range all {
		symbols, total := c.symbols(), float64(len(r.items))
		expected := total
		for _, s := range symbols {
			expected *= counts[s] / total
		}
		all[i].cohesion = score(*c.slot) * logOf(float64(*c.slot)/expected) / score(len(symbols)-1)
	}
	clear(r.table)
	all = slices.DeleteFunc(all, func(c candidate) bool { return c.cohesion <= 0 })
	all = first(ranked(all, func(c candidate) int64 { return c.cohesion }), shortlist)
	for i := range all {
		all[i].setting, *all[i].slot = new(setting), int32(i+1)
	}
	r.eachRun(func(slot *int32, from, to int) {
		if *slot > 0 {
			all[*slot-1].setting.add(r.items[from-1].symbol, r.items[to].symbol)
		}
	})
	top := 0.0
	for _, c := range all {
		*c.slot = 0
		freedom := c.setting.freedom() * min(1, neverLast+c.setting.ending()/r.usual.ending())
		if worth := float64(c.cohesion) * freedom * freedom; worth > top && freedom >= leastFreedom {
			best, top, found = c.run, worth, true
		}
	}
	return best, found
}

// gatherLike lets a new type take in the classes and types whose neighbours are like its own,
// and more so than any word's are. A word in no class stays in none.
func (r *reduction) gatherLike(t uint8) {
	own := r.kinds[t].setting // as it began: a type that grew would be ever more like everything
	enough := max(float64(10+r.level)/20, own.overlap(&r.usual)+aboveUsual)
	for s := uint8(rare + 1); s < t; s++ {
		other := &r.kinds[s]
		if other.into != 0 || len(other.words) == 1 || len(other.seen) < leastSupport || own.overlap(&other.setting) < enough {
			continue
		}
		if other.into = t; other.words != nil {
			r.kinds[t].runs = append(r.kinds[t].runs, run{s})
			r.replace(run{s}, t)
			continue
		}
		r.kinds[t].runs, other.runs = append(other.runs, r.kinds[t].runs...), nil
		for _, x := range other.seen {
			r.see(item{t, x.from, x.to})
		}
		for at, x := range r.items {
			if x.symbol == s {
				r.items[at].symbol = t
			}
		}
	}
}
