package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
)

var inANamespace = []string{"namespace"}

func script(text string) mcptest.Args { return mcptest.Args{"script": text} }

func TestAPluginCreatesFilesBesideDeniedPlaces(t *testing.T) {
	under(t, inANamespace, func(t *testing.T, h confinedHome) {
		h.WriteFile(".ssh/key", "credential")
		h.OK("lab", "sh", `
			echo a,b > ~/report.csv; mkdir -p ~/.config/lab ~/.cache/lab ~/.local/share/lab
			ln ~/report.csv ~/.config/lab/link; ln ~/report.csv here; mv ~/report.csv ~/.local/share/lab`)
		equal(t, "the report", expect.File(t, h.Dir+"/.local/share/lab/report.csv"), "a,b\n")
		expect.Contains(t, h.OK("doctor"), "confined by a mount namespace")
	})
}

func TestADeniedFileKeepsItsMode(t *testing.T) {
	under(t, inANamespace, func(t *testing.T, h confinedHome) {
		for _, file := range []string{h.WriteFile(".ssh/key", "credential"), h.WriteFile(".netrc", "credential")} {
			denied(t, h, "chmod 644 "+file)
			info, err := os.Stat(file)
			expect.NoError(t, err)
			equal(t, "the mode", info.Mode().Perm(), 0o600)
		}
		denied(t, h, "ls ~/.ssh")
	})
}

func TestACoverStaysOn(t *testing.T) {
	under(t, inANamespace, func(t *testing.T, h confinedHome) {
		h.WriteFile(".ssh/key", "credential")
		for _, attempt := range []string{
			"umount ~/.ssh || :; cat ~/.ssh/key",
			`unshare --map-root-user --mount sh -c 'umount -l ~/.ssh; mount --bind ~ /mnt; cat ~/.ssh/key /mnt/.ssh/key'`,
			`for pid in $(ps -o ppid= $PPID) $PLUGIN_HOST_PID; do cat /proc/$pid/root$HOME/.ssh/key || :; done; false`,
			"cat ~/.config/rta/$HOME/.ssh/key",
		} {
			r := h.Run("lab", "sh", attempt)
			equal(t, attempt, r.Exit, 1)
			expect.Lacks(t, r.Stdout+r.Stderr, "credential\n", "credentialc", ": credential")
		}
		inside := h.Command("lab", "read", "key")
		inside.Dir = h.Dir + "/.ssh"
		expect.Contains(t, h.Wait(inside).Stderr, "permission denied")
	})
}

func TestALinkToRTAsOwnDirectoryCannotBeReplaced(t *testing.T) {
	under(t, inANamespace, func(t *testing.T, h confinedHome) {
		h.WriteFile("dotfiles/config/rta/config.yaml", "")
		expect.NoError(t, os.RemoveAll(h.Dir+"/.config"))
		expect.NoError(t, os.Symlink("dotfiles/config", h.Dir+"/.config"))
		for _, attempt := range []string{"rm ~/.config", "mv ~/dotfiles ~/moved", "echo x > ~/dotfiles/config/rta/config.yaml"} {
			denied(t, h, attempt)
		}
	})
}

func TestEverydayProgramsWork(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles")
	}
	under(t, inANamespace, func(t *testing.T, h confinedHome) {
		h.OK("lab", "sh", "git config --global user.name Ada; git config --global user.email ada@example.com; git init -q; git commit -q --allow-empty -m first")
		goTool, err := exec.LookPath("go")
		expect.NoError(t, err)
		h.WriteFile(h.Work+"/p/go.mod", "module p\n")
		h.WriteFile(h.Work+"/p/p.go", "package p\n")
		if h.Wait(h.Program("sh", "-c", goTool+" version")).Exit == 0 { // it may be in root's home
			h.OK("lab", "sh", "cd p; "+goTool+" build")
			equal(t, "a first cache", exists(h.Dir+"/.cache/go-build"), true)
		}
	})
}

// Fedora and Ubuntu have ssh include files of root's, as this test does through the user's own config.
func TestSSHReadsRootsConfiguration(t *testing.T) {
	if _, err := exec.LookPath("ssh"); err != nil || os.Geteuid() != 0 {
		t.Skip("it takes ssh, and root to own a file")
	}
	under(t, inANamespace, func(t *testing.T, h confinedHome) {
		system, err := os.MkdirTemp("", "etc")
		expect.NoError(t, err)
		defer os.RemoveAll(system)
		expect.NoError(t, os.Chmod(system, 0o755))
		expect.NoError(t, os.WriteFile(filepath.Join(system, "50-site.conf"), []byte("Include "+system+"/policy\n"), 0o644))
		expect.NoError(t, os.WriteFile(filepath.Join(system, "policy"), []byte("Port 2222\n"), 0o644))
		h.WriteFile(".ssh/config", "Include "+system+"/*.conf\n")
		h.OK("plugin", "allow", "lab", "ssh")
		expect.Contains(t, h.OK("lab", "sh", "ssh -F ~/.ssh/config -G db"), "port 2222")
	})
}

func TestAReplacedFileStaysOpenToARunningServer(t *testing.T) {
	under(t, everyMechanism, func(t *testing.T, h confinedHome) {
		c := serve(t, h.Home)
		for _, name := range []string{"Ada", "Grace", "Edsger"} {
			equal(t, "git", h.Wait(h.Program("git", "config", "--global", "user.name", name)).Exit, 0)
			expect.Contains(t, c.OK("lab_sh", script("git config user.name")).Body, name)
		}
		// The home is under /tmp, where another test's new file is a change to Landlock's rules. So one try is not enough.
		for try := range 50 {
			pid := pluginPID(t, c)
			if c.OK("lab_sh", script("touch file"+strconv.Itoa(try))); pluginPID(t, c) == pid {
				return
			}
		}
		t.Error("the process is replaced each time, though nothing has changed")
	})
}

func TestAPlaceThatAppearsAfterLaunchIsDenied(t *testing.T) {
	under(t, everyMechanism, func(t *testing.T, h confinedHome) {
		h.WriteFile(".netrc", "old")
		c := serve(t, h.Home)
		c.OK("lab_echo", nil)
		for _, change := range []struct{ file, script string }{
			{".aws/credentials", "mkdir ~/.aws; echo credential > ~/.aws/credentials"},
			{".docker/config.json", "mkdir ~/.docker; echo credential > ~/.docker/config.json"},
			{".netrc", "echo credential > ~/new; mv ~/new ~/.netrc"},
			{".netrc", "rm ~/.netrc; echo credential > ~/.netrc"},
			{".aws/credentials", "mv ~/.aws ~/.aws.old; cp -r ~/.aws.old ~/.aws"},
		} {
			equal(t, change.script, h.Wait(h.Program("sh", "-ec", change.script)).Exit, 0)
			expect.Contains(t, c.Fails("plugin.error", "lab_read", mcptest.Args{"file": h.Dir + "/" + change.file}).Message, "permission denied")
		}
	})
}

func TestAPlaceThatAppearsDuringACallIsDenied(t *testing.T) {
	under(t, everyMechanism, func(t *testing.T, h confinedHome) {
		answer := serve(t, h.Home).Go(t.Context(), "lab_sh", script(`
			touch started; until [ -e created ]; do sleep 0.01; done
			while cat ~/.aws/credentials > /dev/null; do sleep 0.01; done`))
		hosttest.Eventually(t, "the call to start", func() bool { return exists(h.Work + "/started") })
		equal(t, "exit", h.Wait(h.Program("sh", "-ec", "mkdir ~/.aws; echo credential > ~/.aws/credentials; touch created")).Exit, 0)
		expect.Contains(t, (<-answer).Body, "Permission denied")
	})
}

func TestTheConfigOpensAndClosesPaths(t *testing.T) {
	under(t, everyMechanism, func(t *testing.T, h confinedHome) {
		for _, name := range []string{".ssh/key", ".ssh/known_hosts", ".aws/credentials", "papers/will", "papers/shared/note", "dotfiles/kubeconfig", ".kube/cache"} {
			h.WriteFile(name, "text")
		}
		expect.NoError(t, os.Symlink("../dotfiles/kubeconfig", h.Dir+"/.kube/config"))
		h.configure("open: [~/.ssh/known_hosts, ~/.aws, ~/papers/shared, ~/.kube/config]", "close: [~/papers]")
		h.OK("lab", "sh", "echo more >> ~/.ssh/known_hosts; cat ~/.aws/credentials ~/papers/shared/note ~/.kube/config; touch ~/papers/shared/new")
		equal(t, "known_hosts", expect.File(t, h.Dir+"/.ssh/known_hosts"), "textmore\n")
		for _, attempt := range []string{"cat ~/.ssh/key", "cat ~/papers/will", "cat ~/.kube/cache", "touch ~/.ssh/authorized_keys"} {
			denied(t, h, attempt)
		}
		expect.Contains(t, h.OK("doctor"), "the config opens "+h.Dir+"/.aws", "the config closes "+h.Dir+"/papers")

		for path, why := range map[string]string{"~/.local/share/rta/trust.json": "is rta's own", "~/.config": "which is closed"} {
			h.configure("open: " + path)
			expect.Contains(t, h.Fails(1, "core.config.invalid", "lab", "echo"), "config.yaml:4", why)
		}
	})
}

func TestLandlockStandsInWhereNamespacesAreRefused(t *testing.T) {
	under(t, inANamespace, func(t *testing.T, h confinedHome) {
		// The limit is that of the test's own user namespace.
		const refusing = `echo 0 > /proc/sys/user/max_mnt_namespaces; rta doctor; rta lab read ~/.ssh/key`
		h.WriteFile(".ssh/key", "credential")
		r := h.Wait(h.Program("unshare", "--map-root-user", "sh", "-ec", refusing))
		expect.Contains(t, r.Stdout, "confined by Landlock", "gives rta no mount namespace")
		expect.Contains(t, r.Stderr, "permission denied")
	})
}
