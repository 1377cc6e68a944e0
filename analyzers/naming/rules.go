package naming

import (
	"fmt"
	"maps"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/sdk/plugin"
)

// judge returns an empty message if the name is right, or cannot be judged.
func (c catalogue) judge(u *use) (check.Rule, string) {
	if u.ID == "" {
		return c.judgeSetting(u)
	}
	i, declared := c.index[u.ID]
	switch {
	case declared && u.Input != "":
		return c.judgeInput(u, i)
	case declared || u.Input != "" || plugin.Namespace(u.ID) != c.Plugin.Name || !c.Known("Name", decl.Capabilities.Every().Field("ID")):
		return check.Rule{}, ""
	}
	return undeclaredID, fmt.Sprintf("%s names %q, which the plugin does not declare; %s", u.Helper, u.ID, check.Suggest(u.ID, maps.Keys(c.index), "name one that it does"))
}

func (c catalogue) judgeInput(u *use, i int) (check.Rule, string) {
	capability, inputs := c.Plugin.Capabilities[i], decl.Capability(i).Field("Inputs").Every()
	field, declared := capability.Input(u.Input)
	switch {
	case !c.Known(inputs.Field("Name"), inputs.Field("Positional")):
	case !declared && !slices.Contains(plugin.HostSwitches(), u.Input):
		return undeclaredInput, fmt.Sprintf("%s gives %s the input %q, which it does not declare; %s",
			u.Helper, u.ID, u.Input, check.SuggestInput(u.Input, capability, "name one that it does"))
	case !u.PlacementKnown || u.Positional == field.Positional:
	case u.Helper == "CapabilityWith":
		return misplaced, fmt.Sprintf("CapabilityWith writes %q as a flag, and %s takes it by position; use Call with a Positional argument", u.Input, u.ID)
	case field.Positional:
		return misplaced, fmt.Sprintf("Call writes %q as a flag, and %s takes it by position; set Positional", u.Input, u.ID)
	default:
		return misplaced, fmt.Sprintf("Call writes %q by position, and %s takes it as a flag; leave out Positional", u.Input, u.ID)
	}
	return check.Rule{}, ""
}

func (c catalogue) judgeSetting(u *use) (check.Rule, string) {
	inputs := decl.Capabilities.Every().Field("Inputs").Every()
	declarers := c.relevant(u)
	rule := map[string]check.Rule{
		"InputName": unknownName, "ArgumentName": unknownName, "WithoutInputs": unknownName, "WithInput": unknownName, "InputTo": notAFlag,
	}[u.Helper]
	if rule == (check.Rule{}) {
		rule = notASetting
	}
	switch {
	case !c.Known(inputs.Field("Name"), inputs.Field("Local"), inputs.Field("Positional")):
	case len(declarers) == 0 && (rule == notASetting && u.Input != "profile" || rule != notASetting && !slices.Contains(plugin.HostSwitches(), u.Input)):
		return rule, fmt.Sprintf("%s names %q, which no capability declares; %s", u.Helper, u.Input, check.Suggest(u.Input, maps.Keys(c.declarers), "name an input"))
	case len(declarers) == 0:
	case rule == notASetting && !slices.ContainsFunc(declarers, func(f plugin.Field) bool { return f.Local }):
		return rule, fmt.Sprintf("%s calls %q the operator's setting, and it is not Local; use InputName or InputTo, or declare it Local", u.Helper, u.Input)
	case rule != notAFlag || slices.ContainsFunc(declarers, func(f plugin.Field) bool { return !f.Local && !f.Positional }):
	case declarers[0].Local:
		return rule, fmt.Sprintf("InputTo tells an agent to set %q, which is Local and so not in its schema; use SettingTo", u.Input)
	default:
		return rule, fmt.Sprintf("InputTo writes %q as a flag, and it is positional; use Call with a Positional argument", u.Input)
	}
	return check.Rule{}, ""
}

// relevant returns the declarations of a name by the capabilities that reach its use, or else by any.
func (c catalogue) relevant(u *use) []plugin.Field {
	var reaching []plugin.Field
	for _, t := range u.reachedBy {
		if i, declared := c.index[t.ID]; declared {
			if field, ok := c.Plugin.Capabilities[i].Input(u.Input); ok {
				reaching = append(reaching, field)
			}
		}
	}
	if reaching == nil {
		return c.declarers[u.Input]
	}
	return reaching
}
