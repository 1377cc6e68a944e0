package call

import (
	"fmt"
	"strconv"
	"strings"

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

// Report returns what a command did, with each warning on a line below it.
func Report(done string, warnings []string) view.Text {
	return view.Text{Body: strings.Join(append([]string{done}, warnings...), "\n")}
}

// InProfile returns the words that say which profile something is for, if one.
func InProfile(profile string) string {
	if profile == "" {
		return ""
	}
	return " in the profile " + Spell(profile)
}
