package plugin

import (
	"os"
	"strings"
)

// ExpandHome replaces a leading ~ with the home directory. The host has already
// done so for a Path input.
func ExpandHome(path string) string {
	if path != "~" && !strings.HasPrefix(path, "~/") {
		return path
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return path
	}
	return home + path[1:]
}
