package diskcache

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Each shard has its own allowance, so that a write never has to survey the whole cache.
const (
	shards     = 32
	shardBytes = 8 << 20
	// leastBytes is what the smallest entry counts for, which keeps a shard quick to list.
	leastBytes = 64 << 10
	// prefix marks the files that are ours to delete.
	prefix = "rtavet-"
)

// trim removes the least recently used entries of a shard that is over its allowance.
func trim(shard string) {
	entries := entriesOf(shard)
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for i, entry := range entries {
		if total += max(entry.Size(), leastBytes); total > shardBytes && i > 0 {
			_ = os.Remove(filepath.Join(shard, entry.Name())) // another run may have been first
		}
	}
}

func entriesOf(shard string) []fs.FileInfo {
	files, _ := os.ReadDir(shard) // what cannot be listed cannot be trimmed
	var entries []fs.FileInfo
	for _, file := range files {
		if info, err := file.Info(); err == nil && strings.HasPrefix(file.Name(), prefix) {
			entries = append(entries, info)
		}
	}
	return entries
}
