// Package environ says which environment variables reach a plugin's process.
package environ

import (
	"slices"
	"strings"
)

// Passes reports whether the host hands the named variable on to a plugin.
func Passes(name string) bool {
	switch name {
	case "PATH", "HOME", "TMPDIR", "TZ", "LANG", "SSL_CERT_FILE", "SSL_CERT_DIR":
		return true
	}
	return strings.HasPrefix(name, "LC_")
}

// Filter returns the NAME=value entries of env that pass. The result is never
// nil, which os/exec would take for the whole environment.
func Filter(env []string) []string {
	return slices.DeleteFunc(append([]string{}, env...), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return !Passes(name)
	})
}
