// Package corrected words its hints for every reader.
package corrected

import "github.com/rtakit/rta/sdk/plugin"

func hints(s plugin.Surface, yard string) []string {
	return []string{
		"look in " + yard + " with `rta doctor`",
		s.CapabilityName("hive.feed"),
	}
}
