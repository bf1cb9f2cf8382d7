package web

import (
	"github.com/gin-gonic/gin"

	"github.com/motjuste/motjuste/core"
)

func addTextTools(*gin.RouterGroup, *core.Workbench) {}
