// Command lookalike uses packages that only share the SDK's names.
package main

import "example.com/oddities/lookalike/plugin"

func main() {
	plugin.Serve(plugin.Plugin{Name: "Not A Name", Summary: "raise --limit"}) // silent: registration spelling sentences coverage
}

func handle(req plugin.Request) string { return "raise --limit" + req.String("none") }
