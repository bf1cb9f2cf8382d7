package web

func collectionRoutes() []route {
	return []route{}
}
