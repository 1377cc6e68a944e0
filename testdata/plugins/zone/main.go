// Command zone is a correct plugin for a DNS provider's REST API. It declares
// through a builder, and its handlers are methods behind middleware.
package main

import (
	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/zone/declare"
)

// version is set by the linker in a release.
var version = "devel"

func main() { sdk.Serve(newPlugin()) }

func newPlugin() plugin.Plugin {
	s := &service{ids: map[string]string{}}
	set := declare.New("zone", "Domains and DNS records at a hosted DNS provider").
		Version(version).
		Shared(connection()...).
		Use(explainErrors, withDeadline)
	for _, group := range []func(*declare.Set){s.domains, s.records, s.files, s.keys, s.tools} {
		group(set)
	}
	return set.Plugin()
}
