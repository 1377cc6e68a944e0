package audit

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/internal/host/gate/roots"
	"github.com/rtakit/rta/sdk/plugin"
)

func (s server) rootProblem(home string) []string {
	holdsHome := func(dir string) bool { dir = expand(dir, home); return filepath.IsAbs(dir) && roots.Holds(dir, home) }
	given := s.flag("root")
	switch i := slices.IndexFunc(given, holdsHome); {
	case i >= 0:
		return []string{"the root " + given[i] + " opens all of your home directory"}
	case len(given) == 0 && (s.Cwd == "" || holdsHome(s.Cwd)):
		return []string{"no root: it gets the directory that the client starts it in, or none if that holds your home directory; give it one"}
	}
	return nil
}

func (s server) nameProblem(others []server) []string {
	if s.agent() == "" {
		return []string{"no name for the agent, so it will not start"}
	}
	i := slices.IndexFunc(others, func(other server) bool { return strings.EqualFold(other.agent(), s.agent()) })
	if i < 0 {
		return nil
	}
	shared := "their locks and their record"
	if slices.Equal(s.flag("profile"), others[i].flag("profile")) {
		shared = "their grants, " + shared
	}
	return []string{"the same name as " + others[i].name + " of " + others[i].file.client + ": they share " + shared}
}

func (s server) dataProblem(d dirs.Dirs) []string {
	variable := func(name string) string { return expand(s.variable(name), d.Home) }
	data := filepath.Clean(dirs.DataFrom(variable, cmp.Or(variable("HOME"), d.Home)))
	if sameFile(data, d.Data) {
		return nil
	}
	return []string{"another data directory, " + data + ": set RTA_DATA_DIR to " + d.Data + " in its environment"}
}

// expand does what the clients do with ~, ${HOME}, ${env:HOME} and ${userHome}. It fills in only
// the variables that name a directory of rta's, so that no other's value is shown.
func expand(text, home string) string {
	return plugin.ExpandHome(os.Expand(text, func(name string) string {
		switch bare := strings.TrimPrefix(name, "env:"); bare {
		case "HOME", "userHome":
			return home
		case "RTA_DATA_DIR", "XDG_DATA_HOME":
			return os.Getenv(bare)
		}
		return "${" + name + "}"
	}))
}
