package confine

// Best returns the mechanism that confines plugins here, if there is one. The
// preferred one counts only on a system that has it.
func Best(preferred Mechanism) Mechanism {
	switch hasLandlock := landlockABI() > 0; {
	case preferred == Landlock && hasLandlock:
		return Landlock
	case namespaceError() == nil:
		return Namespace
	case hasLandlock:
		return Landlock
	}
	return ""
}

// Shortfalls says what a mechanism gets wrong on this system.
func Shortfalls(by Mechanism) (lines []string) {
	if by == Namespace {
		return nil
	}
	if err := namespaceError(); err != nil {
		lines = append(lines, "this system gives rta no mount namespace: "+err.Error())
	}
	if by == Landlock {
		lines = append(lines, landlockShortfalls(landlockABI())...)
	}
	return lines
}

func (p Policy) sandbox() (Sandbox, error) {
	if p.rules.By == Landlock {
		return p.landlock()
	}
	return p.namespace(), nil
}
