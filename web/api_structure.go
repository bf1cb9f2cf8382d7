package web

func structureRoutes() []route {
	return []route{}
}
