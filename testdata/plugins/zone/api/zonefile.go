package api

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// ParseZone reads a zone file in which every line has all five columns.
func ParseZone(r io.Reader) ([]Record, error) {
	byKey := map[string]Record{}
	lines := bufio.NewScanner(r)
	for n := 1; lines.Scan(); n++ {
		columns := strings.Fields(lines.Text())
		if len(columns) == 0 || strings.HasPrefix(columns[0], ";") {
			continue
		}
		if len(columns) < 5 || columns[2] != "IN" {
			return nil, fmt.Errorf("line %d: want a name, a TTL, IN, a type and a value", n)
		}
		ttl, err := strconv.Atoi(columns[1])
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", n, err)
		}
		record := Record{Name: columns[0], Type: columns[3], TTL: ttl}
		record.Values = append(byKey[record.Key()].Values, strings.Join(columns[4:], " "))
		byKey[record.Key()] = record
	}
	return slices.SortedFunc(maps.Values(byKey), func(a, b Record) int { return cmp.Compare(a.Key(), b.Key()) }), lines.Err()
}

// WriteZone writes records as ParseZone reads them.
func WriteZone(w io.Writer, records []Record) error {
	out := bufio.NewWriter(w)
	for _, r := range records {
		for line := range r.Lines() {
			fmt.Fprintln(out, line)
		}
	}
	return out.Flush()
}
