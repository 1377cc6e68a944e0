package integration

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

const tag = "v0.1.0"

// newRepository returns a git repository of the checkout as it is now, uncommitted changes and all.
func newRepository(t testing.TB) *project {
	p := newProject(t)
	p.ok("git", "init", "-q")
	p.ok("git", "--work-tree", root, "add", "-A")
	p.ok("git", "commit", "-qm", "save")
	p.ok("git", "tag", tag)
	p.ok("git", "checkout", "-q", ".")
	return p
}

// checksHive fails unless the command finds the sample's mistakes.
func (p *project) checksHive(rtavet ...string) {
	p.Helper()
	p.expect(p.exits(1, rtavet...), "main.go:12:38: ", "(spelling/flag)", "("+mutationRule+")", "hive: 1 of 1 capabilities resolved")
}

func TestReleaseArchive(t *testing.T) {
	t.Parallel()
	repository := newRepository(t)
	repository.ok("make", "release", "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH)
	repository.ok("sh", "-c", "cd dist && shasum -c *_checksums.txt")

	name, home := "rta_"+tag+"_"+runtime.GOOS+"_"+runtime.GOARCH, newProject(t)
	home.ok("tar", "-xzf", repository.path("dist/"+name+".tar.gz"))
	rta, rtavet := home.path(name+"/bin/rta"), home.path(name+"/bin/rtavet")
	home.expect(home.ok(rta, "--version"), tag)
	home.expect(home.ok(rtavet, "-version"), "rtavet "+tag+" ")

	p := newHive(t)
	p.requireSDK(home.path(name + "/share/rta/src"))
	p.checksHive(rtavet)

	home.env = append(home.env, "GOFLAGS=-trimpath") // the build cache then serves this copy of the source
	home.ok(rta, "plugin", "new", "comb")
	home.expect(home.read("comb/go.mod"), name+"/share/rta/src")
	home.expect(home.ok("go", "-C", "comb", "tool", "rtavet", "-strict"), "comb: ")
}

func TestGoInstallFromGit(t *testing.T) {
	t.Parallel()
	repository, p := newRepository(t), newHive(t)
	repository.ok("go", "mod", "download")
	downloads := filepath.Join(strings.TrimSpace(p.ok("go", "env", "GOMODCACHE")), "cache/download")

	// The version is made up, so it stays out of the real module cache, which stands in for the proxy.
	home := newProject(t)
	home.env = append(home.env, "GOBIN="+home.dir, "GOMODCACHE="+home.path("modules"), "GOFLAGS=-modcacherw -trimpath",
		"GOPROXY=file://"+downloads, "GOSUMDB=off", "GOPRIVATE=github.com/rtakit",
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://"+repository.dir+".insteadOf", "GIT_CONFIG_VALUE_0=https://github.com/rtakit/rta")
	home.ok("go", "install", "github.com/rtakit/rta/cmd/rtavet@"+tag)

	home.expect(home.ok(home.path("rtavet"), "-version"), "rtavet "+tag+" ")
	p.checksHive(home.path("rtavet"))
}

func TestAsATool(t *testing.T) {
	t.Parallel()
	p := newHive(t)
	p.ok("go", "mod", "edit", "-tool", "github.com/rtakit/rta/cmd/rtavet")
	p.checksHive("go", "tool", "rtavet")
	p.expect(p.exits(1, "sh", "-c", `go vet -vettool="$(go tool -n rtavet)" ./...`), "(spelling/flag)")
}

func TestMakeInstall(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.env = append(p.env, "GOBIN="+p.path("my bin"))
	p.ok("make", "-C", root, "install")
	for program, args := range map[string][]string{"rta": {"--version"}, "rtavet": {"-version"}, "rta-gopls": {"version"}, "rta-golangci-lint": {"version"}} {
		p.ok(append([]string{p.path("my bin/" + program)}, args...)...)
	}
}

func TestCrossCompiles(t *testing.T) {
	t.Parallel()
	for _, system := range []string{"darwin", "windows"} {
		p := newProject(t)
		p.env = append(p.env, "GOOS="+system, "CGO_ENABLED=0")
		p.ok("go", "build", "-C", root, "-trimpath", "-o", p.path("rtavet"), "./cmd/rtavet")
		p.expect(p.ok("go", "version", "-m", "rtavet"), "GOOS="+system)
	}
}

// TestNewerGo needs a second toolchain, and compiles its standard library, so it runs only when one is named.
func TestNewerGo(t *testing.T) {
	toolchain := os.Getenv("RTA_NEWER_GO")
	if toolchain == "" {
		t.Skip("set RTA_NEWER_GO to a later release than " + runtime.Version() + ", such as go1.27.3")
	}
	older, p := built(t, "rtavet"), newHive(t)
	p.env = append(p.env, "GOTOOLCHAIN="+toolchain)
	p.ok("go", "mod", "edit", "-go", strings.TrimPrefix(toolchain, "go"), "-tool", "github.com/rtakit/rta/cmd/rtavet")
	// From Go 1.27, a promoted field can be a literal's key.
	p.edit("main.go", `sdk.Serve(plugin.Plugin{`, `sdk.Serve(struct{ plugin.Plugin }{`)
	p.edit("main.go", `}}})`, `}}}.Plugin)`)

	p.checksHive("go", "tool", "rtavet")
	p.expect(p.exits(1, "sh", "-c", `go vet -vettool="$(go tool -n rtavet)" ./...`), "(spelling/flag)")
	p.expect(p.exits(2, older), "rtavet was built with "+runtime.Version(), "GOTOOLCHAIN="+toolchain)
}
