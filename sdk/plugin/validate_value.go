package plugin

import (
	"reflect"
	"slices"
)

const maxOptions = 256

func (in *inputCheck) checkOptions() {
	list := in.at.Field("Options")
	for i, option := range in.Options {
		in.checkText(list.Index(i), "an option of "+in.subject(), option, oneLine(maxOption))
	}
	switch n := len(in.Options); {
	case n > 0 && !in.Type.enumerable():
		in.fail(ruleOptions, list, "%s is of type %s, which takes no options: drop them, or make it a String", in.subject(), in.Type).given(in.at.Field("Type"))
	case n > maxOptions:
		in.fail(ruleOptions, list, "%s has %d options, over the limit of %d: check the value in the handler", in.subject(), n, maxOptions)
	default:
		return
	}
	in.Options = nil
}

func (in *inputCheck) checkBounds() {
	if !in.checkBound("Min", in.Min) && !in.Type.ordered() {
		return // Max would say the same.
	}
	in.checkBound("Max", in.Max)
	if in.compare(in.Min, in.Max) > 0 {
		in.fail(ruleBounds, in.at.Field("Min"), "%s has Min %v above Max %v, so no value fits: swap them", in.subject(), in.Min, in.Max).
			given(in.at.members("Max", "Type")...)
		in.Min, in.Max = nil, nil
	}
}

func (in *inputCheck) checkBound(member string, bound any) (ok bool) {
	at, typ := in.at.Field(member), in.at.Field("Type")
	switch _, err := in.Coerce(bound); {
	case bound == nil:
		return true
	case !in.Type.ordered():
		in.fail(ruleBounds, at, "%s is of type %s, which takes no bounds: drop Min and Max", in.subject(), in.Type).given(typ)
	case err != nil:
		in.fail(ruleBounds, at, "the %s of %s is %s: it %v", member, in.subject(), show(bound), err).given(typ)
	default:
		return true
	}
	return false
}

func (in *inputCheck) checkDefault() {
	at := in.at.Field("Default")
	switch {
	case in.Default == nil:
	case in.Type.Sensitive() && !emptyValue(in.Default):
		in.fail(ruleDefault, at, "%s is a secret, and a default is published to every reader: drop it", in.subject()).given(in.at.Field("Type"))
	case in.Required:
		in.fail(ruleDefault, at, "%s is required, so its default is never used: drop one of the two", in.subject()).given(in.at.Field("Required"))
	default:
		in.checkValue(ruleDefault, at, "the default of "+in.subject(), in.Default)
	}
}

// checkValue holds a default or an example's value to the input, and to the text rules.
func (in *inputCheck) checkValue(rule rule, at ValuePath, subject string, v any, basis ...ValuePath) {
	basis = append(slices.Clip(basis), in.at.Field("Type"))
	value, err := in.Coerce(v)
	if err != nil {
		in.fail(rule, at, "%s is %s: it %v", subject, show(v), err).given(basis...)
		return
	}
	before := len(in.problems)
	switch value := value.(type) {
	case string:
		in.checkText(at, subject, value, oneLine(maxValue))
	case []string:
		for i, element := range value {
			in.checkText(at.Index(i), subject, element, oneLine(maxValue))
		}
	}
	if member, err := in.breach(value); err != nil && len(in.problems) == before {
		in.fail(rule, at, "%s is %s: it %v", subject, show(v), err).given(basis...).given(in.at.Field(member))
	}
}

// emptyValue reports whether v is empty text or an empty list.
func emptyValue(v any) bool {
	value := reflect.ValueOf(v)
	return (value.Kind() == reflect.String || value.Kind() == reflect.Slice) && value.Len() == 0
}
