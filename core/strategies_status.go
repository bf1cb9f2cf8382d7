package core

import (
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
)

// Status is what every strategy is doing, and how the last reload went.
type Status struct {
	Strategies  []StrategyStatus `json:"strategies"`
	Reloads     int              `json:"reloads"`                // switches to a new config so far
	Reloading   bool             `json:"reloading"`              // a new config is being made ready
	ReloadError string           `json:"reload_error,omitempty"` // why the files as they now stand are not all in use
	Saved       SavedStrategies  `json:"saved"`
}

// StrategyStatus is one strategy's state and record.
type StrategyStatus struct {
	Kind     Kind   `json:"kind"`
	Strategy string `json:"strategy"`
	host.Report
}

// Status starts nothing and does not wait.
func (w *Workbench) Status() Status {
	status := Status{Saved: w.saved}
	for _, kind := range sdk.Kinds() {
		for _, s := range w.config.Strategies(kind) {
			report, _ := w.host.Report(kind, s.Name)
			status.Strategies = append(status.Strategies, StrategyStatus{kind, s.Name, report})
		}
	}
	return status
}
