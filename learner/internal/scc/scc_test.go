package scc

import (
	"math/rand/v2"
	"testing"
)

func TestAgainstTransitiveClosure(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		const n = 8
		successors, reaches := make([][]int32, n), [n][n]bool{}
		for range random.IntN(2 * n) {
			v, w := random.IntN(n), random.Int32N(n)
			successors[v], reaches[v][w] = append(successors[v], w), true
		}
		for via := range n {
			for i := range n * n {
				reaches[i/n][i%n] = reaches[i/n][i%n] || reaches[i/n][via] && reaches[via][i%n]
			}
		}
		_, component := Find(successors)
		cyclic := OnCycle(successors)
		for i := range n * n {
			v, w := i/n, i%n
			together := v == w || reaches[v][w] && reaches[w][v]
			if together != (component[v] == component[w]) || reaches[v][w] && component[v] < component[w] || cyclic[v] != reaches[v][v] {
				t.Fatalf("graph %v: components %v, cyclic %v", successors, component, cyclic)
			}
		}
	}
}

func TestLongCycle(t *testing.T) {
	successors := make([][]int32, 100_000)
	for v := range successors {
		successors[v] = []int32{int32((v + 1) % len(successors))}
	}
	if components, _ := Find(successors); len(components) != 1 {
		t.Errorf("%d components, want 1", len(components))
	}
}
