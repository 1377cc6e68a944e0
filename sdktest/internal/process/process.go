package process

import (
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/rtakit/rta/sdktest/internal/guard"
)

const (
	// Grace is how long the suite waits for what a handler has left running.
	Grace = 3 * time.Second
	// stopTimeout covers the test's clean-ups.
	stopTimeout = 10 * time.Second
)

// ErrHung is the cause of an error about a handler that did not return in time.
var ErrHung = errors.New("it hung")

// Process is a running copy of the test binary.
type Process struct {
	Guard guard.Guard

	cmd            *exec.Cmd
	output         tail
	calls, replies *os.File
	encoder        *gob.Encoder
	decoder        *gob.Decoder
}

// Call runs a handler. After an error, the process and all that it spawned are dead.
func (p *Process) Call(c Call, timeout time.Duration) (Reply, error) { return p.exchange(c, timeout) }

// Settle waits for what a call left running, but for those known never to end.
// It returns what outlasts the [Grace], and stops waiting once anything has been tried.
func (p *Process) Settle(last Reply, endless map[string]bool) (left []string, err error) {
	deadline := time.Now().Add(Grace)
	for pause := time.Millisecond; ; pause = min(2*pause, 50*time.Millisecond) {
		left = last.Running
		for _, program := range p.Guard.Children() {
			left = append(left, "the program "+program)
		}
		left = slices.DeleteFunc(left, func(what string) bool { return endless[what] })
		if len(left) == 0 || p.Guard.Tried() {
			return nil, nil
		}
		if time.Now().After(deadline) {
			return left, nil
		}
		time.Sleep(pause)
		if last, err = p.exchange(Call{}, stopTimeout); err != nil {
			return nil, err
		}
	}
}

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
		err = fmt.Errorf("%w: there was no answer within %v%s", ErrHung, timeout, &p.output)
	case err != nil:
		p.kill()
		err = fmt.Errorf("its process ended (%v)%s", p.cmd.ProcessState, &p.output)
	}
	return reply, err
}

// Ended reports whether the process is dead.
func (p *Process) Ended() bool { return p.cmd.ProcessState != nil }

// Stop lets the copy clean up, and then kills whatever is left of it.
// It returns an error if the race detector spoke there.
func (p *Process) Stop() error {
	if p.Ended() {
		return nil
	}
	p.Guard.Dismiss()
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
	if p.Ended() {
		return
	}
	p.Guard.Dismiss()
	killGroup(p.cmd.Process)
	_ = p.cmd.Wait()
	p.release()
}

func (p *Process) release() {
	p.Guard.Close()
	_ = p.calls.Close()
	_ = p.replies.Close()
}
