package output

import (
	"fmt"
	"strings"
	"unicode/utf16"
)

// lineHashes returns the primaryLocationLineHash of each line of a file, by which GitHub follows an alert from
// commit to commit. GitHub's upload action works out the same values, and warns about any other.
//
// The hash is a polynomial over the 100 UTF-16 units from the line's start on, less blanks. A count tells equal ones apart.
func lineHashes(text string) []string {
	const window, base, endOfFile = 100, 37, 0xFFFF
	units := utf16.Encode([]rune(strings.NewReplacer("\r\n", "\n", "\r", "\n", " ", "", "\t", "").Replace(text)))
	last := len(units)
	units = append(append(units, endOfFile), make([]uint16, window)...)
	var hashes []string
	seen := map[uint64]int{}
	for start := range last + 1 {
		if start > 0 && units[start-1] != '\n' {
			continue
		}
		var hash uint64
		for _, unit := range units[start : start+window] {
			hash = hash*base + uint64(unit)
		}
		seen[hash]++
		hashes = append(hashes, fmt.Sprintf("%x:%d", hash, seen[hash]))
	}
	return hashes
}
