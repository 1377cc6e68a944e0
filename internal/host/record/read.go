package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"iter"
	"os"
	"slices"
)

// Damaged is the event that stands for a line that cannot be read.
const Damaged = "damaged"

// Backward yields the entries, newest first. The start of a call is left out
// once its end is known.
func (l *Log) Backward() iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		ended := map[string]bool{}
		for data, err := range l.segments() {
			if err != nil {
				yield(Entry{}, err)
				return
			}
			for _, line := range slices.Backward(slices.Collect(bytes.Lines(data))) {
				if e, _ := parse(line); !superseded(e, ended) && !yield(e, nil) {
					return
				}
			}
		}
	}
}

func superseded(e Entry, ended map[string]bool) bool {
	if e.Event == Started {
		defer delete(ended, e.Call)
		return ended[e.Call]
	}
	if e.Call != "" {
		ended[e.Call] = true
	}
	return false
}

func parse(line []byte) (e Entry, ok bool) {
	if json.Unmarshal(line, &e) != nil || e.Version != version {
		return Entry{Event: Damaged}, false
	}
	return e, true
}

// segments yields the contents of each, newest first.
func (l *Log) segments() iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		current, numbers, err := l.snapshot()
		if !yield(current, err) {
			return
		}
		for _, n := range slices.Backward(numbers) {
			if !yield(readSegment(l.segment(n))) {
				return
			}
		}
	}
}

// snapshot tries again after a rotation, which would make it miss or repeat a segment.
func (l *Log) snapshot() (current []byte, past []int, err error) {
	for {
		before, err := l.past()
		if err != nil {
			return nil, nil, err
		}
		current, readErr := readSegment(l.current())
		after, err := l.past()
		if err != nil || slices.Equal(before, after) {
			return current, after, errors.Join(readErr, err)
		}
	}
}

// readSegment leaves out a last line that is unfinished, and so was never acknowledged.
func readSegment(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data[:bytes.LastIndexByte(data, '\n')+1], err
}
