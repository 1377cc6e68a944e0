package process

import (
	"encoding/gob"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

const (
	// startTimeout covers TestMain and all that the test does before Check.
	startTimeout = 2 * time.Minute
	// stopTimeout covers the test's clean-ups.
	stopTimeout = 10 * time.Second
)

// Process is a running copy of the test binary.
type Process struct {
	cmd            *exec.Cmd
	output         tail
	calls, replies *os.File
	encoder        *gob.Encoder
	decoder        *gob.Decoder
}

// Start runs the site's test in a new process, and waits until that has reached the site.
func Start(site Site, s Setting) (*Process, error) {
	registerViews()
	binary, err := os.Executable()
	if err != nil {
		return nil, err
	}
	p := &Process{cmd: exec.Command(binary, arguments(site)...)}
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = startDir, &p.output, &p.output, time.Second
	// A race-enabled binary would otherwise sleep for a second as it exits.
	p.cmd.Env = append(slices.Clip(s.Env), siteVariable+"="+site.String(), "GORACE=atexit_sleep_ms=0")
	if err := p.launch(); err != nil {
		return nil, err
	}
	if _, err := p.exchange(s, startTimeout); err != nil {
		return nil, err
	}
	return p, nil
}

// arguments passes on the test's own flags, and lets handlers count towards its coverage.
func arguments(site Site) []string {
	args := []string{"-test.run=" + site.pattern(), "-test.v"}
	flag.Visit(func(f *flag.Flag) {
		if !strings.HasPrefix(f.Name, "test.") || f.Name == "test.short" || f.Name == "test.gocoverdir" {
			args = append(args, "-"+f.Name+"="+f.Value.String())
		}
	})
	return args
}

func (p *Process) launch() error {
	theirCalls, calls, err := os.Pipe()
	if err != nil {
		return err
	}
	defer theirCalls.Close()
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		return errors.Join(err, calls.Close())
	}
	defer theirReplies.Close()
	p.calls, p.replies, p.encoder, p.decoder = calls, replies, gob.NewEncoder(calls), gob.NewDecoder(replies)
	p.cmd.ExtraFiles = []*os.File{theirCalls, theirReplies}
	leadGroup(p.cmd)
	if err := p.cmd.Start(); err != nil {
		return errors.Join(err, calls.Close(), replies.Close())
	}
	return nil
}

// Call runs a handler. After an error, the process and all that it spawned are dead.
func (p *Process) Call(c Call, timeout time.Duration) (Reply, error) { return p.exchange(c, timeout) }

func (p *Process) exchange(message any, timeout time.Duration) (reply Reply, err error) {
	deadline := time.Now().Add(timeout)
	err = errors.Join(p.calls.SetDeadline(deadline), p.replies.SetDeadline(deadline))
	if err == nil {
		err = p.encoder.Encode(message)
	}
	if err == nil {
		err = p.decoder.Decode(&reply)
	}
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		p.kill()
		err = fmt.Errorf("it hung: there was no answer within %v%s", timeout, &p.output)
	case err != nil:
		p.kill()
		err = fmt.Errorf("its process ended (%v)%s", p.cmd.ProcessState, &p.output)
	}
	return reply, err
}

// Stop lets the copy clean up, and then kills whatever is left of it.
// It returns an error if the race detector spoke there.
func (p *Process) Stop() error {
	if p.cmd.ProcessState != nil {
		return nil
	}
	_ = p.calls.Close()
	_ = p.replies.SetDeadline(time.Now().Add(stopTimeout))
	_, _ = p.replies.Read(make([]byte, 1)) // returns when the copy has exited
	p.kill()
	if output := p.output.String(); strings.Contains(output, "WARNING: DATA RACE") {
		return fmt.Errorf("it has a data race%s", output)
	}
	return nil
}

// kill signals the group before it reaps the leader, whose ID could otherwise be reused.
func (p *Process) kill() {
	killGroup(p.cmd.Process)
	_ = p.cmd.Wait()
	_ = p.calls.Close()
	_ = p.replies.Close()
}
