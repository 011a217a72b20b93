package view

func matrixRoutes(*Page) routes { return routes{} }
