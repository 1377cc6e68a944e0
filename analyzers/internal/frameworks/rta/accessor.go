package rta

import (
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
)

// Accessors returns the methods of Request that can read an input of type t, the natural one first.
func Accessors(t plugin.FieldType) []string {
	switch t {
	case plugin.String, plugin.Text, plugin.Path, plugin.Secret:
		return []string{"String", "StringSlice"}
	case plugin.Duration:
		return []string{"Duration", "String", "StringSlice"}
	case plugin.StringSlice, plugin.SecretSlice:
		return []string{"StringSlice"}
	case plugin.Int:
		return []string{"Int", "Float"}
	case plugin.Float:
		return []string{"Float"}
	case plugin.Bool:
		return []string{"Bool"}
	}
	return nil
}

// satisfies lets any accessor read a type that registration refuses, which is reported there.
func satisfies(t plugin.FieldType, accessor string) bool {
	return Accessors(t) == nil || slices.Contains(Accessors(t), accessor)
}
