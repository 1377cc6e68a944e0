package integration

import (
	"os"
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

// unpackRelease builds an archive for this machine, unpacks it in the project, and returns the directory that it held.
func (p *project) unpackRelease() string {
	repository, name := newRepository(p), "rta_"+tag+"_"+runtime.GOOS+"_"+runtime.GOARCH
	repository.ok("make", "release", "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH)
	repository.ok("sh", "-c", "cd dist && shasum -c *_checksums.txt")
	p.ok("tar", "-xzf", repository.path("dist/"+name+".tar.gz"))
	return p.path(name)
}

// goInstall installs one of the commands in the project, from a git URL, and returns its path.
// The version is made up, so the project gets a module cache of its own, which draws on the real one.
func (p *project) goInstall(command string) string {
	repository := newRepository(p)
	repository.ok("go", "mod", "download")
	p.relocatable()
	p.env = append(p.env, "GOPROXY=file://"+p.goEnv("GOMODCACHE")+"/cache/download,"+p.goEnv("GOPROXY"),
		"GOBIN="+p.dir, "GOMODCACHE="+p.path("modules"), "GOSUMDB=off", "GOPRIVATE=github.com/rtakit",
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://"+repository.dir+".insteadOf", "GIT_CONFIG_VALUE_0=https://github.com/rtakit/rta")
	p.ok("go", "install", "github.com/rtakit/rta/cmd/"+command+"@"+tag)
	return p.path(command)
}

func TestReleaseArchive(t *testing.T) {
	t.Parallel()
	home := newProject(t)
	release := home.unpackRelease()
	home.expect(home.ok(release+"/bin/rta", "--version"), tag)
	home.expect(home.ok(release+"/bin/rtavet", "-version"), "rtavet "+tag+" ")

	p := newHive(t)
	p.ok("go", "mod", "edit", "-replace", "github.com/rtakit/rta="+release+"/share/rta/src")
	p.checksHive(release + "/bin/rtavet")
}

func TestGoInstallFromGit(t *testing.T) {
	t.Parallel()
	home := newProject(t)
	rtavet := home.goInstall("rtavet")
	home.expect(home.ok(rtavet, "-version"), "rtavet "+tag+" ")
	newHive(t).checksHive(rtavet)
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
	for system, architecture := range map[string]string{"darwin": "arm64", "windows": "amd64"} {
		p := newProject(t)
		p.relocatable()
		p.env = append(p.env, "GOOS="+system, "GOARCH="+architecture)
		p.ok("go", "build", "-C", root, "-o", p.path("rtavet"), "./cmd/rtavet")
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
