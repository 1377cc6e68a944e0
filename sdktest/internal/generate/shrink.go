package generate

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
)

// Shrink returns a case that still fails, with no input to spare and none that can be made smaller by one step.
func (g Generator) Shrink(c Case, fails func(Case) bool) Case {
	c = maps.Clone(c)
	for _, name := range slices.Sorted(maps.Keys(c)) {
		fewer := maps.Clone(c)
		if delete(fewer, name); len(fewer) > 0 && fails(fewer) {
			c = fewer
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c)) {
		f, _ := g.Input(name)
		c[name] = g.shrinkValue(f, c[name], func(candidate any) bool {
			value, ok := accept(f, candidate)
			return ok && fails(Case{name: value}.Over(c))
		})
	}
	return c
}

func (g Generator) shrinkValue(f plugin.Field, value any, fails func(any) bool) any {
	switch value := value.(type) {
	case int:
		return shrinkInt(value, func(n int) bool { return fails(n) })
	case []string:
		list := shrinkList(value, func(list []string) bool { return fails(list) })
		for i := range list {
			list[i] = shrinkText(list[i], func(text string) bool { return fails(slices.Replace(slices.Clone(list), i, i+1, text)) })
		}
		return list
	case string:
		if name, inDir := strings.CutPrefix(value, g.Dir+"/"); inDir {
			return g.Dir + "/" + shrinkText(name, func(name string) bool { return filepath.IsLocal(name) && fails(g.Dir+"/"+name) })
		} else if f.Type != plugin.Duration {
			return shrinkText(value, func(text string) bool { return fails(text) })
		}
	}
	return value
}

// shrinkInt bisects towards 0.
func shrinkInt(failing int, fails func(int) bool) int {
	if failing == 0 || fails(0) {
		return 0
	}
	for passing := 0; ; {
		switch middle := passing + (failing-passing)/2; {
		case middle == passing:
			return failing
		case fails(middle):
			failing = middle
		default:
			passing = middle
		}
	}
}

func shrinkText(text string, fails func(string) bool) string {
	passes := map[string]bool{} // In a run of one letter, every cut of one size gives the same text.
	return string(shrinkList([]rune(text), func(runes []rune) bool {
		candidate := string(runes)
		passes[candidate] = passes[candidate] || !fails(candidate)
		return !passes[candidate]
	}))
}

// shrinkList cuts out ever smaller chunks, at a bounded number of places for each size.
func shrinkList[T any](list []T, fails func([]T) bool) []T {
	const places = 128
	list = slices.Clone(list)
	for size := len(list); size > 0; size /= 2 {
		for at := 0; at+size <= len(list) && at < places*size; {
			if shorter := slices.Concat(list[:at], list[at+size:]); fails(shorter) {
				list = shorter
			} else {
				at += size
			}
		}
	}
	return list
}
