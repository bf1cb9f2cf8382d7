package web

func wordRoutes() []route {
	return []route{}
}
