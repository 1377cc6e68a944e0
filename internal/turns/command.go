//go:build unix

package turns

import (
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"syscall"
	"testing"
)

// Command makes a contender of a command, which must succeed.
func Command(t testing.TB, command func() *exec.Cmd) Contender {
	output := t.TempDir() + "/output"
	return func() Cost {
		file, err := os.Create(output)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		cmd := command()
		cmd.Stdout, cmd.Stderr = file, file
		forgetPeakMemory()
		cost := Timed(func() { err = cmd.Run() })()
		if err != nil {
			printed, _ := os.ReadFile(output)
			t.Fatalf("%s: %v\n%.2000s", cmd, err, printed)
		}
		cost.CPU = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		cost.Megabytes = float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
		if runtime.GOOS == "darwin" {
			cost.Megabytes /= 1024 // it counts bytes
		}
		return cost
	}
}

// On Linux a child's peak starts at that of the process that ran it.
func forgetPeakMemory() {
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
}
