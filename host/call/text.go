package call

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// minSecret is the shortest secret taken out of messages. Masking a shorter
// one wherever its letters occur would give it away.
const minSecret = 4

// Spell words a resolved value on one line, so that it cannot pass for other inputs.
func Spell(value any) string {
	switch value := value.(type) {
	case string:
		if quoted := strconv.Quote(value); value == "" || strings.TrimSpace(value) != value || quoted != `"`+value+`"` {
			return quoted
		}
	case []string:
		return fmt.Sprintf("%q", value)
	}
	return fmt.Sprint(value)
}

// scrub masks the call's secret inputs in a failure, where libraries tend to repeat them.
func (c *Call) scrub(failure *view.Error) *view.Error {
	if failure == nil {
		return nil
	}
	var pairs []string
	for _, secret := range secrets(c.Entry.Inputs, c.Values) {
		pairs = append(pairs, secret, view.Mask)
	}
	replacer, scrubbed := strings.NewReplacer(pairs...), *failure
	scrubbed.Message, scrubbed.Hint = replacer.Replace(failure.Message), replacer.Replace(failure.Hint)
	return &scrubbed
}

// secrets returns each secret as given, quoted and URL-escaped, the longest first.
func secrets(inputs []plugin.Field, values map[string]any) (found []string) {
	for _, f := range inputs {
		for _, text := range texts(values[f.Name]) {
			if quoted := strconv.Quote(text); f.Type.Sensitive() && len(text) >= minSecret {
				found = append(found, text, quoted[1:len(quoted)-1], url.QueryEscape(text), url.PathEscape(text))
			}
		}
	}
	slices.SortFunc(found, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	return found
}

func texts(value any) []string {
	if text, ok := value.(string); ok {
		return []string{text}
	}
	list, _ := value.([]string)
	return list
}
