package external

import (
	"slices"
	"strings"
)

// IsOwn reports whether a path's text is under Scratch, and does not climb out of it.
func IsOwn(path string) bool {
	return strings.HasPrefix(path, Scratch) && !slices.Contains(strings.Split(path, "/"), "..")
}
