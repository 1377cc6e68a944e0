package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/rtakit/rta/internal/host/store"
)

type tally struct {
	Count int `json:"count"`
}

func increment(t *tally) error { t.Count++; return nil }

func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "deep", "er", "tally.json") }

func wantCount(t *testing.T, f *store.File[tally], want int) {
	t.Helper()
	if got, err := f.Load(); err != nil || got.Count != want {
		t.Fatalf("Load() = %v, %v; want a count of %d", got, err, want)
	}
}

func TestReaderSeesEveryUpdate(t *testing.T) {
	path := newPath(t)
	reader, writer := store.New[tally](path, 1, nil), store.New[tally](path, 1, nil)
	for want := range 8 {
		wantCount(t, reader, want)
		if err := writer.Update(increment); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	wantCount(t, reader, 0)
}

func TestConcurrentUpdatesAllCount(t *testing.T) {
	path := newPath(t)
	var wg sync.WaitGroup
	for range 30 {
		wg.Go(func() {
			if err := store.New[tally](path, 1, nil).Update(increment); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	wantCount(t, store.New[tally](path, 1, nil), 30)
}

func TestFailedChangeWritesNothing(t *testing.T) {
	f, no := store.New[tally](newPath(t), 1, nil), errors.New("no")
	if err := f.Update(func(t *tally) error { t.Count++; return no }); !errors.Is(err, no) {
		t.Errorf("Update() = %v, want the change's error", err)
	}
	wantCount(t, f, 0)
}

func TestEmptyMapCanBeStored(t *testing.T) {
	f := store.New[map[string]int](newPath(t), 1, nil)
	err := f.Update(func(*map[string]int) error { return nil })
	if _, loadErr := f.Load(); err != nil || loadErr != nil {
		t.Errorf("Update() = %v, Load() = %v", err, loadErr)
	}
}

func TestUnreadableFileIsRefusedAndKept(t *testing.T) {
	for content, cause := range map[string]string{
		``:                                   "unexpected end",
		`{"version":1,"data":{"cou`:          "unexpected end",
		`{"version":2,"data":[]}`:            "format version 2",
		`{"version":1,"dada":{"count":1}}`:   "no data",
		`{"version":1,"data":null}`:          "no data",
		`{"version":1,"data":{"coumt":10}}`:  "unknown field",
		`{"version":1,"data":{"count":1}} x`: "invalid character",
	} {
		f := store.New[tally](newPath(t), 1, nil)
		if err := f.Update(increment); err != nil {
			t.Fatal(err)
		}
		wantCount(t, f, 1)
		if err := os.WriteFile(f.Path(), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		_, loadErr := f.Load()
		for _, err := range []error{loadErr, f.Update(increment)} {
			if !errors.Is(err, store.ErrUnreadable) || !strings.Contains(err.Error(), cause) {
				t.Errorf("%q: got %v, want %q", content, err, cause)
			}
		}
		if kept, _ := os.ReadFile(f.Path()); string(kept) != content {
			t.Errorf("%q was overwritten with %q", content, kept)
		}
	}
}
