package call

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/rtakit/rta/host/secrets"
	"github.com/rtakit/rta/sdk/view"
)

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

// scrub masks the call's secret inputs in a failure.
func (c *Call) scrub(failure *view.Error) *view.Error {
	if failure == nil {
		return nil
	}
	masker, scrubbed := secrets.MaskerFor(secrets.Of(c.Entry.Inputs, c.Values), failure.Message, failure.Hint), *failure
	scrubbed.Message, scrubbed.Hint = masker.Replace(failure.Message), masker.Replace(failure.Hint)
	return &scrubbed
}
