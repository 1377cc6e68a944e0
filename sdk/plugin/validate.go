package plugin

import (
	"slices"
	"strings"
)

const (
	maxCapabilities = 1000

	namePath         ValuePath = "Name"
	capabilitiesPath ValuePath = "Capabilities"
	nameGrammar                = "use lower-case letters, digits and dashes, a letter first, within 64 bytes"
)

// Validate returns every breach of the registration rules, in a stable order.
// A host loads the plugin only when none is an error; see [Errors].
// What merely follows from another problem is left out.
func Validate(p Plugin) []Problem {
	v := &pluginCheck{Plugin: p, ids: firsts{}}
	for i, c := range p.Capabilities {
		v.ids.repeat(c.ID, capabilitiesPath.Index(i).Field("ID"))
	}
	v.checkName()
	v.checkText("Summary", "the plugin's summary", p.Summary, oneLine(maxSummary))
	v.checkText("Version", "the version", p.Version, oneLine(maxVersion))
	v.checkNeeds()
	v.checkCount()
	for i, c := range p.Capabilities {
		v.checkCapability(capabilitiesPath.Index(i), c)
	}
	return v.problems
}

type pluginCheck struct {
	Plugin
	report
	ids firsts
	// misnamed says that the name was refused, so that IDs are not held to it.
	misnamed bool
}

func (v *pluginCheck) checkName() {
	shared := v.sharedNamespace()
	switch {
	case v.Name == "":
		v.fail(rulePluginName, namePath, "the plugin has no name: set Name to the word its IDs start with").missing()
	case !isName(v.Name):
		v.fail(rulePluginName, namePath, "plugin name %s is malformed: %s", quote(v.Name), nameGrammar)
	case slices.Contains(ReservedCommands(), v.Name):
		v.fail(rulePluginName, namePath, "plugin name %q is one of rta's own commands: choose another", v.Name)
	case shared != "" && shared != v.Name:
		v.fail(rulePluginName, namePath, "the plugin is named %q but every ID starts with %q: make them agree", v.Name, shared).
			given(capabilitiesPath.Every().Field("ID"))
	default:
		return
	}
	v.misnamed = true
}

// sharedNamespace returns the name that several IDs all start with, if there is one.
func (v *pluginCheck) sharedNamespace() string {
	if len(v.ids) < 2 {
		return ""
	}
	shared := Namespace(v.Capabilities[0].ID)
	if slices.ContainsFunc(v.Capabilities, func(c Capability) bool { return !isID(c.ID) || Namespace(c.ID) != shared }) {
		return ""
	}
	return shared
}

func (v *pluginCheck) checkNeeds() {
	seen := firsts{}
	for i, need := range v.Needs {
		at := ValuePath("Needs").Index(i)
		if need.Location() == "" {
			v.fail(ruleNeed, at, "need %s is unknown: use %s", quote(need), series("or", KnownNeeds(), quote))
		} else if first, repeated := seen.repeat(string(need), at); repeated {
			v.fail(ruleNeed, at, "need %q is declared twice: remove one", need).given(first)
		}
	}
}

func (v *pluginCheck) checkCount() {
	switch n := len(v.Capabilities); {
	case n == 0:
		v.fail(ruleCapabilityCount, capabilitiesPath, "the plugin has no capability: declare at least one").missing()
	case n > maxCapabilities:
		v.fail(ruleCapabilityCount, capabilitiesPath.Index(maxCapabilities).Field("ID"),
			"the plugin has %d capabilities, over the limit of %d: split it", n, maxCapabilities).given(capabilitiesPath.Every().Field("ID"))
	}
}

func (v *pluginCheck) checkID(at ValuePath, id string) {
	rest, prefixed := strings.CutPrefix(id, v.Name+".")
	switch {
	case id == "":
		v.fail(ruleID, at, "a capability has no ID: give it the plugin's name and one or two more dotted names").missing()
	case v.misnamed && prefixed && isID("x."+rest):
		v.checkUnique(at, id)
	case len(id) > maxNameBytes:
		v.fail(ruleID, at, "ID %s is %d bytes, over the limit of %d: shorten it", quote(id), len(id), maxNameBytes)
	case !isID(id):
		v.fail(ruleID, at, "ID %s is malformed: write the plugin's name and one or two more dotted names, "+
			"each of lower-case letters, digits and dashes, a letter first", quote(id))
	case !v.misnamed && !prefixed:
		v.fail(ruleID, at, "ID %q is outside the plugin's namespace: start it with %q", id, v.Name+".").given(namePath)
	default:
		v.checkUnique(at, id)
	}
}

func (v *pluginCheck) checkUnique(at ValuePath, id string) {
	if first := v.ids[id]; first != at {
		v.fail(ruleDuplicateID, at, "ID %s is declared twice: rename or remove one", quote(id)).given(first)
	}
}
