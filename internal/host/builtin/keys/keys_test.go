package keys_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
)

const passphrase = "correct horse"

func TestMain(m *testing.M) { hosttest.Main(m) }

type home struct {
	*hosttest.Home
	t *testing.T
}

func newHome(t *testing.T) home {
	t.Parallel()
	h := home{hosttest.New(t), t}
	h.OK("kv", "set", "db", "hunter2")
	return h
}

func (h home) intact() {
	h.t.Helper()
	if got := h.OK("kv", "get", "db"); got != "hunter2" {
		h.t.Fatalf("db holds %q", got)
	}
}

func (h home) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

func (h home) read(path string) string {
	h.t.Helper()
	data, err := os.ReadFile(path)
	h.must(err)
	return string(data)
}

func TestABackupBringsALostKeyBack(t *testing.T) {
	if testing.Short() {
		t.Skip("it derives keys from passphrases")
	}
	h := newHome(t)
	key := h.read(h.Config + "/kv.key")
	piped := h.Command("keys", "backup", "~/key.age")
	piped.Stdin = strings.NewReader(passphrase + "\n")
	h.Wait(piped)
	if info, _ := os.Stat(h.Dir + "/key.age"); strings.Contains(h.read(h.Dir+"/key.age"), key[:40]) || info.Mode().Perm() != 0o600 {
		t.Errorf("the backup is in the clear, or has the mode %v", info.Mode())
	}
	h.Fails(1, "keys.exists", "keys", "backup", "~/key.age", "swordfish")

	h.must(os.RemoveAll(h.Config))
	h.Fails(1, "keys.passphrase", "keys", "restore", "~/key.age", "wrong")
	if said := h.Fails(1, "keys.damaged", "keys", "restore", h.WriteFile("clear", key), passphrase); strings.Contains(said, key[:20]) {
		t.Errorf("said %s", said)
	}
	h.Fails(1, "keys.none", "keys", "rotate")
	h.OK("keys", "restore", "~/key.age", passphrase)
	h.intact()
}

// The backup is of the key of kv's own test data.
func restoreFixture(h home) []string {
	backup, err := filepath.Abs("testdata/backup.age")
	h.must(err)
	return []string{"keys", "restore", backup, passphrase}
}

func TestARestoreLosesNoKey(t *testing.T) {
	if testing.Short() {
		t.Skip("it derives keys from passphrases")
	}
	h := newHome(t)
	key := h.read(h.Config + "/kv.key")
	h.WriteFile(h.Config+"/kv.key", key[:30])
	h.Fails(1, "keys.mismatch", restoreFixture(h)...)
	h.WriteFile(h.Config+"/kv.key", key)
	if said := h.OK(restoreFixture(h)...); !strings.Contains(said, "does not open the store") {
		t.Errorf("said %q", said)
	}
	h.intact()
	h.WriteFile(h.Data+"/kv.age", h.read("../kv/testdata/v1/kv.age"))
	h.OK("kv", "get", "prod/db")

	h.WriteFile(h.Config+"/kv.key", key[:30])
	h.OK(restoreFixture(h)...)
	h.OK("kv", "get", "prod/db")
	if aside, _ := filepath.Glob(h.Config + "/kv.key.damaged-*"); len(aside) != 1 || h.read(aside[0]) != key[:30] {
		t.Errorf("set aside: %v", aside)
	}
}

func TestARotationLeavesTheOldKeyUselessAndEveryStoreOpen(t *testing.T) {
	h := newHome(t)
	on := func(data string) home {
		other := *h.Home
		other.Env = append(slices.Clone(h.Env), "RTA_DATA_DIR="+h.Work+"/"+data)
		other.OK("kv", "set", "db", "hunter2")
		return home{&other, t}
	}
	served, unknown := on("served"), on("unknown")
	server, old := mcptest.Stdio(t, served.Home, "--as", "bot"), h.read(h.Config+"/kv.key")
	server.OK("kv_list", nil)
	h.OK("keys", "rotate")
	server.OK("kv_show", mcptest.Args{"key": "db"})
	unknown.intact()

	h.must(os.RemoveAll(h.Config + "/kv-retired"))
	h.intact()
	served.intact()
	h.WriteFile(h.Config+"/kv.key", old)
	h.Fails(1, "kv.store", "kv", "get", "db")
	h.Fails(1, "keys.failed", "keys", "rotate")
	h.Fails(1, "keys.failed", "keys", "backup", "key.age", passphrase)
}

func TestAKilledRotationLosesNothing(t *testing.T) {
	h := newHome(t)
	// The delay grows after a kill and shrinks after a success, and so hovers where the command writes.
	for delay, kills, stored := 5*time.Millisecond, 0, 1; kills < 30 || stored-kills < 5; stored++ {
		rotation, writer := h.Command("keys", "rotate"), h.Command("kv", "set", fmt.Sprint(stored), "v")
		h.must(errors.Join(rotation.Start(), writer.Start()))
		killer := time.AfterFunc(delay, func() { _ = rotation.Process.Kill() })
		switch err := rotation.Wait(); {
		case err == nil:
			delay = delay * 8 / 10
		case rotation.ProcessState.Exited():
			t.Fatal(err)
		default:
			kills, delay = kills+1, delay*11/10
		}
		killer.Stop()
		h.must(writer.Wait())
		if rows := strings.Count(h.OK("kv", "list"), "\n") - 1; rows != stored+1 {
			t.Fatalf("%d of %d keys are left", rows, stored+1)
		}
	}
	h.intact()
}
