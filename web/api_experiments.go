package web

func experimentRoutes() []route {
	return []route{}
}
