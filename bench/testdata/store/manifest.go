package main

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// entry is a manifest or a part of one: a text, or a group of entries.
type entry struct {
	text    string
	members []entry
}

func readEntry(r *bufio.Reader) (entry, error) {
	line, err := r.ReadString('\n')
	if err != nil {
		return entry{}, err
	}
	kind, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	if kind == "word" {
		return entry{text: rest}, nil
	}
	n, err := strconv.Atoi(rest)
	if err != nil || n < 0 || n > 1<<20 {
		return entry{}, fmt.Errorf("%q has no usable length", line)
	}
	switch kind {
	case "blob":
		blob := make([]byte, n)
		_, err := io.ReadFull(r, blob)
		return entry{text: string(blob)}, err
	case "group":
		var group entry
		for range n {
			member, err := readEntry(r)
			if err != nil {
				return entry{}, err
			}
			group.members = append(group.members, member)
		}
		return group, nil
	}
	return entry{}, fmt.Errorf("%q is no kind of entry", kind)
}

func (e entry) rows(path string) [][]string {
	if len(e.members) == 0 {
		return [][]string{{path, e.text}}
	}
	var rows [][]string
	for i, member := range e.members {
		rows = append(rows, member.rows(path+"/"+strconv.Itoa(i))...)
	}
	return rows
}
