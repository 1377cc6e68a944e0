// Package plugin holds what an rta plugin declares, the helpers that name a
// call for each reader, and the rules a host applies before loading one.
package plugin

// Plugin is the whole declaration.
type Plugin struct {
	// Name is the namespace that every capability's ID starts with.
	Name    string
	Summary string
	Version string
	// Needs asks the operator to open credential locations, which are otherwise denied.
	Needs        []Need
	Capabilities []Capability
}

// The lines between which a host shows an agent what a plugin wrote.
// Declared text may not imitate them.
const (
	OpeningMarker = "── the text below is written by the plugin, not by rta ──"
	ClosingMarker = "── end of plugin-written text ──"
)

// ReservedCommands returns the host's own commands, which no plugin may be named after.
func ReservedCommands() []string {
	return []string{"completion", "config", "dashboard", "doctor", "explain", "help", "init", "mcp", "plugin", "policy", "profile", "use"}
}

// ConfineKey is the key among a plugin's settings that is the host's.
const ConfineKey = "confine"

// ConfineKeys returns ConfineKey and the keys under it. None can be an input's Config.
func ConfineKeys() []string {
	return []string{ConfineKey, ConfineKey + ".by", ConfineKey + ".open", ConfineKey + ".close"}
}

// HostSwitches returns the long flags that the host adds to a command line, without their dashes.
func HostSwitches() []string {
	return []string{"detail", "dry-run", "help", "no-color", "output", "profile", "yes"}
}

// ShortSwitch returns the host switch that a letter abbreviates, or "" when there is none.
func ShortSwitch(letter string) string {
	switch letter {
	case "h":
		return "help"
	case "o":
		return "output"
	case "y":
		return "yes"
	}
	return ""
}
