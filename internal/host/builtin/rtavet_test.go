package builtin_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/internal/expect"
)

func TestRtavet(t *testing.T) {
	t.Parallel()
	report, err := driver.Check(t.Context(), driver.Config{Dir: "."}, "./...")
	expect.NoError(t, err)
	for _, f := range report.Findings {
		t.Errorf("%s: %s (%s)", f.Position, f.Message, f.Rule)
	}
	var resolved []string
	for _, p := range report.Plugins {
		if p.Capabilities > 0 && p.Resolved == p.Capabilities {
			resolved = append(resolved, p.Name)
		}
	}
	if diff := cmp.Diff([]string{"agent", "audit", "fs", "git", "grant", "keys", "kv", "lock", "net", "sys"}, resolved); diff != "" {
		t.Errorf("the built-ins that rtavet read in full (-want +got):\n%s", diff)
	}
}
