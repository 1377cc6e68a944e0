package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/confine"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
	"github.com/rtakit/rta/sdk/plugin"
)

// confinedHome is a home with the lab plugin, and the mechanism that confines it.
type confinedHome struct {
	*hosttest.Home
	by string
}

// configure adds lines under plugins.lab.confine.
func (h confinedHome) configure(lines ...string) {
	h.Configure("plugins:\n  lab:\n    confine:\n      " + strings.Join(append(lines, "by: "+h.by), "\n      ") + "\n")
}

var everyMechanism = []string{"namespace", "landlock"}

// under runs a test under each mechanism, as an ordinary user, and as root too when it can.
func under(t *testing.T, mechanisms []string, test func(*testing.T, confinedHome)) {
	t.Parallel()
	users := []string{"user"}
	if os.Geteuid() == 0 {
		users = append(users, "root")
	}
	for _, by := range mechanisms {
		for _, user := range users {
			t.Run(by+"/"+user, func(t *testing.T) { test(t, newConfinedHome(t, by, user)) })
		}
	}
}

func newConfinedHome(t *testing.T, by, user string) confinedHome {
	t.Helper()
	h := confinedHome{newHome(t), by}
	if user != "root" {
		h.Unprivileged()
	}
	works := confine.Best(confine.Landlock) == confine.Landlock
	if by == "namespace" {
		works = h.Wait(h.Program("sh", "-c", "unshare --map-root-user --mount true")).Exit == 0
	}
	if !works {
		t.Skipf("this system has no %s", by)
	}
	h.Install("lab", labPackage)
	if by == "landlock" {
		h.configure()
	}
	return h
}

func denied(t *testing.T, h confinedHome, script string) {
	t.Helper()
	expect.Contains(t, h.Fails(1, "plugin.error", "lab", "sh", script), "the plugin is confined")
}

func TestCredentialsAreClosedUntilAllowed(t *testing.T) {
	under(t, everyMechanism, func(t *testing.T, h confinedHome) {
		files := map[plugin.Need]string{}
		for _, need := range plugin.KnownNeeds() {
			name := need.Location()
			if need != plugin.NeedNetrc && need != plugin.NeedDocker {
				name += "/key"
			}
			files[need] = h.WriteFile(name, "credential")
			expect.Contains(t, h.Fails(1, "permission denied", "lab", "read", files[need]), "rta plugin allow lab ssh netrc")
			expect.Contains(t, h.OK("doctor"), h.Dir+"/"+need.Location())
		}
		denied(t, h, "echo x >> ~/.ssh/authorized_keys")

		h.OK("plugin", "allow", "lab")
		for need, file := range files {
			equal(t, "can read "+file, h.Run("lab", "read", file).Exit == 0, need == plugin.NeedSSH || need == plugin.NeedNetrc)
		}
		h.OK("plugin", "disallow", "lab", "ssh")
		denied(t, h, "cat ~/.ssh/key")
		h.OK("lab", "read", files[plugin.NeedNetrc])
	})
}

func TestStoresAreAlwaysClosed(t *testing.T) {
	under(t, everyMechanism, func(t *testing.T, h confinedHome) {
		h.configure()
		h.OK("plugin", "allow", "lab")
		before := expect.File(t, h.Data+"/trust.json")
		for _, script := range []string{
			"cat ~/.local/share/rta/trust.json", "echo x >> ~/.local/share/rta/trust.json", "rm ~/.local/share/rta/trust.json",
			"echo x > ~/.local/share/rta/new.json", "mv ~/.local/share/rta moved", "mv ~/.local ~/.moved", "mv ~/.config ~/.moved",
			"mv ~/.local/share ~/.local/moved", "rm \"$(readlink /proc/$PPID/exe)\"",
			"cat ~/.config/rta/config.yaml", "echo x > ~/.config/rta/config.yaml",
		} {
			denied(t, h, script)
		}
		equal(t, "the store", expect.File(t, h.Data+"/trust.json"), before)
	})
}

func TestConfigCannotBePlantedOrReachedElsewhere(t *testing.T) {
	under(t, everyMechanism, func(t *testing.T, h confinedHome) {
		denied(t, h, "mkdir -p ~/.config/rta; echo x > ~/.config/rta/config.yaml")
		h.Env = append(h.Env, "RTA_CONFIG="+h.WriteFile("project/rta.yaml", "plugins: {lab: {confine: {by: "+h.by+"}}}"))
		denied(t, h, "echo x > ~/project/rta.yaml")
		h.OK("lab", "read", h.WriteFile("project/notes", "open"))
	})
}

func TestEverythingElseWorks(t *testing.T) {
	under(t, everyMechanism, func(t *testing.T, h confinedHome) {
		for _, name := range []string{"notes.txt", "projects/a", ".config/other/settings", ".docker/contexts", ".local/share/other/data"} {
			expect.Contains(t, h.OK("lab", "read", h.WriteFile(name, "ordinary")), "ordinary")
		}
		expect.Contains(t, h.OK("lab", "sh", `
		echo more >> ~/notes.txt; echo new > ~/.config/other/settings
		mkdir -p sub; echo made > sub/file; mv sub/file ~/projects/b; ln ~/projects/b sub/link; rm ~/projects/a
		printf '#!/bin/sh\ncat ~/projects/b' > tool; chmod +x tool; ./tool
		ls ~ / > /dev/null; head -c 1 /dev/urandom /etc/passwd /proc/self/status > "$(mktemp)"`), "made")
		equal(t, "notes", expect.File(t, h.Dir+"/notes.txt"), "ordinarymore\n")
	})
}

func TestLinksDoNotOpenADeniedPath(t *testing.T) {
	under(t, everyMechanism, func(t *testing.T, h confinedHome) {
		h.WriteFile(".ssh/key", "credential")
		h.WriteFile("dotfiles/aws/credentials", "credential")
		h.WriteFile("dotfiles/kubeconfig", "credential")
		h.WriteFile(".kube/cache", "")
		for link, target := range map[string]string{
			"shortcut": ".ssh", "up": "..", ".aws": "dotfiles/aws", ".kube/config": "../dotfiles/kubeconfig",
			".npmrc": "/dev/null", ".pypirc": ".pypirc", ".gnupg": "dotfiles/absent",
		} {
			expect.NoError(t, os.Symlink(target, h.Dir+"/"+link))
		}
		for _, name := range []string{"shortcut/key", "up/home/.ssh/key", ".aws/credentials", "dotfiles/aws/credentials", ".kube/config", "dotfiles/kubeconfig"} {
			denied(t, h, "cat ~/"+name)
		}
		h.OK("lab", "sh", "cat "+h.WriteFile("dotfiles/vimrc", "")+" > /dev/null")
	})
}

func TestHintNamesTheLimitAndTheWayOut(t *testing.T) {
	under(t, []string{"landlock"}, func(t *testing.T, h confinedHome) {
		h.OK("plugin", "allow", "lab")
		expect.Contains(t, h.Fails(1, "plugin.error", "lab", "sh", "touch ~/new"), "directly in a directory", "plugins.lab.confine.open")
		expect.Contains(t, h.OK("doctor"), "under Landlock a plugin cannot create")
		h.configure("open: ~/.config/lab/")
		h.OK("lab", "sh", "echo x > ~/.config/lab/settings")

		h.Configure("plugins:\n  lab:\n    confine: off\n")
		h.OK("lab", "sh", "touch ~/new; cat "+h.WriteFile(".aws/credentials", ""))
		expect.Contains(t, h.OK("doctor"), "not confined: the config says confine: off")
	})
}

func TestPrivateTempDirWhereTheRealOneHoldsADeniedPath(t *testing.T) {
	under(t, []string{"landlock"}, func(t *testing.T, h confinedHome) {
		h.Env = append(h.Env, "TMPDIR="+h.Dir)
		file := strings.TrimSpace(h.OK("lab", "sh", "mktemp"))
		expect.Contains(t, file, h.Dir+"/rta.")
		equal(t, "left afterwards", exists(file), false)
	})
}

func TestAllowAndDisallowReachARunningServer(t *testing.T) {
	under(t, everyMechanism, func(t *testing.T, h confinedHome) {
		key := mcptest.Args{"file": h.WriteFile(".ssh/key", "credential")}
		c := serve(t, h.Home)
		expect.Contains(t, c.Fails("plugin.error", "lab_read", key).Hint, "ask the operator to run `rta plugin allow lab ssh netrc`")
		h.OK("plugin", "allow", "lab", "ssh")
		c.OK("lab_read", key)
		allowed := pluginPID(t, c)
		h.OK("plugin", "disallow", "lab")
		c.Fails("plugin.error", "lab_read", key)
		hosttest.Eventually(t, "the process that was allowed to end", func() bool { return !alive(allowed) })
	})
}
