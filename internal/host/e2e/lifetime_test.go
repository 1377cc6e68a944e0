package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"testing"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
)

// family holds the process IDs that lab.spawn writes down.
type family struct{ Supervisor, Plugin, Child, Daemon int }

func familyFile(h *hosttest.Home) string { return h.Work + "/family.json" }

// startFamily starts a call that spawns, and returns while the call is in progress.
func startFamily(t *testing.T, h *hosttest.Home, then string) (host *exec.Cmd, f family) {
	t.Helper()
	host = h.Command("lab", "spawn", familyFile(h), "--then", then)
	expect.NoError(t, host.Start())
	t.Cleanup(func() {
		_ = host.Wait()
		hosttest.Eventually(t, "the supervisor to end", func() bool { return !alive(f.Supervisor) })
	})
	hosttest.Eventually(t, "the plugin to spawn", func() bool {
		content, _ := os.ReadFile(familyFile(h))
		return json.Unmarshal(content, &f) == nil
	})
	return host, f
}

func alive(pid int) bool {
	status, err := (&process.Process{Pid: int32(pid)}).Status()
	return err == nil && status[0] != process.Zombie
}

func (f family) left(h *hosttest.Home) bool {
	// Only Linux can catch a process that has left the plugin's session.
	if runtime.GOOS != "linux" && alive(f.Daemon) {
		_ = syscall.Kill(f.Daemon, syscall.SIGKILL)
	}
	entries, _ := os.ReadDir(h.Tmp)
	return alive(f.Supervisor) || alive(f.Plugin) || alive(f.Child) || alive(f.Daemon) || len(entries) > 0
}

func TestNothingOutlivesACall(t *testing.T) {
	h := labHome(t)
	for then, exit := range map[string]int{"return": 0, "exit": 1} {
		equal(t, "exit", h.Run("lab", "spawn", familyFile(h), "--then", then).Exit, exit)
		equal(t, "left after "+then, parse[family](t, expect.File(t, familyFile(h))).left(h), false)
	}
}

func TestNothingOutlivesAKilledHost(t *testing.T) {
	h := labHome(t)
	host, f := startFamily(t, h, "hang")
	equal(t, "all there", alive(f.Plugin) && alive(f.Child) && alive(f.Daemon) && len(list(t, h.Tmp)) == 1, true)
	expect.NoError(t, host.Process.Kill())
	hosttest.Eventually(t, "everything to go", func() bool { return !f.left(h) })
}

func TestSignalEndsAHungPlugin(t *testing.T) {
	h := labHome(t)
	host, f := startFamily(t, h, "hang")
	expect.NoError(t, host.Process.Signal(syscall.SIGTERM))
	_ = host.Wait()
	equal(t, "exit", host.ProcessState.ExitCode(), 143)
	equal(t, "left", f.left(h), false)
}

func TestCancellationReachesTheHandler(t *testing.T) {
	h := labHome(t)
	host, _ := startFamily(t, h, "tidy")
	expect.NoError(t, host.Process.Signal(syscall.SIGINT))
	_ = host.Wait()
	equal(t, "exit", host.ProcessState.ExitCode(), 130)
	equal(t, "the handler's file is left", exists(familyFile(h)), false)
}

func TestHostClearsUpAfterAKilledSupervisor(t *testing.T) {
	h := labHome(t)
	host, f := startFamily(t, h, "hang")
	expect.NoError(t, syscall.Kill(f.Daemon, syscall.SIGKILL)) // only the supervisor could find it
	expect.NoError(t, syscall.Kill(f.Supervisor, syscall.SIGKILL))
	_ = host.Wait()
	equal(t, "exit", host.ProcessState.ExitCode(), 1)
	hosttest.Eventually(t, "everything to go", func() bool { return !f.left(h) })
}

func TestAbandonedSocketDirectoriesAreSwept(t *testing.T) {
	h := labHome(t)
	const noSuchPID = 9999999
	abandoned := h.WriteFile(fmt.Sprintf("%s/rta.%d.ABCDEFG/plugin1", h.Tmp, noSuchPID), "")
	kept := []string{fmt.Sprintf("rta.%07d.ABCDEFG", os.Getpid()), fmt.Sprintf("rta.%d.ABCDEFG.bak", noSuchPID), "rta.notes"}
	for _, name := range kept {
		expect.NoError(t, os.Mkdir(h.Tmp+"/"+name, 0o700))
	}
	h.OK("lab", "echo")
	equal(t, "abandoned", exists(abandoned), false)
	equal(t, "kept", list(t, h.Tmp), kept)
}
