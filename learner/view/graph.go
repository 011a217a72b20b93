package view

func graphRoutes(*Page) routes { return routes{} }
