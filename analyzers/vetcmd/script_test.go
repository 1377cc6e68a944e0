package vetcmd_test

import (
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/gotooltest"
	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/tools/txtar"

	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
)

// binary is the real command, built once.
var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "rtavet-test-")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	if out, err := exec.Command("go", "build", "-o", dir, "../../cmd/rtavet").CombinedOutput(); err != nil {
		log.Panicf("%v: %s", err, out)
	}
	binary = filepath.Join(dir, "rtavet")
	m.Run()
}

func TestScripts(t *testing.T) {
	runScripts(t, "", binary, "")
}

// TestVetScriptsUnderNewerGo needs a second toolchain, so it runs only when one is named. go vet's protocol and its cache differ between releases.
func TestVetScriptsUnderNewerGo(t *testing.T) {
	toolchain := os.Getenv("RTA_NEWER_GO")
	if toolchain == "" || testing.Short() {
		t.Skip("set RTA_NEWER_GO to a later release than " + runtime.Version() + ", such as go1.27.3")
	}
	newerGo := func(args ...string) string {
		cmd := exec.Command("go", args...)
		cmd.Env, cmd.Stderr = append(os.Environ(), "GOTOOLCHAIN="+toolchain), t.Output()
		out, err := cmd.Output()
		if err != nil {
			t.Fatal(err)
		}
		return strings.TrimSpace(string(out))
	}
	dir := t.TempDir()
	newerGo("build", "-o", dir, "../../cmd/rtavet")
	runScripts(t, "-vettool", filepath.Join(dir, "rtavet"), newerGo("env", "GOROOT"))
}

// runScripts runs the scripts that hold some text. goroot is "" for that of the tests.
func runScripts(t *testing.T, holding, rtavet, goroot string) {
	params := testscript.Params{Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "replace": replace}}
	scripts, _ := filepath.Glob("testdata/script/*.txtar")
	params.Files = slices.DeleteFunc(scripts, func(path string) bool {
		isSlow := strings.HasPrefix(filepath.Base(path), "vet_")
		return isSlow && testing.Short() || !strings.Contains(testtree.Read(t, path), holding)
	})
	params.Setup = func(env *testscript.Env) error {
		if goroot != "" {
			env.Setenv("GOROOT", goroot)
			env.Setenv("PATH", filepath.Join(goroot, "bin")+string(os.PathListSeparator)+env.Getenv("PATH"))
		}
		return setUp(env, rtavet)
	}
	if err := gotooltest.Setup(&params); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, params)
}

func setUp(env *testscript.Env, binary string) error {
	env.Cd = filepath.Join(env.WorkDir, "app")
	env.Vars = append(env.Vars,
		"PATH="+filepath.Dir(binary)+string(os.PathListSeparator)+env.Getenv("PATH"),
		"RTAVET="+binary, "RTAVET_CACHE="+filepath.Join(env.WorkDir, "cache"), "GOPROXY=off", "GOTOOLCHAIN=local",
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
	)
	return addSetup(env.WorkDir)
}

// addSetup writes the files that all scripts share, but for those that a script has its own of.
func addSetup(dir string) error {
	archive, err := txtar.ParseFile("testdata/setup.txtar")
	if err != nil {
		return err
	}
	for _, file := range archive.Files {
		path := filepath.Join(dir, file.Name)
		if _, missing := os.Stat(path); missing != nil {
			err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, file.Data, 0o644))
		}
	}
	return err
}

// exits runs a command that must end with the given code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = exit.ExitCode(), nil
	}
	if ts.Check(err); strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// replace changes text throughout a file. It reads \r, \n and \t as Go does.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	unescape := strings.NewReplacer(`\r`, "\r", `\n`, "\n", `\t`, "\t").Replace
	text, old := ts.ReadFile(args[0]), unescape(args[1])
	if !strings.Contains(text, old) {
		ts.Fatalf("%s has no %q", args[0], old)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.ReplaceAll(text, old, unescape(args[2]))), 0o644))
}
