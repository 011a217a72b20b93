package bitset_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"emile.example/emile-playground/learner/internal/bitset"
	"emile.example/emile-playground/learner/internal/testkit"
)

func TestAgainstLists(t *testing.T) {
	testkit.Check(t, 300, func(t *rapid.T) {
		draw := func() (*bitset.BitSet, []uint) {
			set, list := bitset.New(rapid.UintMax(100).Draw(t, "room")), rapid.SliceOf(rapid.UintMax(200)).Draw(t, "members")
			for _, i := range list {
				set.Set(i)
			}
			return set, list
		}
		a, as := draw()
		b, bs := draw()
		union, both, only := a.Clone(), a.Clone(), a.Clone()
		union.InPlaceUnion(b)
		both.InPlaceIntersection(b)
		only.InPlaceDifference(b)
		superset, members := true, []uint(nil)
		for i := range uint(260) {
			inA, inB := slices.Contains(as, i), slices.Contains(bs, i)
			if union.Test(i) != (inA || inB) || both.Test(i) != (inA && inB) || only.Test(i) != (inA && !inB) {
				t.Fatalf("wrong about %d", i)
			}
			if superset = superset && (inA || !inB); inA {
				members = append(members, i)
			}
		}
		if a.IsSuperSet(b) != superset || !slices.Equal(slices.Collect(a.EachSet()), members) {
			t.Fatal("wrong members or inclusion")
		}
	})
}
