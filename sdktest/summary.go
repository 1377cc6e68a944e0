package sdktest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdktest/internal/console"
)

// reach is how far a capability's handler got.
type reach int

const (
	unrun reach = iota
	// excused is not run, as its author asked.
	excused
	// started is as far as one gets that ends in an error.
	started
	answered
)

// namesShown is how many capabilities a warning lists.
const namesShown = 5

// summarize says how much was driven, and warns of what a pass says nothing about.
func (s *suite) summarize(t testing.TB) {
	t.Helper()
	ids := map[reach][]string{}
	for _, c := range s.plugin.Capabilities {
		if reached, selected := s.reached[c.ID]; selected {
			ids[reached] = append(ids[reached], c.ID)
		}
	}
	summary := fmt.Sprintf("%s: %d of %d capabilities driven", s.plugin.Name, len(ids[started])+len(ids[answered]), len(s.plugin.Capabilities))
	if gaps := s.gaps(ids); len(gaps) > 0 && !t.Failed() {
		warn(t, summary+", and this is NOT A FULL PASS: "+strings.Join(gaps, "; "))
	} else {
		announce(t, "%s", summary)
	}
}

func (s *suite) gaps(ids map[reach][]string) (gaps []string) {
	switch {
	case s.unguarded != "" && !s.evenUnguarded:
		return []string{fmt.Sprintf("no handler was run, because nothing here could stop one from doing harm (%s). sdktest.EvenUnguarded() runs them all the same", s.unguarded)}
	case s.unguarded != "":
		gaps = append(gaps, fmt.Sprintf("handlers ran unguarded, so only the suite's directories were watched (%s)", s.unguarded))
	case s.blind:
		gaps = append(gaps, "this system stops a handler outside the suite's directories, and does not report it")
	}
	if len(ids[unrun]) > 0 {
		gaps = append(gaps, "could not be run: "+abridged(ids[unrun]))
	}
	if 2*len(ids[excused]) > len(s.plugin.Capabilities) {
		gaps = append(gaps, "skipped or NoPreview: "+abridged(ids[excused]))
	}
	if len(ids[started]) > 0 {
		gaps = append(gaps, "ended in an error: "+abridged(ids[started]))
	}
	return gaps
}

func abridged(ids []string) string {
	if len(ids) > namesShown {
		return fmt.Sprintf("%s and %d more", strings.Join(ids[:namesShown], ", "), len(ids)-namesShown)
	}
	return strings.Join(ids, ", ")
}

// announce prints a line even when the test passes without -v, which would hide t.Log's.
func announce(t testing.TB, format string, args ...any) {
	t.Helper()
	if testing.Verbose() {
		t.Logf(format, args...)
	} else {
		fmt.Printf("sdktest: "+format+"\n", args...)
	}
}

// warn is announce for a line that must also get past go test ./..., which drops a passing package's output.
func warn(t testing.TB, line string) {
	t.Helper()
	line = render.Inert(line)
	if testing.Verbose() || !console.Print("sdktest: "+line+" (-v says more)\n") {
		announce(t, "%s", line)
	}
}
