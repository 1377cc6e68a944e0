package plugin

import (
	"maps"
	"slices"
)

const maxExamples = 4

func (c *capabilityCheck) checkExamples() {
	list := c.at.Field("Examples")
	for i, e := range c.Examples {
		if i == maxExamples {
			c.fail(ruleExample, list.Index(i).Field("Title"), "there are %d examples, over the limit of %d: keep those a reader pastes first", len(c.Examples), maxExamples).
				given(list.Every().Field("Title"))
			return
		}
		c.checkExample(list.Index(i), e)
	}
}

func (c *capabilityCheck) checkExample(at ValuePath, e Example) {
	if blank(e.Title) {
		c.fail(ruleExample, at.Field("Title"), "an example has no title: say in one line what the call is for").missing()
	} else {
		c.checkText(at.Field("Title"), "an example's title", e.Title, oneLine(maxSummary))
	}
	allDeclared := true
	for _, name := range slices.Sorted(maps.Keys(e.Inputs)) {
		allDeclared = c.checkExampleInput(at.Field("Inputs").Key(name), name, e.Inputs[name]) && allDeclared
	}
	// An undeclared name is most likely the required one, misspelled.
	if allDeclared {
		c.checkExampleComplete(at.Field("Inputs"), e)
	}
}

func (c *capabilityCheck) checkExampleInput(at ValuePath, name string, value any) (declared bool) {
	in := c.input(name)
	switch {
	case in == nil:
		c.fail(ruleExample, at, "an example gives %s, which is not an input: use a declared name", quote(name)).given(c.undeclared(name)...).missing()
	case in.Local:
		c.fail(ruleExample, at, "an example gives %s, which only the operator sets: leave it out", in.subject()).given(in.at.members("Name", "Local")...)
	case in.Type.Sensitive():
		c.fail(ruleExample, at, "an example gives %s, which is a secret: leave it out", in.subject()).given(in.at.members("Name", "Type")...)
	case in.Type.known():
		in.checkValue(ruleExample, at, "an example's value for "+in.subject(), value, in.at.Field("Name"))
	}
	return in != nil
}

func (c *capabilityCheck) checkExampleComplete(at ValuePath, e Example) {
	for i, f := range c.Inputs {
		value, given := e.Inputs[f.Name]
		if f.askedOfCaller() && f.Default == nil && isName(f.Name) && (!given || emptyValue(value)) {
			c.fail(ruleExample, at, "an example leaves out the required input %q: give it a value", f.Name).
				given(c.at.Field("Inputs").Index(i).members("Name", "Required", "Local", "Type")...).missing()
		}
	}
}

// input finds a declared input, or the one that Detailed adds.
func (c *capabilityCheck) input(name string) *inputCheck {
	if in := c.inputs[name]; in != nil || name != DetailInput || !c.Detailed {
		return in
	}
	return &inputCheck{report: c.report, Field: detailField(), at: c.at.Field("Detailed")}
}

// undeclared returns the values that show that there is no input of this name.
func (c *capabilityCheck) undeclared(name string) []ValuePath {
	if name == DetailInput {
		return []ValuePath{c.inputNames(), c.at.Field("Detailed")}
	}
	return []ValuePath{c.inputNames()}
}
