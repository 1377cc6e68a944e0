package host

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host/config"
	"github.com/rtakit/rta/internal/host/confine"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Confinement returns what confines the named plugin, or else why nothing does.
func (h *Host) Confinement(name string) (by confine.Mechanism, whyNot string) {
	asked := h.askedConfinement(name)
	if asked.Off {
		return "", "the config says confine: off"
	}
	if asked.Landlock {
		by = confine.Landlock
	}
	if by = confine.Best(by); by == "" {
		return "", "this system has no means to do it"
	}
	return by, ""
}

// A config that cannot be read lifts nothing, and stops every call.
func (h *Host) askedConfinement(name string) config.Confinement {
	settings, err := h.Config()
	if err != nil {
		return config.Confinement{}
	}
	return settings.Confinement(name)
}

// Rules returns what is closed to the named plugin when it is allowed those locations.
func (h *Host) Rules(name string, allowed []plugin.Need) (confine.Rules, error) {
	by, _ := h.Confinement(name)
	if by == "" {
		return confine.Rules{}, nil
	}
	rules := confine.NewRules(by, h.Dirs, allowed)
	settings, unreadable := h.Config()
	if unreadable != nil { // it lifts nothing, and stops every call
		return rules, nil
	}
	asked := settings.Confinement(name)
	for _, path := range asked.Close {
		rules.Closed = append(rules.Closed, filepath.Clean(path))
	}
	for _, path := range asked.Open {
		if err := rules.Open(path, h.Dirs); err != nil {
			return confine.Rules{}, settings.CannotOpen(name, err)
		}
	}
	return rules, nil
}

// deniedAccess goes by the text of EACCES, EPERM, EXDEV, EROFS and EBUSY, which is all that crosses the wire.
func deniedAccess(failure *view.Error) bool {
	message := strings.ToLower(failure.Message)
	errnos := []string{"permission denied", "operation not permitted", "invalid cross-device link", "read-only file system", "device or resource busy"}
	return slices.ContainsFunc(errnos, func(errno string) bool { return strings.Contains(message, errno) })
}

func wayOut(p plugin.Plugin, allowed []plugin.Need, by confine.Mechanism, surface plugin.Surface) string {
	command := func(line string) string {
		if surface == plugin.SurfaceMCP {
			return plugin.AskOperator(line)
		}
		return "run `rta " + line + "`"
	}
	lines := []string{"if this is about a file: the plugin is confined, so it cannot reach credentials or rta's own files"}
	if by == confine.Landlock {
		lines = append(lines, "under Landlock it also cannot create an entry directly in a directory that holds them, such as the home directory")
	}
	if closed := Unallowed(p, allowed); len(closed) > 0 {
		lines = append(lines, "to open what it asks for, "+command(AllowCommand(p.Name, closed)))
	}
	lines = append(lines, "to see what is denied, "+command("doctor")+"; plugins."+p.Name+".confine.open in the config opens one more path")
	return strings.Join(lines, "\n")
}
