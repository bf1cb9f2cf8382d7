package web

import (
	"github.com/gin-gonic/gin"

	"github.com/motjuste/motjuste/core"
)

func addRelationTools(*gin.RouterGroup, *core.Workbench) {}
