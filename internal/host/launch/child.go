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

	"github.com/rtakit/rta/internal/host/confine"
	"github.com/rtakit/rta/internal/host/launch/supervisor"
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
	watch    *confine.Watch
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
	c.watch = box.Watch
	go c.wait(cmd, report)
	c.launch(box)
	return nil
}

func (c *child) launch(box confine.Sandbox) {
	var steps []supervisor.Step
	if box.Steps != nil {
		steps = box.Steps() // while the supervisor starts up
	}
	c.instruct(append(steps, supervisor.Step{Op: supervisor.Launch}))
	if c.watch != nil {
		c.watch.Start(c.instruct)
	}
}

func (c *child) instruct(steps []supervisor.Step) {
	_, _ = c.lifeline.Write(supervisor.Encode(steps...)) // if it is gone, the handshake or the call says so
}

// stale reports whether a file that the confinement rests on has come, gone or been replaced.
func (c *child) stale() bool { return c.watch != nil && c.watch.Stale() }

func (c *child) command(box confine.Sandbox, env []string) (*exec.Cmd, error) {
	self, err := supervisor.Self()
	// A session of its own: no terminal to prompt at, and no signal meant for the host's group.
	box.Attr.Setsid = true
	var first sync.Once
	greet := func(line []byte) { first.Do(func() { c.greeting <- string(line) }) }
	return &exec.Cmd{
		Path: self, Args: append([]string{supervisor.Name, string(box.Mode), c.socketDir}, box.Argv...), Env: append(env, box.Env...),
		Stdout: &lineWriter{emit: greet}, Stderr: &lineWriter{emit: c.stderr.add}, WaitDelay: pipeDelay,
		SysProcAttr: &box.Attr,
	}, err
}

func (c *child) wait(cmd *exec.Cmd, report io.ReadCloser) {
	if c.watch != nil {
		defer c.watch.Close()
	}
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
