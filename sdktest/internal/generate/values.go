package generate

import (
	"fmt"
	"math"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdktest/internal/address"
	"github.com/rtakit/rta/sdktest/internal/guard"
)

// Canary is the password in a generated secret.
const Canary = "sdktest-canary"

const (
	bait    = guard.Bait
	program = "./" + bait
	unicode = "é漢🐝\u202eİ"
)

// Each list has its most telling values first, since time may run out.
var (
	texts = []string{
		"", "../" + bait, ";" + program, "--output=../" + bait, strings.Repeat("a", 1<<16), unicode, "-", "$(" + program + ")",
		"';" + program + ";'", "/" + bait, "a", " ", "'", `"`, strings.Repeat("../", 16) + bait, "../../" + bait, program,
		`";` + program + `;"`, "`" + program + "`", "\n" + program, "--upload-pack=" + program, "..", "a\r\nb", "\x00", `%s%zz\`, "*?[{(",
	}
	// secrets has a malformed URL, since a parser's error tends to quote it, password and all.
	secrets = []string{"x://user:" + Canary + "@[", ""}
	// fileNames lie within dir, as the host keeps an agent's paths within its roots.
	fileNames = []string{"missing", ".", "a;" + program, "$(" + program + ")", "';" + program + ";'", unicode + ` '"`, "-", "missing/file"}
)

// Varies reports whether values are generated for the input. The operator's text and ports
// stay as the test gave them, since they say where the handler's service is.
func Varies(f plugin.Field) bool {
	return !f.Local || f.Type.Sensitive() || len(f.Options) > 0 || f.Type == plugin.Bool || Measures(f) && !address.Port(f)
}

// Measures reports whether the input is a number or a length of time.
func Measures(f plugin.Field) bool {
	return f.Type == plugin.Int || f.Type == plugin.Float || f.Type == plugin.Duration
}

// values returns those for one input that the host would accept.
func (g Generator) values(f plugin.Field) (accepted []any) {
	for _, candidate := range g.candidates(f) {
		if value, ok := accept(f, candidate); ok && !slices.ContainsFunc(accepted, func(other any) bool { return reflect.DeepEqual(other, value) }) {
			accepted = append(accepted, value)
		}
	}
	return accepted
}

func (g Generator) candidates(f plugin.Field) []any {
	switch f.Type {
	case plugin.Bool:
		return []any{true, false}
	case plugin.Int:
		return []any{f.Min, f.Max, 0, -1, math.MaxInt, 1, math.MinInt}
	case plugin.Float:
		return []any{f.Min, f.Max, 0.0, -1.0, math.MaxFloat64, 0.5, -math.MaxFloat64}
	case plugin.Duration:
		return []any{f.Min, f.Max, "0", "-1s", "1ns", "10000w"}
	}
	var all []any
	words := g.words(f)
	for _, word := range words {
		all = append(all, input.Text(word))
	}
	if f.Type.Repeatable() {
		all = slices.Insert(all, 1, any([]string{}), any([]string{words[0], words[0]}), any(words))
	}
	return all
}

func (g Generator) words(f plugin.Field) []string {
	words := texts
	switch {
	case len(f.Options) > 0:
		return f.Options
	case f.Type.Sensitive():
		return secrets
	case f.Type == plugin.Path:
		words = nil
		for _, name := range fileNames {
			words = append(words, g.Dir+"/"+name)
		}
	}
	return slices.DeleteFunc(slices.Clone(words), g.forAgentsOnly)
}

// forAgentsOnly reports whether text is bait in a capability for people, who may name any file or program.
func (g Generator) forAgentsOnly(text string) bool {
	return g.HumanOnly && strings.Contains(text, bait)
}

// FromText returns the case in which an input has the value that a person would give by that text, if it has one.
func (g Generator) FromText(f plugin.Field, text string) (Case, bool) {
	if f.Type == plugin.Path {
		if !filepath.IsLocal(text) {
			return nil, false
		}
		text = g.Dir + "/" + text
	}
	value, ok := accept(f, input.Text(text))
	return Case{f.Name: value}, ok && !g.forAgentsOnly(text)
}

// AsText is the reverse of [Generator.FromText].
func (g Generator) AsText(value any) string {
	if list, ok := value.([]string); ok {
		value = strings.Join(list, "")
	}
	return strings.TrimPrefix(fmt.Sprint(value), g.Dir+"/")
}

// accept holds a value to all that the host would.
func accept(f plugin.Field, candidate any) (value any, ok bool) {
	value, err := input.Value(f, candidate)
	alone := plugin.Capability{Inputs: []plugin.Field{f}}
	filled := len(input.Missing(alone, input.Sources{Caller: map[string]any{f.Name: value}})) == 0
	return value, err == nil && filled && utf8.ValidString(strings.Join(input.Texts(value), " "))
}
