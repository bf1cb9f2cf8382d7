package web

import "reflect"

var (
	Routes       = routes
	DownloadType = reflect.TypeFor[download]()
)

const MaxCalls = maxCalls
