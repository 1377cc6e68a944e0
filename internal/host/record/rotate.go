package record

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/rtakit/rta/internal/host/store"
)

// wholeSegments is how many past segments keep their routine entries.
const wholeSegments = 16

func (l *Log) segment(number int) string {
	return filepath.Join(l.dir, fmt.Sprintf("%06d.jsonl", number))
}

// past returns the numbers of the rotated segments, oldest first.
func (l *Log) past() (numbers []int, _ error) {
	files, err := os.ReadDir(l.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, f := range files {
		if n, err := strconv.Atoi(strings.TrimSuffix(f.Name(), ".jsonl")); err == nil {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return numbers, nil
}

// rotate retires the current segment, whose lock the caller holds.
func (l *Log) rotate() error {
	numbers, err := l.past()
	if err != nil {
		return err
	}
	next := slices.Max(append(numbers, 0)) + 1
	_ = thin(l.segment(next - wholeSegments)) // failing, it only keeps more than it must
	if err := l.file.Sync(); err != nil {
		return err
	}
	return os.Rename(l.current(), l.segment(next))
}

// thin drops a segment's routine entries and nothing else. So an agent can
// neither fill the disk with free calls nor push out what it did with a grant.
func thin(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var kept []byte
	for line := range bytes.Lines(data) {
		if e, ok := parse(line); !ok || !e.Routine {
			kept = append(kept, line...)
		}
	}
	if len(kept) == 0 {
		return os.Remove(path)
	}
	return store.Replace(path, kept)
}
