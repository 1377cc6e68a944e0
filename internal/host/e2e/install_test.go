package e2e

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
)

const commitAll = "git add -A; git -c user.name=Ada -c user.email=ada@example.com commit -qm change"

// weatherRepository is a scaffolded plugin under git, which leaves a mark whenever it is started.
type weatherRepository struct {
	*hosttest.Home
	edit func(old, replacement string)
	mark string
}

func newWeatherRepository(t *testing.T) weatherRepository {
	if testing.Short() {
		t.Skip("it builds a plugin several times")
	}
	h, edit := newWeather(t)
	r := weatherRepository{h, edit, filepath.Dir(h.Work) + "/started"}
	edit(`"strings"`, `"os"; "strings"`)
	edit("func main() {", fmt.Sprintf("func main() { _ = os.WriteFile(%q, nil, 0o600);", r.mark))
	edit("plugin.Read,", "plugin.Destructive,")
	edit(`Version: "0.1.0",`, `Version: "0.1.0", Needs: []plugin.Need{plugin.NeedAWS},`)
	shell(t, h, "git init -q -b main; "+commitAll+"; git tag v1")
	return r
}

func (r weatherRepository) greeting() string { return r.OK("weather", "greet", "you", "--yes") }

var digestLine = regexp.MustCompile(`sha256 +([0-9a-f]{64})`)

func TestInstallShowsAsksAndThenTrusts(t *testing.T) {
	r := newWeatherRepository(t)
	url := "file://" + r.Work + "@v1"
	unasked := r.Run("plugin", "install", url)
	equal(t, "exit", unasked.Exit, 3)
	expect.Contains(t, unasked.Stdout, "weather.greet", "rta grant allow weather.greet", "aws (~/.aws)", "1 of 1 capabilities resolved")
	expect.Contains(t, r.OK("plugin", "install", url, "--dry-run"), "weather.greet", "would install weather")

	declined := r.Terminal("plugin", "install", url)
	declined.Expect("Install it? [y/N]")
	declined.Type("\n")
	equal(t, "exit", declined.Wait(), 3)
	equal(t, "it ran", exists(r.mark), false)
	r.Fails(2, "core.usage", "weather", "greet", "you")

	agreed := r.Terminal("plugin", "install", url)
	agreed.Expect("Install it? [y/N]")
	equal(t, "it ran", exists(r.mark), false)
	agreed.Type("y\n")
	equal(t, "exit", agreed.Wait(), 0)
	equal(t, "the greeting", r.greeting(), "Hello, you!\n")

	// The bytes that were shown, from another clone, are the bytes that run.
	digest := digestLine.FindStringSubmatch(unasked.Stdout)[1]
	equal(t, "the copy", fmt.Sprintf("%x", sha256.Sum256([]byte(expect.File(t, r.Data+"/plugins/weather-"+digest+"/rta-plugin-weather")))), digest)
	commit := strings.TrimSpace(shell(t, r.Home, "git rev-parse v1"))
	expect.Contains(t, r.OK("plugin", "list"), "trusted", "file://"+r.Work+"@"+commit)
	expect.Contains(t, r.OK("doctor"), commit+" is trusted", "rta plugin allow weather aws")
	equal(t, "a tool", serve(t, r.Home).Listed()["weather_greet"] != nil, true)
	equal(t, "left in TMPDIR", list(t, r.Tmp), nil)

	r.OK("plugin", "uninstall", "weather", "--dry-run")
	r.greeting()
	r.OK("plugin", "uninstall", "weather")
	r.Fails(2, "core.usage", "weather", "greet", "you")
	equal(t, "copies left", list(t, r.Data+"/plugins"), nil)
}

func TestAnUpgradeThatStopsLeavesTheOldVersion(t *testing.T) {
	r := newWeatherRepository(t)
	r.OK("plugin", "install", ".", "--yes")
	r.edit("Hello", "Howdy")
	r.edit("plugin.Destructive,", "plugin.Read,")
	shell(t, r.Home, "git checkout -qb feature/lower; "+commitAll+"; go build -o ../lowered .; git checkout -q main")

	lowered := r.Run("plugin", "install", ".@feature/lower")
	equal(t, "exit", lowered.Exit, 3)
	expect.Contains(t, lowered.Stdout, "widens", `the class is lowered from "destructive" to "read"`)
	r.Fails(1, "plugin.install.source", "plugin", "install", ".@absent", "--yes")

	before := "func main() {"
	for code, start := range map[string]string{
		"plugin.dev.build":        "broken;",
		"plugin.launch":           `if os.Getenv("UNSET") == "" { os.Exit(1) };`,
		"plugin.install.mismatch": fmt.Sprintf(`_ = syscall.Exec(%q, nil, os.Environ());`, r.Work+"/../lowered"),
	} {
		r.edit(before, before+start)
		r.edit(`"os";`, `"os"; "syscall";`)
		r.edit("// Plugin returns", "var _ = syscall.Exec\n// Plugin returns")
		r.Fails(1, code, "plugin", "install", ".", "--yes")
		shell(t, r.Home, "git checkout -q .")
	}
	r.edit("Idempotent: true,", `Scope: "city",`)
	refused := r.Run("plugin", "install", ".", "--yes")
	expect.Contains(t, refused.Stdout+refused.Stderr, "plugin.invalid", "main.go:", "registration/")
	equal(t, "the old greeting", r.greeting(), "Hello, you!\n")

	report := parse[struct{ Items []struct{ ID string } }](t, r.OK("plugin", "install", ".@feature/lower", "--yes", "-o", "json"))
	equal(t, "the sections", fmt.Sprint(report.Items), "[{plugin} {capabilities} {findings} {changes} {result}]")
	equal(t, "the new greeting", r.greeting(), "Howdy, you!\n")
}

func TestInstallAsksAgainForWhatTheSourceDoesNotSay(t *testing.T) {
	r := newWeatherRepository(t)
	r.edit("plugin.Destructive,", `plugin.Safety(os.Getenv("CLASS") + "read"),`)
	term := r.Terminal("plugin", "install", ".")
	term.Expect("Install it? [y/N]")
	term.Type("y\n")
	term.Expect("with these capabilities? [y/N]")
	term.Type("n\n")
	equal(t, "exit", term.Wait(), 3)
	r.Fails(2, "core.usage", "weather", "greet", "you")
}

func TestInstallRefusesWhatIsNoSource(t *testing.T) {
	h := labHome(t)
	for _, given := range []string{"absent", ".@", ".@v1", "file://" + h.Dir + "/absent", "file://ada:hunter2-secret@/absent", h.WriteFile("file", "")} {
		expect.Lacks(t, h.Fails(1, "plugin.install.source", "plugin", "install", given), "hunter2")
	}
	expect.Contains(t, h.Fails(1, "plugin.missing", "plugin", "uninstall", "lab"), "rta plugin untrust lab")
	h.OK("lab", "echo")
}

func TestACloneWorksAfterOneCommand(t *testing.T) {
	r := newWeatherRepository(t)
	shell(t, r.Home, "git clone -q . ../colleague")
	expect.Lacks(t, shell(t, r.Home, "git ls-files; git grep -h . -- . :!main.go"), checkout(t), "vendor")
	r.Work += "/../colleague"
	expect.Contains(t, r.Fails(1, "plugin.dev.build", "plugin", "dev"), "rta plugin link")
	r.OK("plugin", "link", "--dry-run")
	equal(t, "linked by a dry run", exists(r.Work+"/.rta-sdk"), false)
	expect.Contains(t, expect.File(t, r.Work+"/README.md"), "rta plugin link")
	equal(t, "changes", shell(t, r.Home, "rta plugin link >&2; rta plugin link --rta-source .rta-sdk >&2; go build . && go mod tidy && go test -run XXX ./... >&2; git status --short"), "")
	r.Fails(2, "core.usage", "plugin", "link", r.Dir)
}
