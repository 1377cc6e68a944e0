package launch

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/rtakit/rta/host/confine"
	"github.com/rtakit/rta/host/launch/supervisor"
)

// pipeDelay is how long to go on reading from an orphan that escaped with the plugin's pipes.
const pipeDelay = time.Second

// child is a plugin under its supervisor.
type child struct {
	socketDir string
	stderr    tail
	// greeting delivers the first line on standard output, which is empty if there is none.
	greeting chan string
	// done is closed once nothing is left of the plugin, and ending says how it went.
	done   chan struct{}
	ending string

	lifeline io.WriteCloser
}

func (c *child) start(box confine.Sandbox, env []string) error {
	cmd, err := c.command(box, env)
	if err != nil {
		return err
	}
	report, reporter, err := os.Pipe()
	if err != nil {
		return err
	}
	defer reporter.Close()
	cmd.ExtraFiles = []*os.File{reporter, box.Ruleset}
	if c.lifeline, err = cmd.StdinPipe(); err == nil {
		err = cmd.Start()
	}
	if err != nil {
		_ = report.Close()
		return err
	}
	go c.wait(cmd, report)
	if box.Complete != nil {
		box.Complete() // while the supervisor starts up
	}
	_, _ = c.lifeline.Write([]byte{'\n'}) // if it is gone, the handshake says so
	return nil
}

func (c *child) command(box confine.Sandbox, env []string) (*exec.Cmd, error) {
	self, err := supervisor.Self()
	mode := "unconfined"
	if box.Ruleset != nil {
		mode = supervisor.Confined
	}
	var first sync.Once
	greet := func(line []byte) { first.Do(func() { c.greeting <- string(line) }) }
	return &exec.Cmd{
		Path: self, Args: append([]string{supervisor.Name, mode, c.socketDir}, box.Argv...), Env: env,
		Stdout: &lineWriter{emit: greet}, Stderr: &lineWriter{emit: c.stderr.add}, WaitDelay: pipeDelay,
		// A session of its own: no terminal to prompt at, and no signal meant for the host's group.
		SysProcAttr: &syscall.SysProcAttr{Setsid: true},
	}, err
}

func (c *child) wait(cmd *exec.Cmd, report io.ReadCloser) {
	defer close(c.done)
	defer os.RemoveAll(c.socketDir)
	said, _ := io.ReadAll(report)
	_ = report.Close()
	group, ending, _ := strings.Cut(strings.TrimSpace(string(said)), "\n")
	if pid, _ := strconv.Atoi(group); pid > 0 && ending == "" {
		_ = syscall.Kill(-pid, syscall.SIGKILL) // the supervisor was killed before it could
	}
	err := cmd.Wait()
	c.ending = cmp.Or(ending, fmt.Sprint("its supervisor ended: ", err))
	cmd.Stdout.(*lineWriter).flush()
	cmd.Stderr.(*lineWriter).flush()
}

// kill ends the plugin and everything it started, and waits for that.
func (c *child) kill() {
	_ = c.lifeline.Close()
	<-c.done
}

// exits reports whether the plugin ends by itself within the time given.
func (c *child) exits(within time.Duration) bool {
	select {
	case <-c.done:
		return true
	case <-time.After(within):
		return false
	}
}
