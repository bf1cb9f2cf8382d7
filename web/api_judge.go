package web

func judgeRoutes() []route {
	return []route{}
}
