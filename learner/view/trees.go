package view

func treesRoutes(*Page) routes { return routes{} }
