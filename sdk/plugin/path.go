package plugin

import (
	"strconv"
	"strings"
)

// ValuePath locates a value in a Plugin the way Go would select it:
//
//	Capabilities[2].Inputs[0].Help
//	Capabilities[2].Examples[0].Inputs["limit"]
//
// In a Problem's Basis, [*] stands for every element or key.
type ValuePath string

// Field selects a member of the struct at p. The empty path is the Plugin.
func (p ValuePath) Field(name string) ValuePath {
	if p == "" {
		return ValuePath(name)
	}
	return p + "." + ValuePath(name)
}

// Index selects an element of the list at p.
func (p ValuePath) Index(i int) ValuePath { return p + "[" + ValuePath(strconv.Itoa(i)) + "]" }

// Key selects an entry of the map at p.
func (p ValuePath) Key(key string) ValuePath { return p + "[" + ValuePath(strconv.Quote(key)) + "]" }

// Every selects all elements or entries at p.
func (p ValuePath) Every() ValuePath { return p + "[*]" }

// Overlaps reports whether p and q locate the same value, or one lies within the other.
func (p ValuePath) Overlaps(q ValuePath) bool {
	for p != "" && q != "" {
		var a, b ValuePath
		a, p = p.step()
		b, q = q.step()
		if a != b && a != "[*]" && b != "[*]" {
			return false
		}
	}
	return true
}

// step splits off the first selector.
func (p ValuePath) step() (first, rest ValuePath) {
	if key, err := strconv.QuotedPrefix(string(p[1:])); p[0] == '[' && err == nil {
		end := min(len(p), len(key)+len("[]"))
		return p[:end], p[end:]
	}
	if i := strings.IndexAny(string(p[1:]), ".["); i >= 0 {
		return p[:i+1], p[i+1:]
	}
	return p, ""
}
