package guess

import (
	"emile.example/emile-playground/learner/guided/draft"
	"emile.example/emile-playground/learner/guided/tuning"
)

// Oddness is that part of a sentence's surprise which speaks against it outright: neighbours that
// are overdue or have led to a no, and parted partners. The evidence must not have the sentence.
func Oddness(e Evidence, sentence draft.Form) (oddness int) {
	u := newUsage(e)
	p := u.classes.pattern(nil, sentence)
	if u.tokens == 0 || !p.complete() {
		return 0
	}
	for at := range p[1:] {
		if pair := p[at : at+2]; !u.has(pair...) {
			oddness += tuning.Overdue*u.overdue(u.count(pair[0]), u.count(pair[1]), e.Rarity) + tuning.LikeBlamed*min(whole, u.blame[pair.key()])
		}
	}
	return (oddness + tuning.Parted*is(e.Partners.Parts(sentence))) / whole
}
