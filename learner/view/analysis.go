package view

func analysisRoutes(*Page) routes { return routes{} }
