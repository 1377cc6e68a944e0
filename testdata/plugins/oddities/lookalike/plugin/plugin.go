// Package plugin is not the SDK.
package plugin

type Plugin struct{ Name, Summary string }

type Request struct{ DryRun bool }

func (Request) String(string) string { return "" }

func Serve(Plugin) {}
