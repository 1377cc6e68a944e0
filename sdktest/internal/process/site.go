package process

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/rtakit/rta/sdktest/internal/guard"
)

// Site identifies one call of Check in both copies of a test binary.
type Site struct {
	test, plugin string
	// nth tells apart the checks of one plugin within one test.
	nth int
}

// visits counts the calls of Locate for each visit.
var visits = struct {
	sync.Mutex
	count map[visit]int
}{count: map[visit]int{}}

type visit struct {
	t      testing.TB
	plugin string
}

// Locate returns the site of the check that t is starting on the named plugin.
func Locate(t testing.TB, plugin string) Site {
	visits.Lock()
	defer visits.Unlock()
	visits.count[visit{t, plugin}]++
	return Site{test: t.Name(), plugin: plugin, nth: visits.count[visit{t, plugin}]}
}

func (s Site) String() string { return fmt.Sprintf("%q %q %d", s.test, s.plugin, s.nth) }

// pattern is the -test.run that selects the site's test and no other.
func (s Site) pattern() string {
	return "^" + strings.ReplaceAll(regexp.QuoteMeta(s.test), "/", "$/^") + "$"
}

// These are read at start-up, before a test can change them.
var (
	startDir, _ = os.Getwd()
	role        = takeRole()
)

// assignment is what a copy was started with. Its pipes stay open until it exits, which is how the parent knows.
type assignment struct {
	site           string
	calls, replies *os.File
}

// takeRole also keeps the copy's own children from inheriting it.
func takeRole() assignment {
	site := os.Getenv(siteVariable)
	if site == "" {
		return assignment{}
	}
	_ = os.Unsetenv(siteVariable)
	closeOnExec(callsFD)
	closeOnExec(repliesFD)
	closeOnExec(guard.ControlFD)
	return assignment{site: site, calls: os.NewFile(callsFD, "calls"), replies: os.NewFile(repliesFD, "replies")}
}

// PackageDir returns the directory in which the test binary started.
func PackageDir() string { return startDir }

// Relative shortens a place in the source that is under [PackageDir].
func Relative(place string) string { return strings.TrimPrefix(place, startDir+"/") }

// IsCopy reports whether this process was started to serve a check.
func IsCopy() bool { return role.site != "" }
