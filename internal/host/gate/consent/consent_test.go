package consent_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/gate/consent"
	"github.com/rtakit/rta/internal/host/store"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func park(t *testing.T, q *consent.Queue, wait time.Duration) *consent.Ticket {
	t.Helper()
	entry := catalog.Entry{Capability: plugin.Capability{Inputs: []plugin.Field{{Name: "key"}}}}
	ticket, err := q.Park(&call.Call{Entry: entry, Values: map[string]any{"key": "prod"}}, wait)
	expect.NoError(t, err)
	t.Cleanup(ticket.Close)
	return ticket
}

func TestAnApprovalOfOtherInputsIsADenial(t *testing.T) {
	data := t.TempDir()
	q := consent.Open(data)
	ticket := park(t, q, time.Hour)
	path := filepath.Join(data, "pending", ticket.ID+".json")
	parked, err := os.ReadFile(path)
	expect.NoError(t, err)
	expect.NoError(t, os.WriteFile(path, bytes.Replace(parked, []byte("prod"), []byte("test"), 1), 0o600))
	_, err = q.Allow(ticket.ID)
	expect.NoError(t, err)
	if got := ticket.Answer(); got != consent.Denied {
		t.Errorf("got %v", got)
	}
}

func TestAnApprovalAndAWithdrawalAgree(t *testing.T) {
	q := consent.Open(t.TempDir())
	for i := range 50 {
		ticket, approval := park(t, q, time.Hour), make(chan error)
		go func() { _, err := q.Allow(ticket.ID); approval <- err }()
		time.Sleep(time.Duration(i*i) * time.Microsecond)
		if answer, err := ticket.Withdraw(), <-approval; (answer == consent.Allowed) != (err == nil) {
			t.Fatalf("the server saw %v and the person %v", answer, err)
		}
	}
}

func TestOnlyAWaitingCallCanBeAnswered(t *testing.T) {
	q := consent.Open(t.TempDir())
	answered, waiting := park(t, q, time.Hour), park(t, q, time.Hour)
	_, _, err := q.Deny(answered.ID)
	expect.NoError(t, err)
	for _, id := range []string{answered.ID, park(t, q, -time.Second).ID, "aaaaaaaaaa", "../pending/" + waiting.ID, ""} {
		if _, err := q.Allow(id); err == nil || view.AsError(err).Code != consent.CodeGone {
			t.Errorf("allowing %q: %v", id, err)
		}
	}
	if pending, _ := q.Pending(); len(pending) != 1 || pending[0].ID != waiting.ID {
		t.Errorf("pending: %v", pending)
	}
}

func TestFirstFormat(t *testing.T) {
	data := t.TempDir()
	expect.NoError(t, os.CopyFS(data, os.DirFS("testdata/v1")))
	unlock, err := store.Lock(filepath.Join(data, "pending", "aaaaaaaaaa"))
	expect.NoError(t, err)
	defer unlock()
	c, err := consent.Open(data).Get("aaaaaaaaaa")
	if err != nil || c.Agent != "bot" || c.Capability != "kv.get" || !c.Reveals || c.Inputs[0] != (view.Pair{Key: "key", Value: "prod/db"}) {
		t.Errorf("got %+v, %v", c, err)
	}
}
