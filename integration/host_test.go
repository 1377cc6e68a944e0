package integration

import "testing"

// writesAPlugin takes an installed rta from nothing to a running, checked
// plugin, whose SDK must come from source.
func (p *project) writesAPlugin(rta, source string) {
	p.Helper()
	p.env = append(p.env, "XDG_CONFIG_HOME="+p.path("config"), "XDG_DATA_HOME="+p.path("data"), "GOENV="+p.goEnv("GOENV"))
	p.ok(rta, "plugin", "new", "weather")
	p.dir = p.path("rta-plugin-weather")
	p.expect(p.ok("readlink", ".rta-sdk"), source+"\n")
	p.ok("go", "test", "./...")
	p.expect(p.ok("go", "tool", "rtavet", "-strict", "./..."), "weather: 1 of 1 capabilities resolved")
	p.expect(p.ok(rta, "plugin", "dev"), "rta weather greet <name>")
	p.expect(p.ok(rta, "plugin", "dev", "--", "weather", "greet", "world"), "Hello, world!")
}

func TestNewPluginFromAReleaseArchive(t *testing.T) {
	t.Parallel()
	home := newProject(t)
	release := home.unpackRelease()
	home.relocatable()

	home.ok("cp", release+"/bin/rta", "alone")
	home.expect(home.exits(1, home.path("alone"), "plugin", "new", "weather"), "--rta-source")

	home.ok("ln", "-s", release+"/bin/rta", "rta")
	home.writesAPlugin(home.path("rta"), release+"/share/rta/src")

	// A vendored plugin builds where that source is not.
	home.ok("go", "mod", "vendor")
	home.ok("rm", "-r", release)
	home.ok("go", "test", "./...")
	home.ok("go", "tool", "rtavet", "./...")
}

func TestNewPluginFromAGitURL(t *testing.T) {
	t.Parallel()
	home := newProject(t)
	home.writesAPlugin(home.goInstall("rta"), home.path("modules/github.com/rtakit/rta@"+tag))
}

func TestHostCompilesForMacOS(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.relocatable()
	p.env = append(p.env, "GOOS=darwin", "GOARCH=arm64")
	p.ok("go", "build", "-C", root, "-o", p.path("rta"), "./cmd/rta")
	p.expect(p.read("rta"), "/usr/bin/sandbox-exec")
}
