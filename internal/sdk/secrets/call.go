package secrets

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

const (
	// shortestInResult is the least that is masked wherever it stands in a result, in
	// bytes. A shorter password may be an ordinary word, and so real data.
	shortestInResult = 12
	// large is the size from which the texts are searched first, to keep a masker small.
	large = 64 << 10
)

// sent is what a call's values hold that must not come back.
type sent struct{ secrets, passwords []string }

func sentIn(inputs []plugin.Field, values map[string]any) (s sent) {
	for _, f := range inputs {
		for _, text := range input.Texts(values[f.Name]) {
			if f.Type.Sensitive() {
				s.secrets = append(s.secrets, text)
			}
			if len(s.passwords) < maxPasswords {
				s.passwords = append(s.passwords, passwords(text)...)
			}
		}
	}
	for _, password := range s.passwords {
		s.secrets = append(s.secrets, readings(password)...)
	}
	return s
}

// Of returns what to keep out of a call's errors: its secret inputs, and the
// password of a URL in any input, whole and in parts.
func Of(inputs []plugin.Field, values map[string]any) []string {
	s := sentIn(inputs, values)
	for _, password := range s.passwords {
		s.secrets = append(s.secrets, fragments(password)...)
	}
	return s.secrets
}

// MaskValues returns a copy of a call's values that is fit to show or record.
func MaskValues(c plugin.Capability, values map[string]any) map[string]any {
	masked := input.Masked(c, values)
	for name, value := range masked {
		switch value := value.(type) {
		case string:
			masked[name] = MaskPasswords(value)
		case []string:
			list := make([]string, len(value))
			for i, text := range value {
				list[i] = MaskPasswords(text)
			}
			masked[name] = list
		}
	}
	return masked
}

// MaskFailure returns a call's failure without the secrets among its values, or any URL's password.
func MaskFailure(failure *view.Error, inputs []plugin.Field, values map[string]any) *view.Error {
	if failure == nil {
		return nil
	}
	masked := *failure
	masker := MaskerFor(Of(inputs, values), failure.Message, failure.Hint)
	masked.Message, masked.Hint = MaskPasswords(masker.Replace(failure.Message)), MaskPasswords(masker.Replace(failure.Hint))
	return &masked
}

// MaskResult returns a call's result without what it marks as redacted, or repeats
// of the secrets among the values. A short password is masked only inside a URL.
func MaskResult(v view.View, inputs []plugin.Field, values map[string]any) view.View {
	s := sentIn(inputs, values)
	if len(s.secrets) == 0 {
		return view.Masked(v)
	}
	masker := masker(s.secrets, shortestInResult, s.worthMasking(v))
	return view.Map(v, func(text string) string {
		text = masker.Replace(text)
		if len(s.passwords) == 0 {
			return text
		}
		return maskPasswords(text, s.hasPassword)
	})
}

// hasPassword also takes one that runs on into the text after it, as the last of a URL's query does.
func (s sent) hasPassword(found string) bool {
	return slices.ContainsFunc(s.passwords, func(password string) bool { return strings.HasPrefix(found, password) })
}

func (s sent) worthMasking(v view.View) func(spelling string) bool {
	size := 0
	for _, secret := range s.secrets {
		size += len(secret)
	}
	if size < large {
		return everything
	}
	var texts []string
	view.Map(v, func(text string) string { texts = append(texts, text); return text })
	return within(texts)
}
