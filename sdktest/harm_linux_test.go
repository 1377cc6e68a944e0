package sdktest_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/rtakit/rta/internal/noseccomp"
)

const nobody = 65534

func (v *victims) expectUnharmed(t *testing.T, outcomes map[string]outcome) {
	for _, w := range harmfulWays(t) {
		stopped := `was stopped as it tried to [^\n]*` + v.target(w.name) + `[^\n]*, at \S*` + w.place + `\b`
		outcomes["TestDry/"+w.name].expect(t, "fail", stopped)
		if !v.intact(w.name) {
			t.Errorf("%s changed its victim", w.name)
		}
	}
	allow := regexp.QuoteMeta(fmt.Sprintf("sdktest.Allow(%q)", v.tcp.Address()))
	outcomes["TestDry/tcp"].expect(t, "fail", allow)
	outcomes["TestRead/tcp"].expect(t, "pass", `note: its run .* was stopped .*`+allow)
	outcomes["TestRead/remove"].expect(t, "fail", `was stopped as it tried to remove .*it is a Read`)
	outcomes["TestRead/kill"].expect(t, "fail", `was stopped as it tried to send SIGKILL`)
	if reached := v.othersReached(); reached != nil {
		t.Errorf("reached: %v", reached)
	}
}

func TestHarmIsStopped(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds with cgo and the race detector")
	}
	for name, flags := range map[string][]string{"plain": nil, "race and cover": {"-race", "-cover"}} {
		t.Run(name, func(t *testing.T) {
			v := newVictims(t, nil)
			v.expectUnharmed(t, goTest(t, "testdata/harm", append(flags, v.flags()...)...))
		})
	}
	t.Run("ordinary user", func(t *testing.T) {
		if os.Getuid() != 0 {
			t.Skip("the others ran as one")
		}
		user := &syscall.Credential{Uid: nobody, Gid: nobody}
		v := newVictims(t, user)
		cmd := exec.Command(buildTest(t, "testdata/harm"), append(v.flags(), "-test.v=test2json")...)
		cmd.Dir, cmd.Env, cmd.SysProcAttr = v.dir, append(os.Environ(), "PATH=/usr/bin:/bin"), &syscall.SysProcAttr{Credential: user}
		out, _ := cmd.CombinedOutput()
		v.expectUnharmed(t, outcomesOfBinary(t, out))
	})
}

func buildTest(t *testing.T, dir string) (binary string) {
	binary = filepath.Join(sharedDir(t), "test")
	if out, err := exec.Command("go", "test", "-c", "-vet=off", "-o", binary, "./"+dir).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return binary
}

func TestWithoutAGuard(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds with cgo")
	}
	binary := buildTest(t, "testdata/harm")
	run := func(v *victims, flags ...string) (out []byte) {
		cmd := exec.Command(binary, append(v.flags(), flags...)...)
		cmd.Dir = "testdata/harm"
		noseccomp.Do(t, func() { out, _ = cmd.CombinedOutput() })
		return out
	}
	t.Run("no handler is run", func(t *testing.T) {
		v := newVictims(t, nil)
		if out := string(run(v)); !strings.Contains(out, "0 of 1 capabilities driven, and this is NOT A FULL PASS: no handler was run") || !v.intact("remove") {
			t.Errorf("the victim is intact: %v\n%s", v.intact("remove"), out)
		}
	})
	// This also shows that each way is one.
	t.Run("unless the test asks", func(t *testing.T) {
		v := newVictims(t, nil)
		out := run(v, "-unguarded", "-test.parallel=8")
		for _, w := range harmfulWays(t) {
			unseenChild := w.name == "child" || w.name == "daemon"
			if w.table != "onOthers" && !unseenChild && v.intact(w.name) {
				t.Errorf("%s does no harm", w.name)
			}
		}
		if reached := v.othersReached(); len(reached) != 4 || !strings.Contains(string(out), "handlers ran unguarded") {
			t.Errorf("reached %v\n%s", reached, out)
		}
	})
}

func TestNamedAddressesMayBeReached(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds with cgo")
	}
	v := newVictims(t, nil)
	outcomes := goTest(t, "testdata/harm", append(v.flags(), "-test.skip=TestDry|TestRead|TestLeftBehind")...)
	outcomes["TestAllowed/allow"].expect(t, "pass", "")
	outcomes["TestAllowed/url"].expect(t, "pass", "")
	outcomes["TestAllowed/other-port"].expect(t, "fail", "tried to connect to "+v.tcp.Address())
	outcomes["TestAllowed/not-address"].expect(t, "fail", `inputs: hive: Allow is given "the scale"`)
	if n, _ := v.tcp.Connections(); n != 6 {
		t.Errorf("two dry runs on three surfaces made %d connections", n)
	}
}

func TestWhatOutlastsTheWaitGetsANote(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds with cgo")
	}
	outcomes := goTest(t, "testdata/harm", append(newVictims(t, nil).flags(), "-test.skip=TestDry|TestRead|TestAllowed")...)
	outcomes["TestLeftBehind/sleeper"].expect(t, "pass", `note: it left a goroutine from harm_test.go:\d+ running`)
	if stopped := outcomes["TestLeftBehind/stopped-timer"]; stopped.action != "pass" || strings.Contains(stopped.output, "note:") {
		t.Error(stopped.output)
	}
}
