package main

import (
	"testing"

	"github.com/rtakit/rta/sdktest"
)

func inputs(string) map[string]map[string]any {
	all := map[string]map[string]any{}
	for _, c := range Plugin().Capabilities {
		all[c.ID] = map[string]any{"endpoint": offline}
		if _, ok := c.Input("name"); ok {
			all[c.ID]["name"] = "sample"
		}
	}
	return all
}

func TestConformance(t *testing.T) { sdktest.Check(t, Plugin(), sdktest.WithInputs(inputs)) }
