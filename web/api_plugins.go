package web

import "github.com/motjuste/motjuste/core"

type kindsQuery struct {
	Kinds []core.Kind `form:"kind" json:"-"`
}

func pluginRoutes() []route {
	return []route{
		handle("GET /plugins", "List the strategies", func(c *call, in kindsQuery) ([]core.Strategy, error) {
			return c.bench.Strategies(c, in.Kinds...), nil
		}),
		handle("GET /plugins/status", "Give each strategy's state, latency and recent log lines", func(c *call, _ nothing) (core.Status, error) {
			return c.source.Status(), nil
		}),
	}
}
