// Package generate derives awkward inputs from a capability's declaration, and shrinks one that fails.
package generate

import (
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
)

// mixtures is how many cases vary several inputs at once.
const mixtures = 24

// Case holds the inputs in which a call differs from the test's own.
type Case map[string]any

// Over returns the inputs of the call.
func (c Case) Over(given map[string]any) map[string]any {
	inputs := map[string]any{}
	maps.Copy(inputs, given)
	maps.Copy(inputs, c)
	return inputs
}

// Generator makes the cases of one capability.
type Generator struct {
	plugin.Capability
	// Dir is where generated paths lie.
	Dir string
}

// Fields returns the inputs that are varied.
func (g Generator) Fields() []plugin.Field {
	return slices.DeleteFunc(slices.Clone(g.AllInputs()), func(f plugin.Field) bool { return !Varies(f) })
}

// Cases returns the same list on every run: each value of each input alone, and then seeded mixtures.
func (g Generator) Cases() []Case {
	cases, fields := g.Singles(), g.Fields()
	if len(fields) < 2 {
		return cases
	}
	random, singles := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(g.ID))), 0)), g.columns()
	for range mixtures {
		mixture := Case{}
		for _, column := range singles {
			if len(column) > 0 && random.IntN(4) > 0 {
				maps.Copy(mixture, column[random.IntN(len(column))])
			}
		}
		cases = append(cases, mixture)
	}
	return cases
}

// Singles returns the cases that vary one input. The inputs take turns.
func (g Generator) Singles() (cases []Case) {
	columns := g.columns()
	for rank, more := 0, true; more; rank++ {
		more = false
		for _, column := range columns {
			if rank < len(column) {
				cases, more = append(cases, column[rank]), true
			}
		}
	}
	return cases
}

func (g Generator) columns() (columns [][]Case) {
	for _, f := range g.Fields() {
		var column []Case
		for _, value := range g.values(f) {
			column = append(column, Case{f.Name: value})
		}
		columns = append(columns, column)
	}
	return columns
}

// Plain returns unremarkable values for inputs that a call must have.
func (g Generator) Plain(fields []plugin.Field) Case {
	c := Case{}
	for _, f := range fields {
		for _, candidate := range append([]any{input.Text("1"), "1s"}, g.candidates(f)...) {
			if value, ok := accept(f, candidate); ok {
				c[f.Name] = value
				break
			}
		}
	}
	return c
}
