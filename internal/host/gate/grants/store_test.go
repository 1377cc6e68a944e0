package grants

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/store"
	"github.com/rtakit/rta/sdk/plugin"
)

var noon = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)

// at returns a store whose clock stands wherever now points.
func at(dir string, now *time.Time) *Store {
	s := Open(dir)
	s.now = func() time.Time { return *now }
	return s
}

func issue(t *testing.T, s *Store, record string, uses int) {
	t.Helper()
	if err := s.Issue(time.Hour, []Grant{{Key: Key{"bot", "kv.rename", record, ""}, MaxUses: uses}}); err != nil {
		t.Fatal(err)
	}
}

func rename(from, to string) Demand {
	c := plugin.Capability{ID: "kv.rename", Safety: plugin.Write, Scope: "key", ScopeAlso: []string{"to"}}
	return Demand{"bot", catalog.Entry{Capability: c, Plugin: &catalog.Plugin{}}, map[string]any{"key": from, "to": to}, ""}
}

func admits(t *testing.T, s *Store, from, to string) bool {
	t.Helper()
	spent, lacking, err := s.Spend(rename(from, to))
	if err != nil || (len(spent) == 0) == (len(lacking) == 0) {
		t.Fatalf("got %v, lacking %v: %v", spent, lacking, err)
	}
	return len(spent) > 0
}

func wantLeft(t *testing.T, s *Store, want map[string]int) {
	t.Helper()
	list, err := s.List()
	got := map[string]int{}
	for _, g := range list {
		got[g.Record] = g.Left
	}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Errorf("uses left: %v (-want +got):\n%s", err, diff)
	}
}

func TestACallCostsOneUseOfEachGrantOrNone(t *testing.T) {
	s := Open(t.TempDir())
	issue(t, s, "a/", 5)
	issue(t, s, "b/", 1)
	admits(t, s, "a/x", "a/y")
	wantLeft(t, s, map[string]int{"a/": 4, "b/": 1})
	admits(t, s, "a/x", "b/y")
	wantLeft(t, s, map[string]int{"a/": 3, "b/": 0})
	if admits(t, s, "a/x", "b/y") {
		t.Error("a spent grant covered a call")
	}
	wantLeft(t, s, map[string]int{"a/": 3, "b/": 0})
}

func TestAnUncountedGrantSparesACountedOne(t *testing.T) {
	s := Open(t.TempDir())
	issue(t, s, "a", 1)
	issue(t, s, "", 0)
	admits(t, s, "a", "b")
	wantLeft(t, s, map[string]int{"a": 1, "": 0})
}

func TestRefund(t *testing.T) {
	s := Open(t.TempDir())
	issue(t, s, "", 2)
	spent, _, err := s.Spend(rename("a", "b"))
	wantLeft(t, s, map[string]int{"": 1})
	if err := errors.Join(err, s.Refund(spent)); err != nil {
		t.Fatal(err)
	}
	wantLeft(t, s, map[string]int{"": 2})
}

func TestAGrantHoldsOnlyInItsTime(t *testing.T) {
	now := noon
	s := at(t.TempDir(), &now)
	issue(t, s, "", 0)
	for offset, want := range map[time.Duration]bool{0: true, -time.Second: true, time.Hour - 1: true, time.Hour: false, -time.Hour: false} {
		if now = noon.Add(offset); admits(t, s, "a", "b") != want {
			t.Errorf("after %v: want %t", offset, want)
		}
	}
	if s.Issue(MaxTTL+1, []Grant{{Key: Key{Agent: "bot", Target: "kv"}}}) == nil {
		t.Error("a grant of over a day was issued")
	}
}

func TestIssuingAgainReplacesAndTidies(t *testing.T) {
	now := noon
	s := at(t.TempDir(), &now)
	issue(t, s, "old", 9)
	now = now.Add(2 * time.Hour)
	issue(t, s, "a", 9)
	issue(t, s, "a", 1)
	issue(t, s, "b", 0)
	wantLeft(t, s, map[string]int{"a": 1, "b": 0})
	if counts, _ := os.ReadDir(s.usesDir()); len(counts) != 1 {
		t.Errorf("got the counts %v, want one", counts)
	}
}

// firstFormat returns a copy of the fixture, with a replacement made in one of its files.
func firstFormat(t *testing.T, file, old, replacement string) *Store {
	t.Helper()
	dir := t.TempDir()
	err := os.CopyFS(dir, os.DirFS("testdata/v1"))
	data, readErr := os.ReadFile(filepath.Join(dir, file))
	writeErr := os.WriteFile(filepath.Join(dir, file), []byte(strings.Replace(string(data), old, replacement, 1)), 0o600)
	if err := errors.Join(err, readErr, writeErr); err != nil {
		t.Fatal(err)
	}
	return at(dir, &noon)
}

func TestFirstFormat(t *testing.T) {
	s := firstFormat(t, "grants.json", "", "")
	if !admits(t, s, "a/x", "b") || admits(t, s, "a/x", "c") {
		t.Error("the grants do not cover what they did")
	}
	wantLeft(t, s, map[string]int{"a/": 1, "b": 0})
}

func TestDamagedGrantsHonourNothingAndStay(t *testing.T) {
	for old, damage := range map[string]string{
		"}]}": "", `"version":1`: `"version":2`, `"record":"a/"`: `"recorx":"a/"`, `"data"`: `"dbta"`,
		"2027-01-02T13": "2027-01-09T13", "aaaaaaaaaa": "../../x/yz", `"maxUses":3`: `"maxUses":-3`,
	} {
		s := firstFormat(t, "grants.json", old, damage)
		before, _ := os.ReadFile(s.Path())
		spent, _, spendErr := s.Spend(rename("b", "b"))
		_, revokeErr := s.Revoke(func(Grant) bool { return true })
		for _, err := range []error{spendErr, revokeErr, s.Issue(time.Hour, nil)} {
			if !errors.Is(err, store.ErrUnreadable) {
				t.Errorf("with %s for %s: got %v", damage, old, err)
			}
		}
		if after, _ := os.ReadFile(s.Path()); len(spent) > 0 || string(after) != string(before) {
			t.Errorf("with %s for %s: spent %v, and the file is now %s", damage, old, spent, after)
		}
	}
}

func TestADamagedCountHasNoUses(t *testing.T) {
	s := firstFormat(t, "uses/aaaaaaaaaa", "}", "")
	if admits(t, s, "a/x", "b") || !admits(t, s, "b", "b") {
		t.Error("want the damaged grant refused and the other honoured")
	}
	if list, _ := s.List(); !errors.Is(list[1].Problem, store.ErrUnreadable) {
		t.Errorf("the list says %v", list[1].Problem)
	}
}
