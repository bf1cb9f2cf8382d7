package web

func documentRoutes() []route {
	return []route{}
}
