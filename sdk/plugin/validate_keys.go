package plugin

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// tuiKeys are the keys that the TUI binds itself.
const tuiKeys = "qreyb:/?hjkl"

func (c *capabilityCheck) checkKeys() {
	seen := firsts{}
	for i, action := range c.Actions {
		at := c.at.Field("Actions").Index(i)
		if action.Key == "enter" && action.Source != ActionRow {
			c.fail(ruleKey, at.Field("Key"), `key "enter" opens the selected row: set Source to plugin.ActionRow, or choose another key`).given(at.Field("Source"))
		} else {
			c.checkKey(at.Field("Key"), action.Key, action.Key == "enter", seen)
		}
		c.checkLabel(at.Field("Label"), action.Key, action.Label)
	}
	for i, toggle := range c.Toggles {
		at := c.at.Field("Toggles").Index(i)
		c.checkKey(at.Field("Key"), toggle.Key, false, seen)
		c.checkLabel(at.Field("Label"), toggle.Key, toggle.Label)
		c.checkToggled(at.Field("Input"), toggle.Input)
	}
}

func (c *capabilityCheck) checkKey(at ValuePath, key string, opensRow bool, seen firsts) {
	switch {
	case !opensRow && !isKey(key):
		c.fail(ruleKey, at, "key %s cannot be pressed: write one printable character", quote(key)).Missing = key == ""
	case strings.Contains(tuiKeys, key):
		c.fail(ruleKey, at, "key %q is the TUI's own: choose one that is not in %q", key, tuiKeys)
	default:
		if first, repeated := seen.repeat(key, at); repeated {
			c.fail(ruleKey, at, "key %q is bound twice: choose another", key).given(first)
		}
	}
}

func isKey(key string) bool {
	r, size := utf8.DecodeRuneInString(key)
	return size == len(key) && r != utf8.RuneError && unicode.IsPrint(r) && !invisible(r)
}

func (c *capabilityCheck) checkLabel(at ValuePath, key, label string) {
	if blank(label) {
		c.fail(ruleLabel, at, "key %s has no label: say in a word or two what it does", quote(key)).missing()
	} else {
		c.checkText(at, "the label of key "+quote(key), label, oneLine(maxLabel))
	}
}

func (c *capabilityCheck) checkToggled(at ValuePath, name string) {
	switch in := c.input(name); {
	case in == nil:
		c.fail(ruleToggle, at, "a toggle flips %s, which is not an input: name a declared Bool", quote(name)).given(c.undeclared(name)...).missing()
	case in.Type != Bool && in.Type.known():
		c.fail(ruleToggle, at, "a toggle flips %s, which is of type %s: name a Bool", in.subject(), in.Type).given(in.at.members("Name", "Type")...)
	}
}

func (v *pluginCheck) checkTarget(at ValuePath, target string) {
	switch _, declared := v.ids[target]; {
	case target == "":
		v.fail(ruleTarget, at, "an action has no target: name the capability it opens").missing()
	case declared:
	case !isID(target):
		v.fail(ruleTarget, at, "action target %s is not an ID: write the dotted ID of a capability", quote(target))
	case Namespace(target) == v.Name:
		v.fail(ruleTarget, at, "action target %q is not declared: name one of the plugin's capabilities", target).
			given(namePath, capabilitiesPath.Every().Field("ID")).missing()
	}
}
