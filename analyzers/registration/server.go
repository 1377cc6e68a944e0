package registration

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/sdk/plugin"
)

// maxToolName is what the models' own interfaces take. The protocol allows 128.
const maxToolName = 64

var toolName = regexp.MustCompile(`^[A-Za-z0-9_./-]+$`)

// validateServer holds the texts of an MCP server to those of a plugin's rules that protect any reader.
func validateServer(d *decl.Declaration) []plugin.Problem {
	var problems []plugin.Problem
	for i, c := range d.Plugin.Capabilities {
		at := decl.Capability(i)
		found := slices.Concat(nameProblems(at.Field("ID"), c.ID), hiddenText(at.Field("Summary"), "the title", c.Summary), hiddenText(at.Field("Description"), "the description", c.Description))
		for j, f := range c.Inputs {
			at, parameter := at.Field("Inputs").Index(j), "parameter "+strconv.Quote(f.Name)
			found = slices.Concat(found, hiddenText(at.Field("Name"), "the name of "+parameter, f.Name), hiddenText(at.Field("Help"), "the description of "+parameter, f.Help))
			for k, option := range f.Options {
				found = append(found, hiddenText(at.Field("Options").Index(k), "a value of "+parameter, option)...)
			}
		}
		for _, p := range found {
			p.Capability = c.ID
			problems = append(problems, p)
		}
	}
	return problems
}

func nameProblems(at plugin.ValuePath, name string) []plugin.Problem {
	problem := plugin.Problem{Rule: "registration/id", Severity: plugin.SeverityError, Path: at}
	switch hidden := hiddenText(at, "the name", name); {
	case hidden != nil:
		return hidden
	case len(name) > maxToolName:
		problem.Message = fmt.Sprintf("the name is %d bytes, over the limit of %d that clients set: shorten it", len(name), maxToolName)
	case !toolName.MatchString(name):
		problem.Message = "clients refuse this name: use letters, digits, underscores, dashes and dots"
	default:
		return nil
	}
	return []plugin.Problem{problem}
}

// hiddenText returns the control, bidirectional and invisible characters that a plugin's description could not hold.
func hiddenText(at plugin.ValuePath, subject, text string) (problems []plugin.Problem) {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return nil
	}
	for _, p := range plugin.Validate(plugin.Plugin{Capabilities: []plugin.Capability{{Description: text}}}) {
		if slices.Contains([]string{"registration/control", "registration/bidi", "registration/invisible"}, p.Rule) {
			p.Path, p.Message = at, strings.Replace(p.Message, "the description", subject, 1)
			problems = append(problems, p)
		}
	}
	return problems
}
