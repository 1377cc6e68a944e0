package main

import "os/exec"

// No handler leads to this file, whose texts go to a program by several ways.

func returned() string { return "ls --long" }

func runReturned() { _ = exec.Command("sh", "-c", returned()) }

func runComposed(compose func() string) { _ = exec.Command("sh", "-c", compose()) }

func handsOnFunction() { runComposed(func() string { return "free --mega" }) }

type uptime struct{}

func (uptime) script() string { return "uptime --pretty" }

func runAsserted(v any) { _ = exec.Command("sh", "-c", v.(interface{ script() string }).script()) }

func handsOnValue() { runAsserted(uptime{}) }

func shownOnly() string { return "try --verbose next" } // want `"--verbose" is a flag`

// A handler shows this one.
func shownAndRun() string { return "push --data" } // want `"--data" is a flag`

func runShown() { _ = exec.Command("sh", "-c", shownAndRun()) }

// These come last, since they have every function tried.

var scripts = map[string]string{"sizes": "du --summarize"}

func runStored() { _ = exec.Command("sh", "-c", scripts["sizes"]) }

var composers = []func() string{func() string { return "df --human-readable" }}

func runStoredFunction() { _ = exec.Command("sh", "-c", composers[0]()) }
