// Package scc finds the strongly connected components of a directed graph.
//
// This is Tarjan's (1972) algorithm with a stack of its own in place of recursion, since a
// grammar's chains can be longer than a browser's call stack. Time is linear in the graph.
package scc

import "slices"

// A Component is a largest set of vertices that all reach each other.
type Component struct {
	Vertices []int32
	Cyclic   bool // a path of one edge or more leads from each vertex back to itself
}

// Find returns the components, each after all that it reaches, and each vertex's index among them.
// Edges lead from v to each of successors[v].
func Find(successors [][]int32) (components []Component, componentOf []int32) {
	n := len(successors)
	s := search{
		successors: successors, order: make([]int32, 0, n), componentOf: slices.Repeat([]int32{-1}, n),
		place: make([]int32, n), low: make([]int32, n),
	}
	for v := range int32(n) {
		if s.place[v] == 0 {
			s.explore(v)
		}
	}
	return s.components, s.componentOf
}

// OnCycle reports for each vertex whether a path of one edge or more leads back to it.
func OnCycle(successors [][]int32) []bool {
	components, componentOf := Find(successors)
	cyclic := make([]bool, len(successors))
	for v, c := range componentOf {
		cyclic[v] = components[c].Cyclic
	}
	return cyclic
}

type search struct {
	successors  [][]int32
	open        []int32 // visited vertices that have no component yet
	place, low  []int32 // a vertex's place in open, from 1, and the lowest place it reaches
	path        []frame
	order       []int32 // backs the Vertices of all components
	components  []Component
	componentOf []int32
}

type frame struct{ vertex, edge int32 }

func (s *search) explore(root int32) {
	s.enter(root)
	for len(s.path) > 0 {
		top := &s.path[len(s.path)-1]
		v := top.vertex
		if int(top.edge) == len(s.successors[v]) {
			s.leave(v)
			continue
		}
		w := s.successors[v][top.edge]
		if s.place[w] == 0 {
			s.enter(w) // the edge is looked at again once w is done
			continue
		}
		if s.componentOf[w] < 0 {
			s.low[v] = min(s.low[v], s.low[w])
		}
		top.edge++
	}
}

func (s *search) enter(v int32) {
	s.open = append(s.open, v)
	s.place[v], s.low[v] = int32(len(s.open)), int32(len(s.open))
	s.path = append(s.path, frame{vertex: v})
}

func (s *search) leave(v int32) {
	s.path = s.path[:len(s.path)-1]
	if s.low[v] < s.place[v] {
		return
	}
	first := len(s.order)
	s.order = append(s.order, s.open[s.place[v]-1:]...)
	s.open = s.open[:s.place[v]-1]
	vertices := slices.Clip(s.order[first:])
	for _, w := range vertices {
		s.componentOf[w] = int32(len(s.components))
	}
	s.components = append(s.components, Component{vertices, len(vertices) > 1 || slices.Contains(s.successors[v], v)})
}
