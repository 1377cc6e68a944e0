package plugin

import (
	"os"
	"strings"
)

// ExpandHome replaces a leading ~ with the home directory. A Path input from a
// config file, the TUI or a quoted word has met no shell that would do so.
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
