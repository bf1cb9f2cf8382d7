package web

import (
	"github.com/gin-gonic/gin"

	"github.com/motjuste/motjuste/core"
)

func addWordTools(*gin.RouterGroup, *core.Workbench) {}
