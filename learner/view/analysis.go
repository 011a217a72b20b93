package view

// analysisRoutes measure what was learned against the target grammar.
func analysisRoutes(p *Page) routes {
	e, c := &evaluator{Page: p}, &comparer{Page: p}
	return routes{"evaluation": ofRun(p, e.evaluation), "comparison": handle(c.comparison)}
}
