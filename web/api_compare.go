package web

func compareRoutes() []route {
	return []route{}
}
