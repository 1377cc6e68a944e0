// Package supervisor is the process between the host and a plugin. A host that
// is killed cannot clean up, so this does: when its standard input closes or the
// plugin exits, it kills whatever is left and removes the socket directory.
//
// It is the host's own binary, started under the name [Name] as
//
//	Name mode socket-directory program [argument...]
//
// It carries out each [Step] on its standard input, one of which starts the plugin
// with the supervisor's own environment, standard output and standard error.
package supervisor

import (
	"errors"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"syscall"
	"time"
)

const (
	// Name is the argv[0] that turns a program into the supervisor.
	Name = "rta-supervisor"

	// reportFD gets two lines: the plugin's process ID, or 0, and then how it ended.
	reportFD  = 3
	rulesetFD = 4

	// patience bounds the wait for descendants that cannot be killed.
	patience = 2 * time.Second
)

// Taking over from init spares each launch the initialisers of the rest of rta.
// Nearly all of those wait for package unicode, so nothing here may import it,
// as fmt, strings, bytes and x/sys do.
func init() {
	if len(os.Args) < 2 || os.Args[0] != Name {
		return
	}
	if mode := Mode(os.Args[1]); mode != Probe {
		supervise(mode, os.Args[2], os.Args[3:])
	} else if err := probe(); err != nil {
		_, _ = os.Stdout.WriteString(err.Error())
	}
	os.Exit(0)
}

func supervise(mode Mode, socketDir string, argv []string) {
	defer os.RemoveAll(socketDir)
	syscall.CloseOnExec(reportFD)
	pid, err := start(argv, mode)
	report(strconv.Itoa(pid))
	if err != nil {
		report(err.Error())
		return
	}
	go func() {
		awaitHost()
		_ = syscall.Kill(-pid, syscall.SIGKILL)
		_ = syscall.Kill(pid, syscall.SIGKILL) // it may have left its group
	}()
	report(wait(pid))
	killDescendants(pid)
}

func report(line string) {
	_, _ = syscall.Write(reportFD, []byte(line+"\n")) // the host may be gone
}

func start(argv []string, mode Mode) (pid int, err error) {
	null, err := os.Open(os.DevNull)
	if err != nil {
		return 0, err
	}
	defer null.Close()
	if err := prepareProcess(mode); err != nil {
		return 0, err
	}
	if err := followSteps(); err != nil {
		return 0, err
	}
	started := make(chan struct{})
	go func() {
		// Only this thread is confined. It lives on, because the plugin dies with it.
		runtime.LockOSThread()
		if err = prepareThread(mode); err == nil {
			pid, err = syscall.ForkExec(argv[0], argv, &syscall.ProcAttr{Env: os.Environ(), Files: []uintptr{null.Fd(), 1, 2}, Sys: ownGroup()})
		}
		close(started)
		select {}
	}()
	<-started
	return pid, err
}

// awaitHost returns when the host has let go, one of its later steps has failed,
// or someone asks this process to end.
func awaitHost() {
	end := make(chan os.Signal, 1)
	signal.Notify(end, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP)
	go func() {
		_ = followSteps()
		end <- syscall.SIGHUP
	}()
	<-end
}

// wait reaps orphans until the plugin itself ends, and says how it did.
func wait(plugin int) string {
	for {
		var status syscall.WaitStatus
		switch pid, err := syscall.Wait4(-1, &status, 0, nil); {
		case err != nil && !errors.Is(err, syscall.EINTR):
			return err.Error()
		case pid == plugin && status.Signaled():
			return "signal: " + status.Signal().String()
		case pid == plugin:
			return "exit status " + strconv.Itoa(status.ExitStatus())
		}
	}
}

// killDescendants kills the plugin's group, and then those that left it, who
// become this process's children as their parents die.
func killDescendants(group int) {
	_ = syscall.Kill(-group, syscall.SIGKILL)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		switch pid, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil); {
		case errors.Is(err, syscall.ECHILD):
			return
		case pid == 0:
			for _, child := range children() {
				_ = syscall.Kill(child, syscall.SIGKILL)
			}
			time.Sleep(time.Millisecond)
		}
	}
}
