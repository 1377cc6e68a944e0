// Package base is the far end of a chain of three packages.
package base

import "os"

// About has a mistake that only the plugin which uses it can report.
func About(thing string) string { return "Every " + thing + " goes with --all." }

// Erase removes a file, unless it is told not to.
func Erase(name string, pretend bool) error {
	if pretend {
		return nil
	}
	return os.Remove(name)
}
