package plugin

import "fmt"

// Validate returns every breach of the registration rules.
func Validate(p Plugin) []Problem {
	if !isName(p.Name) {
		return []Problem{{Rule: "registration/name", Severity: SeverityError, Path: "Name", Message: fmt.Sprintf("plugin name %q is not valid", p.Name)}}
	}
	return nil
}
