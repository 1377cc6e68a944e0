package outline

import (
	"go/types"
	"strings"
	"unicode"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// Text is a value as far as it is known: a string as it is, another constant as Go
// writes it, [Hole] for an unknown part, and [Parameter] for one that the caller decides.
type Text string

// Hole stands for an unknown part.
const Hole Text = external.Hole

const (
	// separator stands between the elements of a list.
	separator = "\uE0FF"
	// firstParameter is the private-use character that stands for the receiver. The parameters follow it.
	firstParameter = '\uE100'
	maxParameters  = 256
	// maxText bounds what concatenation can build. A statement's verb and a path's end lie within it.
	maxText = 1024
)

// Parameter stands for the receiver, which is number 0, or a parameter.
func Parameter(i int) Text { return Text(firstParameter + rune(i)) }

func parameterOf(r rune) (int, bool) {
	return int(r - firstParameter), r >= firstParameter && r < firstParameter+maxParameters
}

// AsParameter returns the number of the parameter that the text is, all of it.
func (t Text) AsParameter() (int, bool) {
	if runes := []rune(string(t[:min(len(t), 4)])); len(runes) == 1 {
		return parameterOf(runes[0])
	}
	return 0, false
}

// Parameters returns the numbers of those that are part of the text.
func (t Text) Parameters() (all []int) {
	for _, r := range t {
		if i, ok := parameterOf(r); ok {
			all = append(all, i)
		}
	}
	return all
}

// Known reports whether the text is a constant.
func (t Text) Known() bool {
	return !strings.Contains(string(t), external.Hole) && t.Parameters() == nil
}

// List returns the list of some texts, or lists.
func List(elems ...Text) (list Text) {
	for _, elem := range elems {
		list += elem + separator
	}
	return list
}

// Elems returns the elements of a list. A parameter among them may be a list itself.
func (t Text) Elems() (elems []Text) {
	for elem := range strings.SplitSeq(string(t), separator) {
		if elem != "" {
			elems = append(elems, Text(elem))
		}
	}
	return elems
}

// Fill returns the text with each parameter replaced.
func (t Text) Fill(parameter func(int) Text) Text {
	if t.Parameters() == nil {
		return t
	}
	var filled strings.Builder
	for _, r := range t {
		if i, ok := parameterOf(r); ok {
			filled.WriteString(string(parameter(i)))
		} else {
			filled.WriteRune(r)
		}
	}
	return Text(filled.String())
}

func (t Text) hasLetters() bool { return strings.ContainsFunc(string(t), unicode.IsLetter) }

// bounded returns the text with no two holes in a row, and cut to size.
func (t Text) bounded() Text {
	for strings.Contains(string(t), string(Hole+Hole)) {
		t = Text(strings.ReplaceAll(string(t), string(Hole+Hole), string(Hole)))
	}
	if len(t) > maxText {
		return Text(strings.ToValidUTF8(string(t[:maxText]), "")) + Hole
	}
	return t
}

// Operand is what is known of an argument.
type Operand struct {
	Text Text
	// Type is the concrete named type of the value, or of what it points to, if that is known.
	Type *types.Named
}

// Unknown is an operand of which nothing is known.
var Unknown = Operand{Text: Hole}

// In returns the operand as it is in a call with these arguments.
func (o Operand) In(args []Operand) Operand {
	at := func(i int) Operand {
		if i < len(args) {
			return args[i]
		}
		return Unknown
	}
	if i, ok := o.Text.AsParameter(); ok && o.Type == nil {
		return at(i)
	}
	return Operand{o.Text.Fill(func(i int) Text { return at(i).Text }).bounded(), o.Type}
}
