package e2e

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
)

// tattler installs a plugin that leaves a mark whenever it is started.
func tattler(t *testing.T, h *hosttest.Home, build string) (path, mark string) {
	mark = filepath.Join(h.Work, "ran-"+build)
	return wrapLab(t, h, "lab", "touch "+mark), mark
}

// browse runs every command that lists or describes plugins.
func browse(h *hosttest.Home) {
	for _, line := range []string{"--help", "lab --help", "lab echo --help", "__complete lab e", "__complete l", "explain", "explain lab.echo", "doctor", "plugin list", "plugin trust", "plugin trust lab --dry-run"} {
		h.Run(strings.Fields(line)...)
	}
}

func TestUntrustedPluginNeverRuns(t *testing.T) {
	h := newHome(t)
	path, mark := tattler(t, h, "1")
	browse(h)
	expect.Contains(t, h.Fails(1, "plugin.untrusted", "lab", "echo"), "rta plugin trust lab")
	h.Fails(1, "plugin.untrusted", "plugin", "allow", "lab")
	equal(t, "it ran", exists(mark), false)

	digest := fmt.Sprintf("%x", sha256.Sum256([]byte(expect.File(t, path))))
	expect.Contains(t, h.OK("plugin", "list"), "untrusted", path)
	expect.Contains(t, h.OK("plugin", "trust"), digest, "rta plugin trust lab")
	expect.Contains(t, h.OK("doctor"), "rta plugin trust lab")
	expect.Contains(t, h.OK("plugin", "trust", "lab"), digest, "lab 1.2.3", "rta plugin allow lab ssh netrc")
	h.OK("lab", "echo")

	h.OK("plugin", "untrust", "lab", "--dry-run")
	h.OK("lab", "echo")
	h.OK("plugin", "untrust", "lab")
	h.Fails(1, "plugin.untrusted", "lab", "echo")
	equal(t, "copies left", list(t, h.Data+"/plugins"), nil)
}

func TestBrowsingStartsNoTrustedPluginEither(t *testing.T) {
	h := newHome(t)
	_, mark := tattler(t, h, "1")
	h.OK("plugin", "trust", "lab")
	expect.NoError(t, os.Remove(mark))
	browse(h)
	h.Fails(2, "core.usage", "lab", "echo", "--count", "many")
	h.Fails(3, "core.confirm.required", "lab", "wipe", "x")
	equal(t, "it ran", exists(mark), false)
}

func TestRebuiltPluginNeverRuns(t *testing.T) {
	h := newHome(t)
	path, _ := tattler(t, h, "1")
	h.OK("plugin", "trust", "lab")
	before, err := os.Stat(path)
	expect.NoError(t, err)

	// The same inode, size and modification time.
	_, mark := tattler(t, h, "2")
	expect.NoError(t, os.Chtimes(path, before.ModTime(), before.ModTime()))
	browse(h)
	expect.Contains(t, h.Fails(1, "plugin.untrusted", "lab", "echo"), "has changed since it was trusted")
	equal(t, "the new build ran", exists(mark), false)

	tattler(t, h, "1")
	h.OK("lab", "echo")
	expect.NoError(t, os.Remove(path))
	h.Fails(1, "plugin.missing", "lab", "echo")
}

func TestWhatRunsIsTheCopyThatWasHashed(t *testing.T) {
	h := newHome(t)
	wrapLab(t, h, "lab", `echo "$0" > `+h.Work+"/program")
	h.OK("plugin", "trust", "lab")
	h.OK("lab", "echo")
	program := strings.TrimSpace(expect.File(t, h.Work+"/program"))
	expect.Contains(t, program, h.Data+"/")

	expect.NoError(t, os.Remove(program))
	h.Fails(1, "plugin.launch", "lab", "echo")
	expect.Contains(t, h.Run("doctor").Stdout, "copy of it is damaged")
	h.OK("plugin", "trust", "lab")
	h.OK("lab", "echo")
}

func TestAllowHoldsForOneDigest(t *testing.T) {
	h := newHome(t)
	const ssh, netrc = "rta plugin allow lab ssh", "rta plugin allow lab netrc"
	tattler(t, h, "1")
	h.OK("plugin", "trust", "lab")
	h.OK("plugin", "allow", "lab", "--dry-run")
	expect.Contains(t, h.OK("doctor"), ssh, netrc)
	expect.Contains(t, h.Fails(1, "plugin.need.unknown", "plugin", "allow", "lab", "ssh", "aws"), `does not ask for "aws"`)

	h.OK(strings.Fields(ssh)[1:]...)
	h.OK("plugin", "trust", "lab")
	expect.Contains(t, h.OK("doctor"), netrc)
	expect.Lacks(t, h.OK("doctor"), ssh)

	h.OK("plugin", "allow", "lab")
	h.OK("plugin", "disallow", "lab", "ssh")
	expect.Contains(t, h.OK("doctor"), ssh)
	expect.Lacks(t, h.OK("doctor"), netrc)

	tattler(t, h, "2")
	h.OK("plugin", "trust", "lab")
	expect.Contains(t, h.OK("doctor"), ssh, netrc)
	equal(t, "copies kept", len(list(t, h.Data+"/plugins")), 1)
}

func TestNameMustBeThePluginsOwn(t *testing.T) {
	h := newHome(t)
	h.Place("other", labPackage)
	expect.Contains(t, h.Fails(1, "plugin.invalid", "plugin", "trust", "other"), `declares the name "lab"`)
	for _, name := range []string{"sys", "doctor", "Caps"} {
		wrapLab(t, h, name, "touch "+h.Work+"/ran")
		h.Fails(1, "plugin.invalid", "plugin", "trust", name)
	}
	equal(t, "one ran", exists(h.Work+"/ran"), false)
	h.Fails(1, "plugin.missing", "plugin", "trust", "absent")
	expect.Contains(t, h.Fails(1, "plugin.missing", "plugin", "trust", "rta-plugin-other"), "name is other")
	expect.Lacks(t, h.Fails(1, "plugin.untrusted", "plugin", "disallow", "other"), "plugin trust")
	expect.Contains(t, h.OK("sys", "--help"), "ps")
}

func TestOnlyTheFirstOnAnAbsolutePathCounts(t *testing.T) {
	h := labHome(t)
	for _, dir := range []string{h.Work, h.Dir} {
		expect.NoError(t, os.Chmod(h.WriteFile(dir+"/rta-plugin-lab", "#!/bin/sh\n"), 0o700))
	}
	h.Env = append(h.Env, "PATH=.:"+h.Bin+":"+h.Bin+":"+h.Dir)
	h.OK("lab", "echo")
	report := h.OK("doctor")
	expect.Contains(t, report, h.Dir+"/rta-plugin-lab is shadowed by "+h.Bin+"/rta-plugin-lab")
	equal(t, "shadows", strings.Count(report, "shadowed"), 1)
}

func TestDamagedTrustStoreTrustsNothingAndIsKept(t *testing.T) {
	h := labHome(t)
	path := h.Data + "/trust.json"
	damaged := expect.File(t, path)[:40]
	h.WriteFile(path, damaged)
	h.Fails(1, "core.trust.store", "lab", "echo")
	h.Fails(1, "core.trust.store", "plugin", "trust", "lab")
	expect.Contains(t, h.Run("doctor").Stdout, path+" cannot be read")
	h.Fails(1, "core.doctor", "doctor")
	equal(t, "the file", expect.File(t, path), damaged)
	h.OK("sys", "ps", "--help")
}

func TestCachedDeclarationIsValidatedAgain(t *testing.T) {
	h := labHome(t)
	wrapLab(t, h, "sound", "")
	h.OK("plugin", "trust", "sound")
	cached, err := filepath.Glob(h.Data + "/plugins/lab-*/declaration.json")
	expect.NoError(t, err)
	h.WriteFile(cached[0], strings.Replace(expect.File(t, cached[0]), "Repeat the inputs", `Repeat\u001b[2J`, 1))

	expect.Contains(t, h.Fails(1, "plugin.invalid", "lab", "echo"), "lab.echo")
	expect.Contains(t, h.OK("plugin", "list"), "invalid")
	expect.Contains(t, h.OK("--help"), "sound")
	h.OK("sound", "echo")
}

func TestDataIsOwnerOnly(t *testing.T) {
	h := labHome(t)
	expect.NoError(t, filepath.Walk(h.Data, func(path string, info os.FileInfo, err error) error {
		if err == nil && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
		return err
	}))
	expect.NoError(t, os.Chmod(h.Data, 0o755))
	expect.Contains(t, h.Run("doctor").Stdout, "chmod 700 "+h.Data)
}

func TestChangesAreRecordedOrNotMade(t *testing.T) {
	h := labHome(t)
	for _, action := range []string{"allow", "disallow", "untrust"} {
		h.OK("plugin", action, "lab")
	}
	expect.Contains(t, h.OK("agent", "log"), " trust", " allow", "disallow", "untrust")

	// With the record out of order, only what takes rights away still happens.
	h.OK("plugin", "trust", "lab")
	expect.NoError(t, os.RemoveAll(h.Data+"/record"))
	h.WriteFile(h.Data+"/record", "")
	expect.Contains(t, h.Fails(1, "core.record.failed", "plugin", "allow", "lab"), "nothing was changed")
	expect.Lacks(t, h.OK("plugin", "list"), "ssh")
	expect.Contains(t, h.OK("plugin", "untrust", "lab"), "is not in the record")
	h.Fails(1, "core.record.failed", "plugin", "trust", "lab")
	h.Fails(1, "plugin.untrusted", "lab", "echo")
}
