package kv_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
)

func TestMain(m *testing.M) { hosttest.Main(m) }

// newHome returns one in which the key db holds hunter2.
func newHome(t *testing.T) *hosttest.Home {
	t.Parallel()
	h := hosttest.New(t)
	h.OK("kv", "set", "db", "hunter2")
	return h
}

func wantValue(t *testing.T, h *hosttest.Home, key, want string) {
	t.Helper()
	var got struct{ Body string }
	if err := json.Unmarshal([]byte(h.OK("kv", "get", key, "-o", "json")), &got); err != nil || got.Body != want {
		t.Errorf("%s holds %q, want %q (%v)", key, got.Body, want, err)
	}
}

func TestFirstFormat(t *testing.T) {
	h := newHome(t)
	h.WriteFile(h.Config+"/kv.key", expect.File(t, "testdata/v1/kv.key"))
	h.WriteFile(h.Data+"/kv.age", expect.File(t, "testdata/v1/kv.age"))
	wantValue(t, h, "prod/db", "hunter2")
}

func TestTheStoreIsEncryptedAndOwnerOnly(t *testing.T) {
	h := newHome(t)
	if sealed := expect.File(t, h.Data+"/kv.age"); !strings.HasPrefix(sealed, "age-encryption.org/v1\n") || strings.Contains(sealed, "hunter2") {
		t.Errorf("the store is %q", sealed)
	}
	for _, path := range []string{h.Data, h.Data + "/kv.age", h.Config, h.Config + "/kv.key"} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s: %v, %v", path, info, err)
		}
	}
}

func TestALostKeyIsNotReplaced(t *testing.T) {
	h := newHome(t)
	key := expect.File(t, h.Config+"/kv.key")
	_ = os.Remove(h.Config + "/kv.key")
	h.Fails(1, "kv.store", "kv", "set", "api", "swordfish")
	h.WriteFile(h.Config+"/kv.key", key)
	wantValue(t, h, "db", "hunter2")
}

func TestSetAsksOrReadsAPipe(t *testing.T) {
	h := newHome(t)
	piped := h.Command("kv", "set", "pem")
	piped.Stdin = strings.NewReader("one\r\n\x1btwo\n")
	h.Wait(piped)
	wantValue(t, h, "pem", "one\r\n\x1btwo\n")

	term := h.Terminal("kv", "set", "typed")
	hosttest.Eventually(t, "echo to go off", func() bool { return !term.Echoes() })
	term.Type("swordfish\n")
	if term.Wait() != 0 || strings.Contains(term.Output(), "swordfish") {
		t.Error("want success, and no echo")
	}
	wantValue(t, h, "typed", "swordfish")
}

func TestRenameNeverOverwrites(t *testing.T) {
	h := newHome(t)
	h.OK("kv", "set", "api", "swordfish")
	h.Fails(1, "kv.exists", "kv", "rename", "db", "api")
	h.Fails(1, "kv.exists", "kv", "rename", "db", "api", "--dry-run")
	h.OK("kv", "rename", "db", "prod/db")
	h.Fails(1, "kv.notfound", "kv", "show", "db")
	wantValue(t, h, "api", "swordfish")
	wantValue(t, h, "prod/db", "hunter2")
	if listed := h.OK("kv", "list", "prod/"); !strings.Contains(listed, "prod/db") || strings.Contains(listed, "api") {
		t.Errorf("listed:\n%s", listed)
	}
}

func TestRemovingIsConfirmed(t *testing.T) {
	h := newHome(t)
	h.Fails(3, "core.confirm.required", "kv", "rm", "db")
	h.OK("kv", "rm", "db", "--yes")
	h.Fails(1, "kv.notfound", "kv", "rm", "db", "--yes")
}

func TestKeysThatNoGrantCouldNameAreRefused(t *testing.T) {
	h := newHome(t)
	for _, key := range []string{"prod/", " db", "a\nb", "a\u202eb", strings.Repeat("k", 513)} {
		h.Fails(1, "kv.key", "kv", "set", key, "value")
		h.Fails(1, "kv.key", "kv", "rename", "db", key)
	}
}

func TestFirstWritersShareOneKey(t *testing.T) {
	t.Parallel()
	h := hosttest.New(t)
	var writing sync.WaitGroup
	for i := range 10 {
		writing.Go(func() { _ = h.Command("kv", "set", fmt.Sprint(i), fmt.Sprint("value", i)).Run() })
	}
	writing.Wait()
	for i := range 10 {
		wantValue(t, h, fmt.Sprint(i), fmt.Sprint("value", i))
	}
}

func TestCopyHandsTheValueOverOnStandardInput(t *testing.T) {
	h := newHome(t)
	for _, program := range []string{"pbcopy", "wl-copy", "xclip"} {
		h.WriteProgram(program, "#!/bin/sh\necho \"$@\" >arguments; env >>arguments; cat >clipboard\n")
	}
	h.Env = append(h.Env, "DISPLAY=:none")
	said := h.OK("kv", "copy", "db") + expect.File(t, h.Work+"/arguments")
	if copied := expect.File(t, h.Work+"/clipboard"); copied != "hunter2" || strings.Contains(said, "hunter2") {
		t.Errorf("copied %q, and said:\n%s", copied, said)
	}
}
