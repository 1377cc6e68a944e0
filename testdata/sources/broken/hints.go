// Package broken words two hints wrongly.
package broken

import "github.com/rtakit/rta/sdk/plugin"

func hints(s plugin.Surface, yard string) []string {
	return []string{
		"look in " + yard + " with --all",
		s.CapabilityName("hive.fed"),
	}
}
