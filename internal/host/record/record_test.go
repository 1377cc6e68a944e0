package record

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/sdk/view"
)

func open(t *testing.T, data string, segmentSize int64) *Log {
	l := Open(data)
	l.segmentSize = segmentSize
	t.Cleanup(l.Close)
	return l
}

func add(t *testing.T, l *Log, e Entry) {
	t.Helper()
	if err := l.Append(e); err != nil {
		t.Error(err)
	}
}

// events returns each entry's event and target, oldest first.
func events(t *testing.T, l *Log) (all []string) {
	t.Helper()
	for e, err := range l.Backward() {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, strings.TrimSpace(e.Event+" "+e.Target))
	}
	slices.Reverse(all)
	return all
}

func want(t *testing.T, got []string, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestWritersLoseNothingAcrossRotations(t *testing.T) {
	const writers, each = 4, 200
	data := t.TempDir()
	var writing sync.WaitGroup
	for w := range writers {
		l := open(t, data, 2000)
		writing.Go(func() {
			for i := range each {
				add(t, l, Entry{Event: fmt.Sprint(w), Target: fmt.Sprint(i)})
			}
		})
	}
	writing.Wait()
	next := map[string]int{}
	for _, event := range events(t, Open(data)) {
		w, _, _ := strings.Cut(event, " ")
		want(t, []string{event}, fmt.Sprint(w, " ", next[w]))
		next[w]++
	}
	if past, _ := Open(data).past(); !cmp.Equal(next, map[string]int{"0": each, "1": each, "2": each, "3": each}) || len(past) <= wholeSegments {
		t.Errorf("got %v in %d segments", next, len(past))
	}
}

func TestAFloodPushesOutOnlyRoutineEntries(t *testing.T) {
	l := open(t, t.TempDir(), 500)
	add(t, l, Entry{Event: "ran", Target: "kv.get"})
	for range 1000 {
		add(t, l, Entry{Event: "ran", Target: "kv.list", Routine: true})
	}
	want(t, events(t, l)[:2], "ran kv.get", "ran kv.list")
	if past, _ := l.past(); len(past) != wholeSegments+1 {
		t.Errorf("got the segments %v", past)
	}
}

func TestATornLineCostsNoOtherLine(t *testing.T) {
	l := open(t, t.TempDir(), 1<<20)
	add(t, l, Entry{Event: "before"})
	if _, err := l.file.WriteString(`{"version":1,"eve`); err != nil {
		t.Fatal(err)
	}
	want(t, events(t, l), "before")
	add(t, l, Entry{Event: "after"})
	want(t, events(t, l), "before", Damaged, "after")
}

func TestARemovedRecordStartsAgain(t *testing.T) {
	l := open(t, t.TempDir(), 1<<20)
	add(t, l, Entry{Event: "before"})
	if err := os.RemoveAll(l.Dir()); err != nil {
		t.Fatal(err)
	}
	add(t, l, Entry{Event: "after"})
	want(t, events(t, l), "after")
}

func TestOnlyAnUnfinishedCallShowsItsStart(t *testing.T) {
	l := open(t, t.TempDir(), 1<<20)
	add(t, l, Entry{Event: Started, Call: "1", Target: "a"})
	add(t, l, Entry{Event: Started, Call: "2", Target: "b"})
	add(t, l, Entry{Event: "ran", Call: "1", Target: "a"})
	want(t, events(t, l), "started b", "ran a")
}

func TestAnEntryIsBounded(t *testing.T) {
	l, huge := open(t, t.TempDir(), 1<<20), strings.Repeat("é", 1<<19)
	(&Recorder{Log: l}).Finished(&call.Call{Request: call.Request{ID: huge}}, call.Refused, view.Errorf(huge, "%s", huge))
	if l.end == 0 || l.end > 4*maxText || len(Inputs([]view.Pair{{Key: "a", Value: huge}})["a"]) > 2*maxText {
		t.Errorf("the entry takes %d bytes", l.end)
	}
}

func TestNoValuePassesForAnotherInput(t *testing.T) {
	var shown []view.Pair
	for _, value := range []any{"plain", "a force=true", `a" force="true`, []string{"a b"}, "a\nb"} {
		shown = append(shown, view.Pair{Key: "k", Value: call.Spell(value)})
	}
	want(t, []string{Line(shown)}, `k=plain k="a force=true" k="a\" force=\"true" k=["a b"] k="a\nb"`)
}

func TestAChangeThatFailsAfterItsEntryIsTakenBack(t *testing.T) {
	data := t.TempDir()
	for _, outcome := range []error{nil, os.ErrPermission} {
		err := Ahead(data, func(note func(Entry) error) error { return errors.Join(note(Entry{Event: "lock rm"}), outcome) })
		if !errors.Is(err, outcome) {
			t.Errorf("got %v, want %v", err, outcome)
		}
	}
	want(t, events(t, Open(data)), "lock rm", "lock rm", "lock rm failed")
}

func TestFirstFormat(t *testing.T) {
	want(t, events(t, Open("testdata/v1")), "grant allow kv.get", "refused kv.rm", "ran kv.get")
}
