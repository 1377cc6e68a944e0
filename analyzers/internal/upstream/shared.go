package upstream

import (
	"maps"
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
)

// shared returns the problems with the fields that both SDKs have, as upstream judges them.
func shared(p plugin.Plugin) []plugin.Problem {
	wrapped := map[plugin.ValuePath]bool{}
	problems := plugin.Validate(withLists(p, wrapped))
	for i, problem := range problems {
		if text, ok := strings.CutSuffix(string(problem.Path), "[0]"); ok && wrapped[plugin.ValuePath(text)] {
			problems[i].Path = plugin.ValuePath(text)
		}
		if problem.Rule == ruleUnscopedGrant {
			problems[i].Severity = plugin.SeverityError
		}
	}
	profiles := profileInputs(p)
	return slices.DeleteFunc(problems, func(problem plugin.Problem) bool { return problem.Rule == ruleInputName && profiles[problem.Path] })
}

// profileInputs returns where inputs are named profile. Upstream reserves that name in fewer capabilities than we do.
func profileInputs(p plugin.Plugin) map[plugin.ValuePath]bool {
	paths := map[plugin.ValuePath]bool{}
	for i, c := range p.Capabilities {
		if j := slices.IndexFunc(c.Inputs, func(f plugin.Field) bool { return f.Name == "profile" }); j >= 0 {
			paths[capabilities.Index(i).Field("Inputs").Index(j).Field("Name")] = true
		}
	}
	return paths
}

// withLists returns a copy of p with a list for each string that stands for one, and adds the paths of those to wrapped.
func withLists(p plugin.Plugin, wrapped map[plugin.ValuePath]bool) plugin.Plugin {
	wrap := func(f plugin.Field, value any, at plugin.ValuePath) any {
		list, ok := asList(f, value)
		if !ok {
			return value
		}
		wrapped[at] = true
		return list
	}
	p.Capabilities = slices.Clone(p.Capabilities)
	for i := range p.Capabilities {
		c, at := &p.Capabilities[i], capabilities.Index(i)
		c.Inputs, c.Examples = slices.Clone(c.Inputs), slices.Clone(c.Examples)
		for j, f := range c.Inputs {
			c.Inputs[j].Default = wrap(f, f.Default, at.Field("Inputs").Index(j).Field("Default"))
		}
		for j, e := range c.Examples {
			c.Examples[j].Inputs = maps.Clone(e.Inputs)
			for name, value := range e.Inputs {
				f, _ := c.Input(name)
				c.Examples[j].Inputs[name] = wrap(f, value, at.Field("Examples").Index(j).Field("Inputs").Key(name))
			}
		}
	}
	return p
}

// asList returns the list that one string stands for, as the value of a list input.
func asList(f plugin.Field, value any) (list []string, ok bool) {
	text, ok := value.(string)
	if ok = ok && f.Type.Repeatable(); ok && text != "" {
		list = []string{text}
	}
	return list, ok
}
