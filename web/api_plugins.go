package web

import "github.com/motjuste/motjuste/core"

type kindsQuery struct {
	Kinds []core.Kind `form:"kind" json:"-"`
}

type strategyPath struct {
	Kind core.Kind `uri:"kind" json:"-"`
	Name string    `uri:"name" json:"-"`
}

type strategyTable struct {
	TOML string `json:"toml"`
}

func pluginRoutes() []route {
	return []route{
		handle("GET /plugins", "List the strategies", func(c *call, in kindsQuery) ([]core.Strategy, error) {
			return c.bench.Strategies(c, in.Kinds...), nil
		}),
		handle("GET /plugins/status", "Give each strategy's state, latency and recent log lines", func(c *call, _ nothing) (core.Status, error) {
			return c.source.Status(), nil
		}),
		handle("GET /plugins/saved", "List the saved strategies, with any that no longer fit the config", func(c *call, _ nothing) (core.SavedStrategies, error) {
			return c.source.Status().Saved, nil
		}),
		handle("POST /plugins/saved", "Save a clone of a strategy under a new name", func(c *call, in core.SavedStrategy) (nothing, error) {
			return nothing{}, c.bench.SaveStrategy(c, in)
		}).reloading(),
		handle("DELETE /plugins/saved/:kind/:name", "Delete a saved strategy", func(c *call, in strategyPath) (nothing, error) {
			return nothing{}, c.bench.DeleteStrategy(c, in.Kind, in.Name)
		}).reloading(),
		handle("POST /plugins/toml", "Write a clone of a strategy as a table for a config file", func(c *call, in core.SavedStrategy) (strategyTable, error) {
			table, err := c.bench.StrategyTOML(c, in)
			return strategyTable{table}, err
		}),
	}
}
