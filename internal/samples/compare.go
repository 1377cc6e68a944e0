package samples

import (
	"fmt"
	"slices"
	"strings"
)

// Finding is what a driver reported.
type Finding struct {
	Kind         Kind // Error or Note
	Rule         string
	Capabilities []string
	// File is relative to the sample.
	File string
	Line int
	// Text is what the finding's range decodes to.
	Text    string
	Message string
}

func (f Finding) String() string {
	return fmt.Sprintf("%s:%d: %s (%s)", f.File, f.Line, f.Message, f.Rule)
}

// Compare returns a line for each marker that is not met, and for each error that no marker asks for.
func (s Sample) Compare(findings []Finding) (problems []string) {
	for _, m := range s.Markers {
		at := slices.IndexFunc(findings, m.matches)
		if m.Kind == Silent && at >= 0 {
			problems = append(problems, fmt.Sprintf("should be silent: %v", findings[at]))
		} else if m.Kind != Silent && at < 0 {
			problems = append(problems, fmt.Sprintf("missed: %v", m))
		}
	}
	for _, f := range findings {
		if f.Kind == Error && !s.justifies(f) {
			problems = append(problems, fmt.Sprintf("false error: %v", f))
		}
	}
	return problems
}

// justifies reports whether markers ask for an error. One about what a handler does accuses each capability it lists.
func (s Sample) justifies(f Finding) bool {
	accused := [][]string{f.Capabilities}
	if len(f.Capabilities) > 0 && (under(f.Rule, "dryrun") || under(f.Rule, "safety")) {
		accused = slices.Collect(slices.Chunk(f.Capabilities, 1))
	}
	for _, f.Capabilities = range accused {
		if !slices.ContainsFunc(s.Markers, func(m Marker) bool { return m.Kind == Error && m.matches(f) }) {
			return false
		}
	}
	return true
}

func (m Marker) matches(f Finding) bool {
	if m.Kind != Silent && m.Kind != f.Kind || !under(f.Rule, m.Rule) || m.Text != "" && m.Text != f.Text {
		return false
	}
	if m.Capability != "" {
		return slices.Contains(f.Capabilities, m.Capability)
	}
	return m.File == f.File && m.Line == f.Line
}

func under(rule, name string) bool { return rule == name || strings.HasPrefix(rule, name+"/") }
