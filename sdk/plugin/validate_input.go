package plugin

import (
	"slices"
	"strings"
)

const maxInputs = 64

// inputCheck holds one input to the rules. A constraint that is refused is
// cleared from Field, so that no default or example is also held to it.
type inputCheck struct {
	*report
	Field
	at ValuePath
}

func (c *capabilityCheck) inputNames() ValuePath { return c.at.Field("Inputs").Every().Field("Name") }

func (c *capabilityCheck) checkInputs() {
	list := c.at.Field("Inputs")
	if n := len(c.Inputs); n > maxInputs {
		c.fail(ruleInputCount, list.Index(maxInputs).Field("Name"), "there are %d inputs, over the limit of %d: split the capability", n, maxInputs).given(c.inputNames())
	}
	shorts := firsts{}
	for i, f := range c.Inputs {
		in := &inputCheck{report: c.report, Field: f, at: list.Index(i)}
		c.checkInputName(in)
		in.checkText(in.at.Field("Help"), "the help of "+in.subject(), in.Help, severalLines(maxHelp))
		in.checkShort(shorts)
		in.checkConfig()
		if in.checkType() {
			in.checkOptions()
			in.checkBounds()
			in.checkDefault()
		}
	}
	c.checkPositionals()
}

func (in *inputCheck) subject() string { return "input " + quote(in.Name) }

func (c *capabilityCheck) checkInputName(in *inputCheck) {
	const taken = "input %q has the name of one of the host's switches: choose another"
	at, first := in.at.Field("Name"), c.inputs[in.Name]
	if first == nil {
		c.inputs[in.Name] = in
	}
	switch {
	case in.Name == "":
		c.fail(ruleInputName, at, "an input has no name: set Name").missing()
	case !isName(in.Name):
		c.fail(ruleInputName, at, "input name %s is malformed: %s", quote(in.Name), nameGrammar)
	case first != nil:
		c.fail(ruleInputName, at, "input %q is declared twice: rename or remove one", in.Name).given(first.at.Field("Name"))
	case in.Name == "profile":
		if setting := c.firstSetting(); setting != "" {
			c.fail(ruleInputName, at, taken, in.Name).given(setting)
		}
	case slices.Contains(HostSwitches(), in.Name):
		c.fail(ruleInputName, at, taken, in.Name)
	}
}

// firstSetting returns the value that makes the capability take a profile, if one does.
func (c *capabilityCheck) firstSetting() ValuePath {
	i := slices.IndexFunc(c.Inputs, Field.configurable)
	switch {
	case i < 0:
		return ""
	case c.Inputs[i].EnvFallback:
		return c.at.Field("Inputs").Index(i).Field("EnvFallback")
	}
	return c.at.Field("Inputs").Index(i).Field("Config")
}

func (in *inputCheck) checkType() bool {
	const remedy = "use one of the FieldType constants, such as plugin.String"
	if in.Type == "" {
		in.fail(ruleInputType, in.at.Field("Type"), "%s has no type: %s", in.subject(), remedy).missing()
	} else if !in.Type.known() {
		in.fail(ruleInputType, in.at.Field("Type"), "%s has the unknown type %s: %s", in.subject(), quote(in.Type), remedy)
	}
	return in.Type.known()
}

func (in *inputCheck) checkShort(seen firsts) {
	at := in.at.Field("Short")
	switch {
	case in.Short == "":
	case in.Positional:
		in.fail(ruleShort, at, "%s is positional, so it has no flag to abbreviate: drop Short", in.subject()).given(in.at.Field("Positional"))
	case len(in.Short) != 1 || !strings.ContainsAny(in.Short, lowercase+uppercase):
		in.fail(ruleShort, at, "short flag %s of %s is malformed: write one ASCII letter, with no dash", quote(in.Short), in.subject())
	case ShortSwitch(in.Short) != "":
		in.fail(ruleShort, at, "short flag %q of %s is the host's, for %q: choose another letter", in.Short, in.subject(), ShortSwitch(in.Short))
	default:
		if first, repeated := seen.repeat(in.Short, at); repeated {
			in.fail(ruleShort, at, "short flag %q of %s is another input's too: choose another letter", in.Short, in.subject()).given(first)
		}
	}
}

func (in *inputCheck) checkConfig() {
	at := in.at.Field("Config")
	switch {
	case in.Config == "":
	case in.Type.Sensitive():
		in.fail(ruleConfig, at, "%s is a secret, which does not belong in a config file: drop Config, and use Local with EnvFallback", in.subject()).given(in.at.Field("Type"))
	case in.Positional:
		in.fail(ruleConfig, at, "%s is positional, so a config file cannot fill it: drop Config or Positional", in.subject()).given(in.at.Field("Positional"))
	case slices.Contains(ConfineKeys(), in.Config):
		in.fail(ruleConfig, at, "config key %s of %s is rta's own, and setting it can lift the plugin's confinement: choose another", quote(in.Config), in.subject())
	case !isDotted(in.Config):
		in.fail(ruleConfig, at, "config key %s of %s is malformed: write dotted names of lower-case letters, digits and dashes", quote(in.Config), in.subject())
	}
	if in.EnvFallback && !in.Local {
		in.fail(ruleConfig, in.at.Field("EnvFallback"), "%s is filled from the operator's environment, yet an agent can set it: add Local", in.subject()).
			given(in.at.Field("Local")).missing()
	}
}

func (c *capabilityCheck) checkPositionals() {
	order := c.positionalOrder()
	for n, i := range order[:max(0, len(order)-1)] {
		if !c.Inputs[i].Type.Repeatable() {
			continue
		}
		list, next := c.at.Field("Inputs").Index(i), order[n+1]
		c.fail(rulePositional, list.Field("Positional"), "input %s is a list, which takes every word left, but %s comes after it on the command line: "+
			"make it the last positional, or a flag", quote(c.Inputs[i].Name), quote(c.Inputs[next].Name)).
			given(list.members("Type", "Required")...).given(c.at.Field("Inputs").Index(next).members("Positional", "Required")...)
	}
}
